// The chapters on a player's own plans, and on what a referee puts into play.
import { MONTH_PRIZES, MOST_CUES, PEER_BOUNDS, PLAN_LIMITS, stakeOf } from '@monster-trainer/engine/ichi';
import { ruling } from '../../../../ui/book/rulebook-parts.ts';
import { wordStake } from '../actions/prospect.ts';

const prizes = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(
  MONTH_PRIZES.map(([, effect]) => wordStake(stakeOf(effect))),
);

export const ownPlans = () => ({
  title: 'Trying something else',
  rules: [
    ruling(
      `In any scene, for either of the month’s actions, or to get out when you are stuck, you may write a plan of your own. You have one at a time, and may send ${PLAN_LIMITS.sent} a month. One for the month, or for getting out, takes its action whether it works or not.`,
    ),
    ruling(
      'The referee picks the check, what counts toward it, and the stakes. Everyone sees the die, which is rolled once. The referee then tells what happens, and it is applied. A party reads its member’s plan and shares the gains, and the writer alone bears the harm.',
      'The ruling',
    ),
    ruling(
      'Until the roll you may withdraw a plan for nothing, and a listed choice does so too. It lapses at the deadline. After the roll you may go on without the telling, and at the deadline the roll counts as it stands.',
      'Nobody waits',
    ),
    ruling(
      `Any other player may read your plan and judge it, for up to ${PEER_BOUNDS.rollsAMonth} rolls a month, and earns nothing by it. They pick the skill and may add or take away ${PEER_BOUNDS.favour}, but the check is never better than ${PEER_BOUNDS.bestTarget} in 6. The stakes are those of a listed approach that has no price. One that cannot fail brings its harm either way. For the month they are ${prizes}. Bots do not judge.`,
      'With no referee',
    ),
  ],
});

export const staging = () => ({
  title: 'What the referee puts into play',
  rules: [
    ruling(
      `A referee may send you a scene, a character, a legamon or a find, or leave one at a settlement, a route or a ruin. In town you meet it for no action. On the trail it is the day’s encounter, for your whole party. Up to ${MOST_CUES} may wait at once. A referee’s place is visited as a ruin is.`,
    ),
    ruling(
      'A quest is answered as a call is, in one day, and has its own endings. One that is for a single party is shut to others while a party is out on it, and for good once it is won.',
      'Quests',
    ),
    ruling(
      'Outside battle, the referee may set a trainer’s sheet right, give back an action, or bring them back to town. Everyone is told what changed, and why.',
      'Corrections',
    ),
    ruling(
      'A referee writes the letter home for a trainer who is lost. If they have not by the end of the next month, the game’s own is sent.',
      'The letter home',
    ),
  ],
});
