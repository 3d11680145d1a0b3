// What the six minor actions have in common.
import type { Range } from '../../core/choice.ts';
import type { SeatId } from '../../core/ruleset.ts';
import type { Choice } from '../commands.ts';
import type { EventOf } from '../events.ts';
import type { Legamon } from '../legamon.ts';
import type { Move } from '../move.ts';
import { hasAction, type Sight } from '../sight.ts';

/** A stuck trainer is left only training and quality time. */
export const hasMinorInTown = (sight: Sight): boolean => hasAction(sight, 'minor') && !sight.trainer.plight;

export const anyOf = (team: Legamon[]): Range => ({ kind: 'oneOf', values: team.map(({ id }) => id) });

/** An action spent on one legamon. Nobody waits for a stuck trainer to take it. */
export function offerWithLegamon<Type>(sight: Sight, type: Type): Choice<{ type: Type; legamon: string }>[] {
  if (!hasAction(sight, 'minor')) return [];
  const { team, plight } = sight.trainer;
  const command = { type, legamon: team[0]?.id ?? '' };
  return [{ command, ranges: { legamon: anyOf(team) }, ...(plight && { free: true }) }];
}

export function takeMinor(move: Move, seat: SeatId, action: EventOf<'minorAction'>['action'], name?: string): void {
  move.trainer(seat).took.minor = true;
  move.tell('all', { type: 'minorAction', seat, action, name: name ?? null });
}
