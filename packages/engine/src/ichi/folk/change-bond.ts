// A change of Bond, told whenever it wins or loses a perk.
import type { SeatId } from '../../core/ruleset.ts';
import type { Legamon } from '../legamon.ts';
import type { Move } from '../move.ts';
import { stagesBetween } from './bond.ts';

export function tellBond(move: Move, seat: SeatId, { name, bond }: Legamon, was: number): void {
  const gained = stagesBetween(was, bond).map(({ perk }) => perk);
  const lost = stagesBetween(bond, was).map(({ perk }) => perk);
  if (gained.length + lost.length > 0) move.tell([seat], { type: 'bondStage', seat, name, bond, gained, lost });
}

export function raiseBond(move: Move, seat: SeatId, legamon: Legamon): void {
  legamon.bond++;
  tellBond(move, seat, legamon, legamon.bond - 1);
}
