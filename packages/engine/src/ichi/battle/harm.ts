// Losing hp: waking, fainting, and the XP for a foe overcome.
import { cure, isAble, type Legamon } from '../legamon.ts';
import { payXp } from '../rewards.ts';
import { otherSide, type SideName } from './battle.ts';
import type { Bout } from './bout.ts';

/** Pays the legamon that is out, for a foe defeated or caught. */
export function payForFoe(bout: Bout, side: SideName, foe: Legamon, cause: 'defeated' | 'caught'): void {
  const { seat } = bout.battle[side];
  if (seat === null || !bout.battle.earning.includes(side)) return;
  const { id, level } = bout.active(side);
  payXp(bout.move, seat, 1 + (foe.level >= level ? foe.level : 0), cause, id);
}

/** Takes hp from the legamon that is out. `tell` hears what it has left, before anything follows from that. */
export function harm(bout: Bout, side: SideName, damage: number, tell: (hp: number) => void): void {
  const legamon = bout.active(side);
  legamon.hp = Math.max(0, legamon.hp - damage);
  tell(legamon.hp);
  if (!isAble(legamon)) {
    legamon.statuses = legamon.statuses.filter((status) => status === 'poison');
    bout.tell({ type: 'fainted', on: bout.fighter(side) });
    payForFoe(bout, otherSide(side), legamon, 'defeated');
  } else if (damage > 0 && legamon.statuses.includes('sleep')) {
    cure(legamon, 'sleep');
    bout.tell({ type: 'shookOff', on: bout.fighter(side), status: 'sleep', roll: null, passed: true });
  }
}
