// Losing hp: waking, fainting, and the XP for a foe overcome.
import { cure, isAble, type Legamon } from '../legamon.ts';
import { payXp } from '../rewards.ts';
import { activeOf, fightersIn, otherSide, type SideName } from './battle.ts';
import type { Bout } from './bout.ts';

/** Pays the legamon that is out, for a foe defeated or caught. So is that of each ally who is still in the fight. */
export function payForFoe(bout: Bout, side: SideName, foe: Legamon, cause: 'defeated' | 'caught'): void {
  const { battle } = bout;
  if (!battle.earning.includes(side)) return;
  const earners = side === 'home' ? fightersIn(battle) : [battle.away];
  for (const earner of earners) {
    const { id, level } = activeOf(earner);
    const xp = 1 + (foe.level >= level ? foe.level : 0);
    if (earner.seat !== null) payXp(bout.move, earner.seat, xp, cause, id);
  }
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
