// The pleas that are about fields, wells and weather.
import { check, hurt, item, money, paying, scene, spending } from '../scene.ts';

export const LAND_PLEAS = [
  scene(
    'The Jammed Windmill',
    'A nest has stopped the only pump at {name}’s place, sixty feet above {place}.',
    check(
      'climb',
      'Go up and move the nest',
      ['It is rehoused, and the water comes. From up there you see everybody’s business.', 'helped', 'rumour'],
      ['The mother is at home.', 'injury'],
    ),
    check(
      'mend',
      'Rig a hand pump, and let them be',
      ['It wheezes, but it draws. {name} gives you the first cup, and the line left over.', 'helped', item('rope')],
      ['You have invented a way to pump mud, and the pipe was on credit.', money(-100)],
    ),
  ),
  scene(
    'Hail on the Garden',
    'Ten minutes took {name}’s whole year, and the store at {place} has stopped giving credit.',
    check(
      'forage',
      'Fill the cellar from the woods',
      ['Roots, nuts and where to find more. {name} makes you take some back.', 'helped', item('kebble', 3)],
      ['The hail got there too. Your legamon tries what is left.', 'poison'],
    ),
    check(
      'camp',
      'Pack the hailstones in straw',
      ['In a month {name} has the only ice in the county, and you have a share in it.', 'helped', money(250)],
      ['You have bought a great deal of wet straw.', money(-100)],
    ),
    paying(
      200,
      'Settle the bill at the store',
      'The storekeeper is so surprised that he gives you something.',
      'helped',
      item('hardCandy'),
    ),
  ),
  scene(
    'Dry at Forty Feet',
    '{name} is sure of water under {place}, but has worn out two shovels and a brother.',
    check(
      'dig',
      'Make it fifty',
      [
        'It comes in at forty-three, and brings up a stone worth keeping. {name} sits down in it.',
        'helped',
        item('sparklingGem'),
      ],
      ['You drop something down it, and never hear it land.', 'loseItem'],
    ),
    check(
      'track',
      'See where the frogs go',
      ['There is a spring behind the privy. The brother has to be led away.', 'helped', money(100)],
      ['They go under a cactus.', 'injury'],
    ),
  ),
  scene(
    'Storm Cellar',
    'The sky over {place} has been green twice this week, and {name} has five children and no hole.',
    check(
      'dig',
      'Dig one',
      ['It holds all six, and the fiddle. {name} pays you out of the teapot.', 'helped', money(150)],
      ['You strike rock at the depth of a child’s ankle, with your whole arm.', 'injury'],
    ),
    check(
      'camp',
      'Peg the house down',
      ['It rises a foot that night, and comes back. {name} has no more use for the old tent.', 'helped', item('tent')],
      ['It pulls out every peg, and some of them were yours.', 'loseItem'],
    ),
  ),
  scene(
    'Roof Gone East',
    'The wind has had {name}’s roof. Most of it has been handed in at {place}.',
    check(
      'mend',
      'Put it back together',
      ['It rains that night, and {name} sits up just to listen to it stay outside.', 'helped', money(100)],
      ['You saw through the piece that you are sitting on.', 'injury'],
    ),
    check(
      'track',
      'Find the rest',
      [
        'It is on a barn in the next valley, with the weathercock still going. You may keep that.',
        'helped',
        item('pinwheel'),
      ],
      ['You bring home a very good roof, and its owner brings a lawyer.', money(-150)],
    ),
  ),
  scene(
    'The Thresher',
    'All {place} shares one machine, and it broke during {name}’s turn.',
    check(
      'mend',
      'Get inside it',
      [
        'It coughs, and runs. What was jamming it is yours, and {name} can show up at church again.',
        'helped',
        item('titaniumCube'),
      ],
      ['It runs just long enough to thresh your pack.', 'loseItem'],
    ),
    check(
      'lore',
      'Prove that it was broken already',
      ['The log book points to the deacon. {name} buys you dinner, in the window seat.', 'helped', item('kebble', 2)],
      ['The log book points to {name}, twice, and you shut your thumb in it.', 'injury'],
    ),
  ),
  scene(
    'The Ferry Rope',
    'The cable has parted at {place}, and {name} needs somebody to take the end across.',
    check(
      'swim',
      'Take it in your teeth',
      ['{name} makes it fast, says that you ride free for life, and gives you the offcut.', 'helped', item('rope')],
      ['You get across. It is only then that you shout to tell them so.', 'injury'],
    ),
    check(
      'climb',
      'Go over by the old gorge pines',
      ['A week of stranded passengers pass the hat.', 'helped', money(250)],
      ['The pines do not quite meet, and you find out by dropping something.', 'loseItem'],
    ),
    spending(
      'rope',
      'Splice in your own',
      'It just reaches. The first passenger over has been bursting with news.',
      'helped',
      'rumour',
    ),
  ),
  scene(
    'A Fine Crop of Stones',
    '{name} clears the field every autumn, and every spring there are more. {place} suspects a neighbour.',
    check(
      'camp',
      'Lie out and watch',
      [
        'They come up by themselves, with a Sodkin under each. Yours has a word, and they try elsewhere.',
        'helped',
        'bond',
      ],
      ['One comes up under you.', 'injury'],
    ),
    check(
      'dig',
      'Get to the bottom of it',
      [
        'It is the top of a wall. A professor takes the field at a handsome rent, and you get a finder’s fee.',
        'helped',
        money(300),
      ],
      ['You bring up next year’s early, and are asked to pay for the carting.', money(-100)],
    ),
  ),
  scene(
    'The Creek Has Left',
    'It went past {name}’s door for twenty years, and on Tuesday it did not. It has been seen near {place}.',
    check(
      'dig',
      'Cut it a way home',
      ['It comes back looking as if it had never been away, and brings a little gold.', 'helped', money(200)],
      ['It comes back by way of your camp, and goes again.', 'loseItem'],
    ),
    check(
      'swim',
      'Pull the plug on whatever turned it',
      ['One log, and a Dabbler who is glad of the advice. It sees you off with a fish.', 'helped', item('kebble', 2)],
      ['The log is stuck, and for a while so are you.', 'injury'],
    ),
  ),
  scene(
    'Crows',
    'They have had two sowings, and now they sit on {name}’s scarecrow and wait for the third. {place} has a bounty out.',
    check(
      'sneak',
      'Be the scarecrow',
      [
        'You wait until they are all aboard, and then say good morning. They have not stopped yet.',
        'helped',
        money(200),
      ],
      ['They know, and spend the day undoing your buckles.', 'loseItem'],
    ),
    check(
      'charm',
      'Offer them terms',
      [
        'One row in ten is theirs, and they keep off all other crows. The chief brings you something shiny.',
        'helped',
        item('legablock'),
      ],
      ['They take the offer as a sign of weakness.', hurt(3)],
    ),
    spending(
      'airHorn',
      'Fit the scarecrow with an Air Horn',
      'It works on crows, and on {name}’s relations.',
      'helped',
      money(150),
    ),
  ),
  scene(
    'The Thing in the Field',
    '{name} has ploughed up something that ticks, and {place} is keeping its distance.',
    check(
      'lore',
      'Find the catch',
      ['It stops. {name} uses it to hold the door, and you keep the bit that fell out.', 'helped', item('lidenJar')],
      ['It ticks faster, and the neighbours charge you for a night in the hills.', money(-100)],
    ),
    check(
      'run',
      'Carry it a long way off, quickly',
      ['You put it down in the desert, where it rings. It is time for somebody to get up.', 'helped', money(150)],
      ['It skips a tick, and you dive into a gooseberry bush.', 'injury'],
    ),
  ),
  scene(
    'Blight',
    'There are black spots on {name}’s potatoes, and {place} is downwind.',
    check(
      'heal',
      'Treat the rows',
      [
        'Bluestone and lime, leaf by leaf. There is enough left in the bucket to cure a legamon.',
        'helped',
        item('antitoxin'),
      ],
      ['Your legamon drinks from the bucket.', 'poison'],
    ),
    check(
      'forage',
      'Find a hardier wild sort',
      ['They are purple and shaped like knuckles, and the whole valley wants some.', 'helped', money(250)],
      ['You buy a sack from a man who seemed to know. They are pebbles.', money(-100)],
    ),
  ),
  scene(
    'A Late Frost',
    '{name}’s peaches are in bloom, the sky over {place} is clear as gin, and there are two hundred trees.',
    check(
      'camp',
      'Keep fires going between the rows',
      ['Every petal comes through. {name} pays you in last year’s, bottled.', 'helped', item('yummyJuice')],
      ['You run short of fuel, and feed in something that you meant to keep.', 'loseItem'],
    ),
    check(
      'climb',
      'Put every blanket in town over them',
      ['It looks like a convention of ghosts, but it works.', 'helped', money(100)],
      ['The ninth tree is only a sapling.', 'injury'],
    ),
    spending(
      'matches',
      'Hand out lights to the neighbours',
      'They all come, and stand about the orchard till dawn, talking.',
      'helped',
      'rumour',
    ),
  ),
  scene(
    'The Sinking Barn',
    'It has gone down a foot a week since harvest. {name} now goes in by the hayloft, and {place} comes out on Sundays to look.',
    check(
      'swim',
      'Go under and see why',
      [
        'It was built on a lake with a lid. You float it on barrels, and one of them is not empty.',
        'helped',
        item('gruffleMilk'),
      ],
      ['It is dark down there, and you come up without something.', 'loseItem'],
    ),
    check(
      'mend',
      'Build on top as fast as it sinks',
      ['It touches bottom at four storeys. {name} has the best cellars in the territory.', 'helped', money(150)],
      ['Your first nail is the last straw, and it drops a yard with you on the ladder.', 'injury'],
    ),
  ),
];
