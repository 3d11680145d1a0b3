// The pleas that concern the whole settlement.
import { check, hurt, item, money, scene, spending } from '../scene.ts';

export const TOWN_PLEAS = [
  scene(
    'The Fence Feud',
    '{name} has not spoken to next door in six years, and {place} is tired of carrying messages.',
    check(
      'charm',
      'Get them to one table',
      [
        'Neither can recall whose fence it was. They have six years of gossip to catch up on, and you hear it all.',
        'helped',
        'rumour',
      ],
      ['They both throw something, and you are sitting in the middle.', 'injury'],
    ),
    check(
      'dig',
      'Find the original post',
      [
        'It is exactly under the fence. They are so disappointed that they shake hands, and each pays you.',
        'helped',
        money(200),
      ],
      ['You find two, and each side bills you for the hole.', money(-100)],
    ),
  ),
  scene(
    'The Bell Is in the Lake',
    'It fell off the barge in sight of {place}. {name} has been standing in the steeple, shouting “Dong”.',
    check(
      'swim',
      'Dive and put a chain on it',
      ['It comes up with a catfish for a clapper. The collection is yours.', 'helped', money(250)],
      ['You find it with your head, and it is heard for miles.', 'injury'],
    ),
    check(
      'mend',
      'Make another from a boiler',
      ['It says “Dank”, but people come. You may keep the offcut.', 'helped', item('titaniumCube')],
      ['It cracks at the first stroke, and the boiler had not been finished with.', money(-150)],
    ),
  ),
  scene(
    'Teacher Wanted',
    'The last one left {place} by the window. {name} of the school board asks only for somebody to get to Friday.',
    check(
      'lore',
      'Teach them something',
      [
        'You do volcanoes. There is silence, and afterwards a book on your desk that had been confiscated.',
        'helped',
        'manual',
      ],
      ['They teach you a game with cards.', money(-150)],
    ),
    check(
      'run',
      'Tire them out',
      [
        'Five times round the hill. They sleep through arithmetic like angels, and the board pays.',
        'helped',
        money(100),
      ],
      ['They have been in training on teachers.', 'injury'],
    ),
  ),
  scene(
    'The Town Clock',
    'It has struck thirteen since the election. {name} is the caretaker, and {place} is an hour behind with everything.',
    check(
      'climb',
      'Go up the face',
      ['An owl has been joining in. It moves out, and leaves you a spoon.', 'helped', item('mercurialSpoon')],
      ['You hang from the minute hand until half past, when it drops you.', 'injury'],
    ),
    check(
      'lore',
      'Redraw the timetable to suit',
      ['With thirteen hours, everybody gets more done. The council votes you a fee.', 'helped', money(200)],
      ['The railway is not told, and you are billed for a train.', money(-150)],
    ),
  ),
  scene(
    'Short of a Runner',
    '{place} has lost the relay to the next town seven years running, and {name} has bet the mule.',
    check(
      'run',
      'Take the last leg',
      ['You win by a nose, and are allowed to keep the shoes.', 'helped', item('runningShoes')],
      ['In practice you hand the baton to a spectator, and are asked to stand the team a supper.', money(-100)],
    ),
    check(
      'heal',
      'Get their own man fit',
      ['It was his boots. He had them on the wrong feet, all seven years.', 'helped', money(150)],
      ['You test his reflexes, and they are excellent.', 'injury'],
    ),
  ),
  scene(
    'Something in the Well',
    'The water at {place} has tasted of peppermint for a week, and {name} is the only one who minds.',
    check(
      'climb',
      'Go down on the bucket',
      ['A smuggler’s whole stock is dissolving on a ledge. You save one piece.', 'helped', item('hardCandy')],
      ['The crank is being held by somebody who likes peppermint.', 'loseItem'],
    ),
    check(
      'forage',
      'See what is growing in the spring',
      [
        'Half an acre of mint. {name} pulls it up, sells it by the bale, and is cut dead in the street.',
        'helped',
        money(150),
      ],
      ['It is next to half an acre of something else.', 'poison'],
    ),
  ),
  scene(
    'The Founder’s Statue',
    'It is to be unveiled at {place} on Saturday, and {name} has just knocked its head off.',
    check(
      'mend',
      'Stick it back on',
      ['It is at a slight angle, and thought to have caught him exactly.', 'helped', money(150)],
      ['You turn round with the ladder, and now it has no arm.', money(-100)],
    ),
    check(
      'sneak',
      'Stand in for it, in flour',
      ['You hold the pose through four speeches, and overhear the committee.', 'helped', 'rumour'],
      ['At the dress rehearsal, a pigeon.', 'injury'],
    ),
  ),
  scene(
    'The Library Book',
    '{place} has one, and {name} lent it to a trapper. It is three years overdue, and nobody else knows how it ends.',
    check(
      'track',
      'Find the trapper',
      ['He has been reading slowly, to make it last. He sends another with it, for the fine.', 'helped', 'manual'],
      ['You find one of his traps, and leave something in it.', 'loseItem'],
    ),
    check(
      'lore',
      'Write them an ending',
      ['It was the governess. They like it better than the rest, and take up a collection.', 'helped', money(150)],
      ['You kill the dog, and have to leave by the back.', 'injury'],
    ),
  ),
  scene(
    'Rats in the Granary',
    'They have got into the winter’s corn at {place}, and {name}’s cat has gone over to them.',
    check(
      'dig',
      'Sink a wall round the footings',
      ['They come home from an evening out and cannot get in. {name} pays you in corn.', 'helped', item('kebble', 3)],
      ['You break into the nursery.', hurt(3)],
    ),
    check(
      'charm',
      'Tell them about the baron’s granary',
      ['They leave that night in column, with the cat. The whole town chips in.', 'helped', money(250)],
      ['They listen closely, and move into your pack to think it over.', 'loseItem'],
    ),
    spending(
      'repel',
      'Sprinkle Repel',
      'The bread tastes of it until spring, and nobody complains.',
      'helped',
      money(300),
    ),
  ),
  scene(
    'The Barn Dance',
    'The fiddler has a boil on his bowing arm, and {name} has sold tickets to all of {place}.',
    check(
      'heal',
      'Lance it',
      ['He plays like a man let out of prison. You have a cut of the door.', 'helped', money(200)],
      ['He swings at you with the good arm.', 'injury'],
    ),
    check(
      'forage',
      'Cut reed pipes for the children',
      ['It is appalling, and every parent stays to the end. Your legamon has a solo.', 'helped', 'bond'],
      ['Those were hemlock. You buy them all back at once, at the children’s price.', money(-100)],
    ),
  ),
  scene(
    'Chimney Fire Season',
    'Nobody in {place} has swept a flue since the sweep got stuck. {name} would like both matters seen to.',
    check(
      'climb',
      'Go down after him',
      ['He is in the bank’s, and has been living on what they drop. He gives you some.', 'helped', money(250)],
      ['You get a good grip on his boots, and they come off.', 'injury'],
    ),
    check(
      'camp',
      'Light a very small, very smoky fire',
      ['One sneeze frees him, and he sweeps the town in gratitude. You get his lamp.', 'helped', item('flashlight')],
      ['You pick the wrong chimney, and the Ladies’ Circle sends you its laundry bill.', money(-100)],
    ),
  ),
  scene(
    'The Census',
    '{place} needs a hundred souls to get a post office, and {name} can only find ninety-eight.',
    check(
      'track',
      'Comb the hills',
      ['Two hermits, each of whom believed that he was alone. They have a great deal to tell.', 'helped', 'rumour'],
      ['You find one, and he is very firm about it.', 'injury'],
    ),
    check(
      'sneak',
      'Be counted three times',
      ['You are yourself, a widow and a Mr Perkins. All three get the settler’s grant.', 'helped', money(300)],
      ['Mr Perkins turns out to owe tax.', money(-150)],
    ),
  ),
  scene(
    'The Swimming Lesson',
    '{place} has built a fine new reservoir, and {name} has noticed that nobody in it can swim.',
    check(
      'swim',
      'Take the class',
      ['By evening the mayor can do a width. The ladies give you their spare line.', 'helped', item('rope')],
      ['The entire council holds on to you at once.', 'injury'],
    ),
    check(
      'forage',
      'Gather gourds for floats',
      ['The whole town bobs about like soup, and pays a penny a gourd.', 'helped', money(150)],
      ['They are the kind that dissolves, and you pay for the mayor’s suit.', money(-100)],
    ),
  ),
  scene(
    'Winter Stores',
    '{name} is in charge of the smokehouse at {place}, and has just found out that it is not supposed to have flames.',
    check(
      'camp',
      'Show how it is done',
      ['Green hickory and patience. You are paid in the results.', 'helped', item('kebble', 3)],
      ['You hang your pack on a hook for a moment, and it is cured.', 'loseItem'],
    ),
    check(
      'swim',
      'Replace what was lost from the river',
      ['You go in with a sack, and come out with a winter, and a lost block.', 'helped', item('superblock')],
      ['The biggest one has a sack too, so to speak.', hurt(3)],
    ),
  ),
];
