// Sending out a legamon, by choice or after a faint.
import { isAble } from '../legamon.ts';
import { enter } from '../team/join.ts';
import { freshForm, type SideName } from './battle.ts';
import type { Bout } from './bout.ts';
import { setOff } from './riders.ts';

/** The other side's Legamonicon enters whatever this side has out. */
export function show(bout: Bout, side: SideName): void {
  const { species } = bout.active(side);
  bout.forPlayers((theirs, seat) => {
    if (theirs !== side) enter(bout.move, seat, species);
  });
}

/** Its trait is for the caller to set off, since two may come out at once. */
export function sendOut(bout: Bout, side: SideName, id: string): void {
  const own = bout.battle[side];
  if (isAble(bout.active(side))) setOff(bout, side, 'leaving');
  own.active = own.team.findIndex((legamon) => legamon.id === id);
  own.form = freshForm();
  bout.tell({ type: 'sentOut', by: bout.fighter(side) });
  show(bout, side);
}
