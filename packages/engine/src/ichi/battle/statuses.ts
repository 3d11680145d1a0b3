// Burn, Poison, Sleep and Drain, at the end of their victim's turn.
import type { Status } from '../content/almanac.ts';
import { cure, heal, isAble } from '../legamon.ts';
import { totalOf } from '../move.ts';
import { otherSide, type SideName } from './battle.ts';
import type { Bout } from './bout.ts';
import { harm } from './harm.ts';

/** What Drain takes each turn, by the level of the legamon that it feeds. */
export const drainOf = (level: number): number => Math.ceil(level / 3);

function suffer(bout: Bout, side: SideName, status: Status): void {
  const foe = bout.active(otherSide(side));
  const spared = bout.battle.kind === 'calm' && side === 'home';
  const damage = Math.min(status === 'drain' ? drainOf(foe.level) : 1, bout.active(side).hp - Number(spared));
  if (damage === 0) return;
  const feeds = status === 'drain' && isAble(foe);
  if (feeds) heal(foe, damage);
  const drainedBy = feeds ? { by: bout.fighter(otherSide(side)), hp: foe.hp } : null;
  harm(bout, side, damage, (hp) =>
    bout.tell({ type: 'suffered', on: bout.fighter(side), status, damage, hp, drainedBy }),
  );
}

export function endureStatuses(bout: Bout, side: SideName): void {
  const legamon = bout.active(side);
  for (const status of [...legamon.statuses]) if (status !== 'sleep' && isAble(legamon)) suffer(bout, side, status);
  for (const status of legamon.statuses.filter((each) => each !== 'poison')) {
    const roll = bout.roll(1);
    const passed = totalOf(roll) >= bout.rulings.shakeOffOn;
    if (passed) cure(legamon, status);
    bout.tell({ type: 'shookOff', on: bout.fighter(side), status, roll, passed });
  }
}
