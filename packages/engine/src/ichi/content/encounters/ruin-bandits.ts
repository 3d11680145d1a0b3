// The bandits who work the ruins.
import { bandits, battle, check, item, money, paying, simply } from '../scene.ts';
import { RUINS } from './settings.ts';

export const RUIN_BANDITS = [
  bandits(
    RUINS,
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
    check(
      'lore',
      'Say that the good one is next door',
      ['They go and break into a drain.', 'overcome'],
      ['It is, and you spend the day hearing it go.', 'delay'],
    ),
  ),
  bandits(
    RUINS,
    'The Guided Tour',
    'A man with a lantern and a cudgel says that visitors must be accompanied. His colleagues are waiting in the gift shop.',
    check(
      'lore',
      'Correct his dates',
      ['He has always wondered. He takes you round the back way, asking questions.', 'overcome', 'shortcut'],
      ['Nobody likes that person on a tour.', battle('bandits')],
    ),
    paying(200, 'Buy a souvenir', 'It says A PRESENT FROM THE DEPTHS.', item('friendshipBracelet')),
    simply('Leave without tipping', 'The exit is through the colleagues.', battle('bandits')),
  ),
  bandits(
    RUINS,
    'Lying Low',
    'They came down here until the fuss died away, and that was under the last governor but one. They are very pale, and want to know if it is safe.',
    check(
      'charm',
      'Tell them that nobody remembers',
      ['They go up to be arrested, out of pride, and leave you the swag.', 'overcome', money(250)],
      ['They will give people something to remember.', battle('bandits')],
    ),
    check(
      'lore',
      'Explain the statute of limitations',
      ['They have been free men since Tuesday week. They will not be needing their beds.', 'overcome', 'heal'],
      ['You get a date wrong, and they make you go through it all again.', 'delay'],
    ),
    simply('Say that the sheriff is coming', 'They take something as a hostage, and bolt.', 'loseItem'),
  ),
  bandits(
    RUINS,
    'The Antique Factory',
    'Four people are making priceless relics at a long bench, and a fifth is hitting them with a chain. All five look up.',
    check(
      'mend',
      'Show them a better way to do cracks',
      ['You are paid as a consultant, and given a second.', 'overcome', item('ceramicRing')],
      ['You break the one real one, which they were copying.', money(-200)],
    ),
    check(
      'run',
      'Upset the glue and go',
      ['The pursuit gets as far as standing up.', 'overcome'],
      ['You upset it in front of you.', battle('bandits')],
    ),
    simply('Say that you will tell the Colonel', 'He is their best customer. The chain stops.', battle('bandits')),
  ),
  bandits(
    RUINS,
    'The Wrong Vault',
    'A pick comes through the wall, and then a masked face. It asks whether this is the Cattlemen’s Bank.',
    check(
      'dig',
      'Give them directions',
      ['They tunnel off towards the county jail, and leave you a useful passage.', 'overcome', 'shortcut'],
      ['They come round in a circle, crosser.', battle('bandits')],
    ),
    check(
      'sneak',
      'Put out your light and be a cashier',
      ['“Closed,” you say. They apologise, and leave a deposit.', 'overcome', money(150)],
      ['They make a withdrawal.', money(-200)],
    ),
    simply('Say no', 'They have come too far to go home with nothing.', battle('bandits')),
  ),
];
