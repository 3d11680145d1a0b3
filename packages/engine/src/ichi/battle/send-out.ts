// Sending out a legamon, by choice or after a faint.
import { enter } from '../team/join.ts';
import { otherSide, type SideName } from './battle.ts';
import type { Bout } from './bout.ts';

/** The other side's Legamonicon enters whatever this side has out. */
export function show(bout: Bout, side: SideName): void {
  const { seat } = bout.battle[otherSide(side)];
  if (seat !== null) enter(bout.move, seat, bout.active(side).species);
}

export function sendOut(bout: Bout, side: SideName, id: string): void {
  const own = bout.battle[side];
  own.active = own.team.findIndex((legamon) => legamon.id === id);
  bout.tell({ type: 'sentOut', by: bout.fighter(side) });
  show(bout, side);
}
