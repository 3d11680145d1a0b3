// League trainers met on the trail. Each can be turned down.
import { battle, check, hurt, item, money, simply, trainer } from '../scene.ts';
import { GREEN_LANDS, LOWLANDS, OUTDOORS, STONY_LANDS, UPLANDS } from './settings.ts';

export const TRAINERS = [
  trainer(
    OUTDOORS,
    'The New Hat',
    'A trainer steps out with the price tag still on his hat. He has a speech ready, and starts it twice.',
    simply('Give him his battle', '“Really?” he says, and then, lower, “Prepare yourself.”', battle('trainer')),
    check(
      'lore',
      'Go over his kit with him',
      ['He has packed nine blocks and no supper. He gives you one, humbly.', item('legablock')],
      ['He corrects you on two points, and is now confident enough to insist.', battle('trainer')],
    ),
    check(
      'sneak',
      'Get the tag off without his noticing',
      ['He will never know, but your legamon does.', 'bond'],
      ['The hat comes too, and you have bought it.', money(-100)],
    ),
    simply('Decline', 'He looks relieved, and writes it down as a draw.'),
  ),
  trainer(
    LOWLANDS,
    'The Mail Rider',
    'She is eleven minutes ahead of schedule, and knows just how she would like to spend them.',
    simply('Battle', 'She sets her watch on a rock.', battle('trainer')),
    check(
      'run',
      'Race her to the next post instead',
      ['You lose by a length, and gain a day.', 'shortcut'],
      ['Your legamon pulls something, trying to impress hers.', hurt(2)],
    ),
    check(
      'heal',
      'Look at her mount’s off hind',
      ['A stone, and it was costing her a minute a mile. She tells you what is in the postcards.', 'rumour'],
      ['It files a complaint, with the other hind.', 'injury'],
    ),
    simply('Let her get on', 'She is twelve minutes ahead.'),
  ),
  trainer(
    UPLANDS,
    'One Log, Two Trainers',
    'You meet in the middle of the footbridge. By custom, the loser backs up.',
    simply('Honour the custom', 'The river gets ready for one of you.', battle('trainer')),
    check(
      'swim',
      'Bow, and step off',
      ['He laughs until he falls in too. You dry out together, and he talks.', 'rumour'],
      ['It is a fine gesture, and shallower than it looked.', 'injury'],
    ),
    simply('Back up', 'He tips his hat with great care.'),
  ),
  trainer(
    STONY_LANDS,
    'The Old Contender',
    'She came fourth at IPRIC before you were born. Her team is grey at the muzzle, and one of them is limping.',
    simply('Ask for a bout', 'Twenty years drop off the lot of them.', battle('trainer')),
    check(
      'heal',
      'See to the limp',
      ['She watches your hands, then gives you a book that she has by heart.', 'manual'],
      ['It does not care for strangers, and yours gets between you.', hurt(3)],
    ),
    check(
      'camp',
      'Make a fire, and ask about IPRIC',
      ['It takes three pots of coffee, and she still knows everybody.', 'rumour'],
      ['She takes the fire apart and shows you, until you get it right.', 'delay'],
    ),
    simply('Touch your hat and pass', 'She tells you that your pack is badly hung. It is.'),
  ),
  trainer(
    GREEN_LANDS,
    'School Outing',
    'A teacher and fourteen children are studying nature. She wonders whether you would care to be a demonstration.',
    simply(
      'Battle the teacher',
      'She takes off her spectacles. The children go quiet and step well back.',
      battle('trainer'),
    ),
    check(
      'forage',
      'Show them what is good to eat',
      ['They strip the hillside, and you get a share.', item('kebble', 2)],
      ['You are asked “why” until sundown.', 'delay'],
    ),
    check(
      'track',
      'Point out that there are thirteen',
      ['Number fourteen is in a badger sett, taking notes. The parents get up a collection.', money(150)],
      ['You bring back a small boy who belongs to somebody else.', money(-50)],
    ),
    simply('Plead a long road', 'You are used as an example of something.'),
  ),
  trainer(
    OUTDOORS,
    'The Sporting Gentleman',
    'He has a folding table and three cups, and a Sidlet under one of them. Or, if you prefer, he has a team.',
    simply('The team', 'He folds the table with one hand.', battle('trainer')),
    check(
      'track',
      'The cups, for 150c',
      ['It is up his sleeve. He pays, for your discretion.', money(150)],
      ['It was up his sleeve.', money(-150)],
    ),
    check(
      'forage',
      'Put a beetle on the table',
      ['The Sidlet comes out of his cuff for it, and he settles out of court.', item('fang')],
      ['The Sidlet comes out of his cuff at your legamon.', 'poison'],
    ),
    simply('Neither', 'He says that you will go far, and sounds sorry.'),
  ),
];
