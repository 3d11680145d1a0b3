// The chapters on playing by post, and on taking a choice back.
import { SHORT_DELAY_MINUTES, STANDING_LIMITS } from '@monster-trainer/engine/ichi';
import { LIMITS } from '@monster-trainer/protocol/table';
import { ruling } from '../../../../ui/book/rulebook-parts.ts';
import { listOf } from '../../../../ui/text.ts';
import { STOP_REASONS } from '../actions/standing.ts';
import { wordDuration } from '../terms.ts';

export const byPost = () => ({
  title: 'By post',
  rules: [
    ruling(
      'Months of whole days may close at a set hour in a time zone, and months of a week on a set weekday. Each closes at the one that is nearest to its full length, so a month that closes early never leaves the next less than half of that. If the clocks skip or repeat the hour, the later reading counts.',
      'A set hour',
    ),
    ruling(
      `Pauses and outages of up to ${wordDuration(SHORT_DELAY_MINUTES)} in all leave the hour alone, unless it is as near as that, when the minutes are given back. Longer ones put it off to the first day on which all of the time has been made up.`,
    ),
    ruling(
      `You may say that you are away until a day, up to ${LIMITS.awayDays} days ahead. Everyone sees it, and you get no reminders. A bot plays your month as soon as everybody else is done, and your side of a battle with another player at once. If everybody is away, months go by their deadlines.`,
      'Away',
    ),
    ruling(
      `You may leave orders for up to ${STANDING_LIMITS.months} months: to travel, challenge a gym, explore a ruin or track, and to work, train or gossip. A bot follows the next of them in each month in which you take no action, even after the deadline. It buys the road’s supplies within your budget, and takes the road’s usual risks. It never levels up, sells or trades.`,
      'Standing orders',
    ),
    ruling(
      `Before each month, the orders stop for good if, since you left them, any of these has happened: ${listOf(Object.values(STOP_REASONS))}. You alone are told why. Without orders, your trainer stays in town.`,
    ),
  ],
});

export const undo = () => ({
  title: 'Undo',
  rules: [
    ruling(
      `You may take back up to ${LIMITS.undoSteps} of your last choices, the latest first: buying, selling, storage, boarding, the clinic, a drill, a level, an item, a name, the lead, studying, training, and ending your month.`,
    ),
    ruling(
      'Any other choice is final, and so is one that rolls a die or shows you something hidden. It makes all those before it final too.',
    ),
    ruling(
      'They are all final once the month closes, or somebody else’s move concerns your trainer. Nothing can be taken back while you have an offer open with another player, or are in a party.',
    ),
    ruling('Only those who heard of a choice hear that it was taken back.'),
  ],
});
