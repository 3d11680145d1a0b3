// Who stands beside a trainer as a fight on the trail begins.
import type { Ally } from '../battle/start.ts';
import { type ExpeditionContext, wholeParty } from '../expedition/context.ts';
import { isAble } from '../legamon.ts';
import { isPresent, partyOut, termsOf } from './party.ts';

/** Nobody, for a trainer alone or facing their own legamon of a herd. */
export function alliesOf(context: ExpeditionContext): Ally[] {
  const { game } = context.move;
  const party = partyOut(game, context.seat);
  if (!party || context.expedition.hidden.herd) return [];
  return wholeParty(context)
    .filter(({ seat }) => seat !== context.seat)
    .map(({ seat, trainer }) => {
      const willing = isPresent(game, seat) || termsOf(trainer).fights !== 'never';
      return { seat, watches: !willing || seat in party.carried || !trainer.team.some(isAble) };
    });
}

/** The trainer, and the allies who will fight. */
export const fightersWith = (context: ExpeditionContext, allies: Ally[]): ExpeditionContext[] =>
  wholeParty(context).filter(({ seat }) => !allies.some((ally) => ally.seat === seat && ally.watches));
