// Track a legamon: a check each day while the trail is warm, and then the encounter.

import { copyOf } from '../../core/draft.ts';
import { fullRest } from '../legamon.ts';
import type { Rule } from '../move.ts';
import { joinTeam } from '../team/join.ts';
import { attempt, type Evening, type ExpeditionContext, wholeParty } from './context.ts';
import { rollEncounter } from './encounter.ts';
import type { GoalOf } from './expedition.ts';
import { quarriesOf, quarryOf } from './quarry.ts';
import { setOut, waysToSetOut } from './set-out.ts';
import { trackingCheck } from './trail-checks.ts';
import { meetWild } from './wild.ts';

export const track: Rule<'track'> = {
  offer: (playerView) =>
    waysToSetOut(playerView, () =>
      quarriesOf(playerView.trainer).map(({ route, species, reachable }) => [
        { type: 'track', route, species },
        reachable ? null : 'notTravelled',
      ]),
    ),
  resolve(move, seat, { route, species }) {
    const trainer = move.trainer(seat);
    const parted = trainer.parted.find((lost) => lost.route === route && lost.legamon.species === species);
    setOut(move, seat, {
      goal: { kind: 'track', route, species, parted: parted?.legamon.id ?? null },
      towards: '',
      route,
      length: move.before.rulings.trackingChecks[quarryOf(trainer, route, species)?.kind ?? 'common'],
      known: true,
    });
  },
};

function reunite(context: ExpeditionContext, id: string): void {
  const { move, seat, trainer } = context;
  const index = trainer.parted.findIndex(({ legamon }) => legamon.id === id);
  if (index < 0) return;
  for (const { legamon } of copyOf(trainer.parted.splice(index, 1))) {
    fullRest(legamon);
    move.tell('all', { type: 'reunited', seat, name: legamon.name });
    joinTeam(move, seat, legamon);
  }
}

export function followTracks(context: ExpeditionContext, { route, species, parted }: GoalOf<'track'>): boolean {
  const { move, trainer, expedition } = context;
  const check = trackingCheck(move.before, trainer, route, species, expedition);
  if (attempt(context, 'tracking', check)) expedition.progress++;
  expedition.hidden.achieved = expedition.progress >= expedition.hidden.length;
  if (!expedition.hidden.achieved) return rollEncounter(context, 'trail');
  if (parted === null) meetWild(context, species);
  else for (const member of wholeParty(context)) reunite(member, parted);
  return parted === null;
}

/** A day lost is one fewer to look in, and a shortcut on the last day wins one more look. */
export function afterTrackingDay({ move, expedition: { day, hidden } }: ExpeditionContext): Evening {
  const { trackingDays } = move.before.rulings;
  const cold = day + hidden.delays >= trackingDays + (hidden.pace > 1 ? 1 : 0);
  return hidden.achieved || cold ? 'over' : 'camp';
}
