// Rescue: answer a beacon from any settlement. Of two rescuers, the first to get them out has the credit.
import { entryOf } from '../content/almanac.ts';
import type { Rule } from '../move.ts';
import { mayAnswer } from './beacons.ts';
import type { Evening } from './context.ts';
import { attempt, type ExpeditionContext } from './context.ts';
import { rollEncounter } from './encounter.ts';
import { routeNear } from './ground.ts';
import { makeWay } from './pace.ts';
import { isForestalled, reachBeacon } from './rescue-scene.ts';
import { setOut, waysToSetOut } from './set-out.ts';
import { trailCheck } from './trail-checks.ts';

export const rescue: Rule<'rescue'> = {
  offer: (playerView) =>
    waysToSetOut(playerView, () =>
      Object.entries(playerView.open.beacons).map(([beacon, { seat }]) => [
        { type: 'rescue', beacon },
        mayAnswer(playerView.trainer, seat, playerView.open.month) ? null : 'rescuedAlready',
      ]),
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

export function search(context: ExpeditionContext): boolean {
  const { move, trainer, expedition } = context;
  const far = expedition.hidden.length - expedition.progress > 1;
  if (far && attempt(context, 'searching', trailCheck(move.before, trainer, expedition, 'track'))) {
    expedition.hidden.pace++;
  }
  return rollEncounter(context, 'trail');
}

export function afterRescueDay(context: ExpeditionContext): Evening {
  const { expedition } = context;
  if (isForestalled(context)) return 'over';
  makeWay(expedition);
  if (expedition.progress < expedition.hidden.length) return 'camp';
  reachBeacon(context);
  return 'busy';
}
