// Burn, Poison, Sleep, Drain and traps, as each round ends.
import type { Status } from '../content/almanac.ts';
import { hasPerk } from '../folk/bond.ts';
import { cure, heal, isAble } from '../legamon.ts';
import { totalOf } from '../move.ts';
import type { Rulings } from '../rulings.ts';
import { isSpared, otherSide, type SideName } from './battle.ts';
import type { Bout } from './bout.ts';
import { harm } from './harm.ts';

/** The hp that it takes each round. `level` is that of the legamon that Drain feeds. */
export const tollOf = (rulings: Rulings, ill: Status | 'trap', level: number): number =>
  ({ burn: rulings.burnDamage, poison: 1, sleep: 0, drain: Math.ceil(level / 3), trap: rulings.trapDamage })[ill];

function suffer(bout: Bout, side: SideName, status: Status | 'trap'): void {
  const foe = bout.active(otherSide(side));
  const spared = side === 'home' && isSpared(bout.battle);
  const damage = Math.min(tollOf(bout.rulings, status, foe.level), bout.active(side).hp - Number(spared));
  if (damage <= 0) return;
  const feeds = status === 'drain' && isAble(foe);
  if (feeds) heal(foe, damage);
  const drainedBy = feeds ? { by: bout.fighter(otherSide(side)), hp: foe.hp } : null;
  harm(bout, side, damage, (hp) =>
    bout.tell({ type: 'suffered', on: bout.fighter(side), status, damage, hp, drainedBy }),
  );
}

export function endureStatuses(bout: Bout, side: SideName): void {
  const legamon = bout.active(side);
  const { form } = bout.battle[side];
  for (const status of [...legamon.statuses]) suffer(bout, side, status);
  if (form.trapped > 0) {
    form.trapped--;
    suffer(bout, side, 'trap');
  }
  const shrugs = hasPerk(legamon, 'shrug');
  for (const status of legamon.statuses.filter((each) => each !== 'poison')) {
    const roll = shrugs ? null : bout.roll(1);
    const passed = !roll || totalOf(roll) >= bout.rulings.shakeOffOn;
    if (passed) cure(legamon, status);
    bout.tell({ type: 'shookOff', on: bout.fighter(side), status, roll, passed });
  }
}
