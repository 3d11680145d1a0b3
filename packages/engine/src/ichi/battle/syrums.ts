// The five Syrums. They work at the start of each round that their legamon is out.
import type { Roll } from '../events.ts';
import type { ItemId } from '../items.ts';
import { heal, type Legamon, regain } from '../legamon.ts';
import { totalOf } from '../move.ts';
import { struggle } from '../team/consequences.ts';
import type { SideName, Syrums } from './battle.ts';
import type { Bout } from './bout.ts';

export const SYRUMS: Partial<Record<ItemId, keyof Syrums>> = {
  syrumA: 'a',
  syrumS: 's',
  syrumF: 'f',
  syrumH: 'h',
  syrumX: 'x',
};

const H_ROUNDS = 4;

/** Returns the roll for how long it lasts, if there is one. */
export function giveSyrum(bout: Bout, side: SideName, legamon: Legamon, syrum: keyof Syrums): Roll | null {
  const { syrums } = bout.battle[side];
  const roll = syrum === 'a' || syrum === 'h' ? null : bout.roll(syrum === 'x' ? 2 : 1);
  const dose = syrum === 'a' ? { a: true } : { [syrum]: roll ? totalOf(roll) : H_ROUNDS };
  syrums[legamon.id] = { a: false, s: 0, f: 0, h: 0, x: 0, ...syrums[legamon.id], ...dose };
  return roll;
}

export function workSyrums(bout: Bout, side: SideName): void {
  const legamon = bout.active(side);
  const syrums = bout.battle[side].syrums[legamon.id];
  if (!syrums) return;
  for (const syrum of ['s', 'f', 'h', 'x'] as const) {
    if (syrums[syrum] === 0) continue;
    syrums[syrum]--;
    if (syrum === 's' || syrum === 'x') regain(legamon, 'stamina');
    if (syrum === 'f' || syrum === 'x') regain(legamon, 'focus');
    if (syrum === 'h' || syrum === 'x') {
      const roll = bout.roll(1);
      const healed = heal(legamon, totalOf(roll));
      bout.tell({ type: 'syrumWorked', on: bout.fighter(side), roll, healed, hp: legamon.hp });
    }
    if (syrum === 'x' && syrums.x === 0) wearOff(bout, side, legamon);
  }
}

/** The price of Syrum X. */
export function wearOff(bout: Bout, side: SideName, legamon: Legamon): void {
  struggle(legamon);
  bout.tell({ type: 'syrumWoreOff', on: bout.fighter(side, legamon) });
}
