// Bandits. There is always a way past that does not risk being taken.
import { bandits, battle, calling, check, item, money, paying, simply, spending } from '../scene.ts';

export const BANDITS = [
  bandits(
    { where: ['plains', 'forest'] },
    'The Road Improvement Society',
    'Three people in flour sacks have put a log across the trail. They are collecting towards its removal.',
    paying(200, 'Subscribe', 'You are made a life member.'),
    check(
      'charm',
      'Claim to be from head office',
      ['They hand over the week’s takings, and ask about pensions.', money(200)],
      ['The tall one is from head office.', battle('bandits')],
    ),
    simply('Fight', 'The meeting is called to order.', battle('bandits')),
  ),
  bandits(
    { where: ['badlands', 'mountains'] },
    'Hats on the Rim',
    'There are nine hats along the top of the canyon. At least some have people under them.',
    check(
      'track',
      'Count the real ones',
      ['Two, and they are both at lunch. You walk through.', 'overcome'],
      ['You pick the wrong two.', battle('bandits')],
    ),
    simply('Call them down', 'Fewer come than there were hats, but enough.', battle('bandits')),
    simply('Drop something and back away', 'They are still quarrelling over it as you go round.', 'loseItem'),
  ),
  bandits(
    { where: ['plains', 'badlands'] },
    'Rustlers’ Camp',
    'Below you, forty stolen legamon are penned beside a fire. The guard is asleep on the cash box.',
    check(
      'sneak',
      'Creep in and open the pen',
      ['The stampede covers your exit, and the cash box’s.', 'overcome', money(400)],
      ['He was resting his eyes. They have a spare pen, in your size.', 'taken'],
    ),
    simply('Ride in shouting', 'The guard falls off the box.', battle('bandits')),
    simply('Give it a wide berth', 'You hear them lowing for a long way.', 'delay'),
  ),
  bandits(
    { where: ['forest', 'mountains'] },
    'The Injured Traveller',
    'A man lies groaning in the road with a bandage on. The bushes on either side are wearing boots.',
    check(
      'heal',
      'Treat him, thoroughly',
      ['You find something really wrong with him. The bushes come out, worried, and pay you.', money(150)],
      ['You bend over him, and a sack comes down.', 'taken'],
    ),
    spending(
      'airHorn',
      'Sound the Air Horn',
      'The patient is cured, and leads the field. He leaves his lunch.',
      'overcome',
      item('kebble', 2),
    ),
    simply('Address the bushes', 'They stand up, sheepishly, and then less so.', battle('bandits')),
  ),
  bandits(
    { where: ['plains', 'badlands', 'forest', 'mountains'] },
    'Company on the Trail',
    'Four riders have been a mile behind you since noon. When you stop, they admire the view.',
    check(
      'camp',
      'Leave a false camp',
      ['They hold up a bedroll full of grass at midnight. You are miles on.', 'overcome', 'shortcut'],
      ['They find the real one while you are building the false one.', 'loseItem', money(-100)],
    ),
    calling('dark', 'Let your legamon lose them', 'Dusk falls early, and only on you.', 'overcome'),
    simply('Pick your ground and wait', 'They seem put out at being expected.', battle('bandits')),
  ),
  bandits(
    { where: ['ruin'] },
    'Pot Hunters',
    'They are taking a mural off the wall with a sledgehammer. They say that this floor is spoken for.',
    simply('Object', 'The one with the hammer hands it to a friend.', battle('bandits')),
    paying(150, 'Buy a ticket', 'They tear a corner off something priceless, and give you that.'),
    check(
      'sneak',
      'Haunt them',
      ['One low moan down an air shaft does it. They leave their lamp.', 'overcome', item('flashlight')],
      ['Ghosts do not say “ow”.', battle('bandits')],
    ),
  ),
];
