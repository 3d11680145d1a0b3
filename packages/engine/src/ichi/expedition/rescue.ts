// Rescue: answer a beacon from any settlement. Of two rescuers, the first to arrive has the credit.
import { yearOf } from '../calendar.ts';
import { entryOf } from '../content/almanac.ts';
import type { Rule } from '../move.ts';
import { payRank } from '../rewards.ts';
import { bringHome } from './aftermath.ts';
import type { Evening } from './context.ts';
import { attempt, type ExpeditionContext } from './context.ts';
import { rollEncounter } from './encounter.ts';
import type { GoalOf } from './expedition.ts';
import { routeNear } from './ground.ts';
import { makeWay } from './pace.ts';
import { setOut, waysToSetOut } from './set-out.ts';
import { trailCheck } from './trail-checks.ts';

export const rescue: Rule<'rescue'> = {
  offer: (playerView) =>
    waysToSetOut(playerView, () =>
      Object.keys(playerView.open.beacons).map((beacon) => [{ type: 'rescue', beacon }, null]),
    ),
  resolve(move, seat, { beacon }) {
    const { beacons, trainers, rulings } = move.before;
    const { seat: whom, name, place } = entryOf(beacons, beacon);
    const plight = whom === null ? null : trainers[whom]?.plight;
    const route = plight?.route ?? routeNear(move.before, place);
    const towards = name || entryOf(move.before.region.settlements, place).name;
    setOut(move, seat, { goal: { kind: 'rescue', beacon }, towards, route, length: rulings.rescueDays, known: true });
  },
};

/** The beacon has gone out: somebody else got there first. */
export const isForestalled = ({ move, expedition: { goal } }: ExpeditionContext): boolean =>
  goal.kind === 'rescue' && !(goal.beacon in move.game.beacons);

export function search(context: ExpeditionContext): boolean {
  const { move, trainer, expedition } = context;
  const far = expedition.hidden.length - expedition.progress > 1;
  if (far && attempt(context, 'searching', trailCheck(move.before, trainer, expedition, 'track'))) {
    expedition.hidden.pace++;
  }
  return rollEncounter(context, 'trail');
}

export function afterRescueDay(context: ExpeditionContext, { beacon }: GoalOf<'rescue'>): Evening {
  const { move, seat, trainer, expedition } = context;
  if (isForestalled(context)) return 'over';
  makeWay(expedition);
  if (expedition.progress < expedition.hidden.length) return 'camp';

  const { seat: whom, name } = entryOf(move.game.beacons, beacon);
  const year = yearOf(move.game.month);
  move.remove('beacons', beacon);
  expedition.hidden.achieved = true;
  move.tell('all', { type: 'answeredBeacon', seat, whom, name });
  if (whom === null || trainer.rescued[whom] !== year) payRank(move, seat, 'beacon');
  if (whom !== null) {
    trainer.rescued[whom] = year;
    bringHome(move, whom);
  }
  return 'over';
}
