// A first plea, threat and rescue.
import type { Rescue, Scene, Threat } from './lore.ts';
import { check, hurt, item, money, paying, rescue, scene, spending } from './scene.ts';

export const PLEAS: Scene[] = [
  scene(
    'The Jammed Windmill',
    'A nest has stopped the only pump at {name}’s place, sixty feet above {place}.',
    check(
      'climb',
      'Go up and move the nest',
      ['The nest is rehoused, and from up there you see further than you meant to.', 'helped', 'rumour'],
      ['The mother is at home. You come down faster than you went up.', 'injury'],
    ),
    check(
      'mend',
      'Rig a hand pump, and let them be',
      ['It wheezes, but it draws. {name} gives you the line that you had left over.', 'helped', item('rope')],
      ['You have invented a way to pump mud, and {name} would like paying for the pipe.', money(-100)],
    ),
    spending(
      'yummyJuice',
      'Lure the family to the barn',
      'They move house at once, and your legamon is asked to the warming.',
      'helped',
      'bond',
    ),
  ),
];

export const THREATS: Threat[] = [
  {
    title: 'The Thing in the Stock Pond',
    text: 'A {beast} has taken the only water at {place}, and the herds are drinking dust.',
    types: ['water', 'toxin'],
    stages: [
      scene(
        'Bubbles',
        'The pond is quite still, apart from one corner, which is breathing.',
        check(
          'dig',
          'Cut the bank and drain it',
          ['By dusk the {beast} is sitting in a puddle.', 'wear'],
          ['The bank goes all at once, with you on it.', 'injury'],
        ),
        check(
          'track',
          'Find where it came from',
          ['Upstream is a new dam, and an empty den.', 'soothe'],
          ['You follow a cow for six miles.'],
        ),
        spending('kebble', 'Leave supper on the bank', 'The bowl comes back licked.', 'soothe'),
      ),
      scene(
        'Night Watch',
        'At moonrise it hauls out to graze, and favours one leg.',
        check(
          'run',
          'Keep it running till dawn',
          ['It is blowing harder than you are.', 'wear'],
          ['It is not lame in a straight line.', hurt(4)],
        ),
        check(
          'heal',
          'Get the wire off that leg',
          ['It lets you, barely.', 'soothe'],
          ['It does not let you.', 'injury'],
        ),
      ),
    ],
    showdown: {
      title: 'High Water',
      text: 'All {place} is on the fence to watch. The {beast} comes up out of the mud to meet you.',
    },
    beaten: 'The herds are in the pond before you are out of it.',
    calmed: 'It follows you upstream to a better pool, and {place} has its water back.',
    spurned: 'It hears you out, and charges.',
  },
];

export const RESCUES: Rescue[] = [
  rescue(
    'pit',
    'A Voice from the Ground',
    '{rescuer} finds a hat beside a hole. {stranded} is twenty feet under it, and asks for the hat first.',
    check(
      'climb',
      'Go down and carry them',
      ['{rescuer} brings {stranded} up like a sack of meal.', 'overcome'],
      ['{rescuer} gets {stranded} out on the third try, having landed on them twice.', 'injury'],
    ),
    check(
      'dig',
      'Cut a ramp',
      ['{stranded} rides out on a sledge, holding something that {rescuer}’s spade turned up.', 'overcome', money(200)],
      ['The ramp takes all night, and {stranded} supervises {rescuer} throughout.', hurt(3)],
    ),
    paying(200, 'Hire a winch', '{stranded} comes up slowly, turning, while {rescuer} is handed the bill.'),
  ),
];
