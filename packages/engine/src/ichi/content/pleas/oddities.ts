// The pleas that nobody quite knows how to word.
import { check, hurt, item, money, scene, spending } from '../scene.ts';

export const ODD_PLEAS = [
  scene(
    'The Ghost in the Dairy',
    'It moans, it rattles the pans, and it has turned {name}’s cream three nights running. {place} is for burning the place down.',
    check(
      'sneak',
      'Wait up behind the churn',
      [
        'It is a Sootpaw with its head in a jug. Freed, it leaves you its lucky piece.',
        'helped',
        item('blackTalisman'),
      ],
      ['Something breathes on your neck, and you pay for the pans.', money(-100)],
    ),
    check(
      'heal',
      'Listen to the moan professionally',
      ['That is no ghost. That is the hired man, with an ulcer, after the cream.', 'helped', money(150)],
      ['You put your ear to the wall just as it kicks.', 'injury'],
    ),
  ),
  scene(
    'The Echo Is Wrong',
    'The cliff behind {name}’s place has started answering before anybody speaks. It is upsetting {place}.',
    check(
      'climb',
      'Go up and see who it is',
      [
        'A shepherd, stuck since spring, who had given up being original. He has seen a lot from there.',
        'helped',
        'rumour',
      ],
      ['It says “Look out”, and you wonder why.', 'injury'],
    ),
    check(
      'lore',
      'Measure it',
      ['It is a day late, not a second early. A college pays for your paper.', 'helped', money(250)],
      ['You send off for an instrument, which arrives broken, as the cliff said that it would.', money(-100)],
    ),
  ),
  scene(
    'It Fell from the Sky',
    'It is in {name}’s cabbages, still warm. Half of {place} wants to worship it, and the rest want to sell it.',
    check(
      'dig',
      'Get it out of the ground',
      ['It is iron, and the smith gives {name} a year’s rent. You get a corner.', 'helped', item('titaniumCube')],
      ['Still warm is an understatement.', 'injury'],
    ),
    check(
      'camp',
      'Open a tea garden round it',
      ['Both parties pay to come in, and it keeps the urn hot.', 'helped', money(250)],
      ['It rains, on three hundred buns.', money(-100)],
    ),
  ),
  scene(
    'The Walking Scarecrow',
    'Every morning it is one field nearer {place}. {name} is not worried, but has moved the bed.',
    check(
      'track',
      'Look at the ground behind it',
      [
        'A Stickseed has taken root in it, and is making for better soil. It gives you a leaf for the lift.',
        'helped',
        item('fourClove'),
      ],
      ['While you are looking behind it, it moves. You run into a gate.', 'injury'],
    ),
    check(
      'charm',
      'Ask where it is going',
      [
        'It points at the lady one in the next parish. You carry it over, and your legamon sighs all the way home.',
        'helped',
        'bond',
      ],
      ['It says nothing, but in the morning it is wearing something of yours.', 'loseItem'],
    ),
  ),
  scene(
    'The Flying Machine',
    '{name} has built one, and means to go off the grain store at {place} on Sunday. The family would like it to work, or else to be stolen.',
    check(
      'mend',
      'Make it work',
      ['Ninety yards, and over a cow. You are given a spare propeller.', 'helped', item('pinwheel')],
      ['You take it up for a test, or rather down.', 'injury'],
    ),
    check(
      'sneak',
      'Steal it',
      [
        '{name} goes about telling people how far it would have gone, perfectly happy. The family pays.',
        'helped',
        money(200),
      ],
      ['It is wider than you thought, and you take it through the greenhouse.', money(-150)],
    ),
  ),
  scene(
    'The Fish with the Ring',
    '{name} dropped it off the jetty at {place} thirty years ago, and has just seen it go by on a Yeabig.',
    check(
      'swim',
      'Go in and ask for it back',
      [
        'It had been wanting that off for years. It brings you something else that it found.',
        'helped',
        item('prestigeblock'),
      ],
      ['It adds something of yours to the collection.', 'loseItem'],
    ),
    check(
      'forage',
      'Find the bait that it cannot refuse',
      ['Wild cherries. It comes alongside like a ferry, and {name} cries, and pays.', 'helped', money(150)],
      ['You hook it, and see a good deal of the lake bed.', 'injury'],
    ),
  ),
  scene(
    'The Hiccups',
    '{name} has had them since the day that {place} was founded, and has decided that enough is enough.',
    check(
      'heal',
      'Try the proper remedy',
      [
        'Silence. {name} listens to it for a while, and gives you all the other remedies.',
        'helped',
        item('aloe'),
        item('antitoxin'),
      ],
      ['Your legamon has them now as well.', hurt(2)],
    ),
    check(
      'sneak',
      'Administer a fright',
      ['It works, and so does the hair, which had been thought dead. {name} pays for both.', 'helped', money(200)],
      ['You frighten the wrong person, who is carrying eggs.', money(-100)],
    ),
    spending(
      'airHorn',
      'Use the Air Horn',
      '{name} cannot hear whether they have stopped, but is delighted.',
      'helped',
      money(100),
    ),
  ),
  scene(
    'The Hole',
    'It appeared in {name}’s yard at {place}, and things thrown down it come back next day, cleaned.',
    check(
      'climb',
      'Go down with the washing',
      [
        'A Wellwisher, doing what it can. You agree on Mondays only, and it gives you somebody’s wish.',
        'helped',
        money(250),
      ],
      ['You are returned next day, starched, with your pockets emptied.', 'loseItem'],
    ),
    check(
      'dig',
      'Fill it in',
      [
        'The earth comes back twice, sieved, and then it takes the hint. The last load has a block in it.',
        'helped',
        item('legablock'),
      ],
      ['It returns the lot at once, while you are looking in.', 'injury'],
    ),
  ),
  scene(
    'Two Left Boots',
    'A crate of them has come for {name}’s shop at {place}. Somewhere there is a shop with the opposite trouble.',
    check(
      'run',
      'Try every town down the line',
      [
        'The fourth has a man sitting on a crate with his head in his hands. One pair is yours.',
        'helped',
        item('runningShoes'),
      ],
      ['You try a pair on, to save time, and run in a large circle.', 'injury'],
    ),
    check(
      'charm',
      'Start a fashion',
      ['By Saturday nobody would be seen in a right boot. The town bears gently to one side.', 'helped', money(250)],
      ['You have to buy the first dozen yourself.', money(-150)],
    ),
  ),
  scene(
    'The Toadstool Ring',
    '{name}’s husband stepped into one outside {place}, and has been dancing for three days. He never would before.',
    check(
      'forage',
      'Pick the one that leads',
      ['He stops, and asks what everybody is looking at. The apothecary buys the toadstool.', 'helped', money(200)],
      ['You pick the one that does the tune, and it goes faster. Your legamon eats the evidence.', 'poison'],
    ),
    check(
      'run',
      'Cut in, and dance him out',
      [
        'You reverse him through a gap. {name} asks whether he could be put back on Saturdays.',
        'helped',
        item('headband'),
      ],
      ['You are let go at dawn, without something that you came in with.', 'loseItem'],
    ),
  ),
  scene(
    'The Message in the Bottle',
    'It came down the creek to {name} at {place}, and says HELP. So did the next two dozen.',
    check(
      'swim',
      'Go up the creek',
      ['A man on an island, who has had to drink them all first. He has one left.', 'helped', item('yummyJuice')],
      ['You meet the next batch coming down.', 'injury'],
    ),
    check(
      'lore',
      'Study the labels',
      [
        'They are from the brewery, where a boy wants help with the washing-up. There is a deposit on each.',
        'helped',
        money(200),
      ],
      ['You send a reply by telegraph, at length, to the wrong place.', money(-100)],
    ),
  ),
  scene(
    'The Perfectly Good Egg',
    'It is as big as a barrel, it has turned up in {name}’s barn at {place}, and it is getting cold.',
    check(
      'camp',
      'Keep it warm',
      [
        'It hatches at dawn, and its mother takes the roof off, gently, to collect. She leaves a keepsake.',
        'helped',
        item('serpentSkull'),
      ],
      ['You wrap it in all that you have, and it rolls over on something.', 'loseItem'],
    ),
    check(
      'track',
      'Find who has mislaid it',
      ['She is sitting on a boulder, and had begun to wonder. Your legamon helps to roll it home.', 'helped', 'bond'],
      ['You find her, and she does not like your tone.', hurt(4)],
    ),
  ),
  scene(
    'The Oldest Inhabitant',
    '{name} is a hundred on Friday, and would like to see the top of the hill above {place}, having never had the time.',
    check(
      'climb',
      'Offer your back',
      ['“Is that all?” says {name}, and stays till dark, and gives you a ring.', 'helped', item('ceramicRing')],
      ['You have to stop halfway, and be helped down by your passenger.', 'injury'],
    ),
    check(
      'heal',
      'Get those knees working',
      [
        '{name} walks up alone, and comes down with plans. You are the first item in the new will.',
        'helped',
        money(250),
      ],
      ['The liniment is imported, and does nothing but take the varnish off the chair.', money(-100)],
    ),
  ),
  scene(
    'Nothing Is the Matter',
    '{name} of {place} has put up a notice to say so, and has underlined it twice.',
    check(
      'charm',
      'Call, and talk about the weather',
      [
        'It comes out with the third cup. It was only that nobody had called.',
        'helped',
        item('friendshipBracelet'),
        item('kebble'),
      ],
      ['You ask what is the matter, and the door shuts on your foot.', 'injury'],
    ),
    check(
      'mend',
      'Call about the gate',
      ['It takes all day, with {name} holding the nails and talking. You never do hear what it was.', 'helped', 'bond'],
      ['There was nothing the matter with the gate, and now there is.', money(-50)],
    ),
  ),
];
