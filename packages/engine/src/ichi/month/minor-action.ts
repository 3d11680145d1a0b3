// What the six minor actions have in common.

import type { Range } from '../../core/choice.ts';
import { firstOf } from '../../core/lists.ts';
import type { SeatId } from '../../core/ruleset.ts';
import type { Choice } from '../commands.ts';
import type { EventOf } from '../events.ts';
import type { Legamon } from '../legamon.ts';
import type { Move } from '../move.ts';
import { hasAction, type PlayerView } from '../view-types.ts';

/** A stuck trainer is left only training and quality time. */
export const hasMinorInTown = (playerView: PlayerView): boolean =>
  hasAction(playerView, 'minor') && !playerView.trainer.plight;

export const anyOf = (team: Legamon[]): Range => ({ kind: 'oneOf', values: team.map(({ id }) => id) });

/** An action spent on one legamon. Nobody waits for a stuck trainer to take it. */
export function offerWithLegamon<Type>(playerView: PlayerView, type: Type): Choice<{ type: Type; legamon: string }>[] {
  if (!hasAction(playerView, 'minor')) return [];
  const { team, plight } = playerView.trainer;
  const command = { type, legamon: firstOf(team).id };
  return [{ command, ranges: { legamon: anyOf(team) }, ...(plight && { free: true }) }];
}

export function takeMinor(move: Move, seat: SeatId, action: EventOf<'minorAction'>['action'], name?: string): void {
  move.trainer(seat).took.minor = true;
  move.tell('all', { type: 'minorAction', seat, action, name: name ?? null });
}
