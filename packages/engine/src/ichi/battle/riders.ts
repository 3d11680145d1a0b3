// What happens at once when a move lands or a trait is set off.
import { entryOf, type Type } from '../content/almanac.ts';
import { isAimedAtFoe, isRider, type Rider, type Trigger } from '../content/effects.ts';
import { heal, isAble, poolSize } from '../legamon.ts';
import { onceKey, otherSide, type SideName } from './battle.ts';
import type { Bout } from './bout.ts';
import type { EffectChange, EffectSource } from './commands.ts';
import { isProofAgainst, traitEffects } from './matchup.ts';

const within = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));

/** Makes the change to the legamon that the side has out, or returns null if there is none to make. */
function changeBy({ battle, rulings }: Bout, side: SideName, rider: Rider, element: Type): EffectChange | null {
  const { team, active, form, spent } = battle[side];
  const legamon = team[active];
  if (!legamon || !isAble(legamon)) return null;
  switch (rider.is) {
    case 'raise':
    case 'lower':
    case 'expose': {
      const { stat } = rider;
      const now = within(
        form[stat] + (rider.is === 'raise' ? rider.amount : -rider.amount),
        -rulings.statLimit,
        rulings.statLimit,
      );
      const amount = now - form[stat];
      form[stat] = now;
      return amount === 0 ? null : { is: 'stat', stat, amount, now };
    }
    case 'sap':
    case 'regain': {
      const { pool } = rider;
      const now = within(
        legamon[pool] + (rider.is === 'sap' ? -rider.amount : rider.amount),
        0,
        poolSize(legamon, pool),
      );
      const amount = now - legamon[pool];
      legamon[pool] = now;
      return amount === 0 ? null : { is: 'dice', pool, amount, now };
    }
    case 'heal': {
      const amount = heal(legamon, rider.amount);
      return amount === 0 ? null : { is: 'heal', amount, now: legamon.hp };
    }
    case 'recoil':
    case 'sting': {
      const lost = Math.min(rider.amount, legamon.hp - 1);
      legamon.hp -= lost;
      return lost === 0 ? null : { is: rider.is, amount: -lost, now: legamon.hp };
    }
    case 'inflict':
      if (isProofAgainst(battle, { side, legamon }, rider.status)) return null;
      legamon.statuses.push(rider.status);
      if (rider.status === 'sleep') {
        form.winding = null;
        spent.push(onceKey(legamon, 'sleep'));
      }
      return { is: 'status', status: rider.status };
    case 'trap':
      if (form.trapped > 0) return null;
      form.trapped = rulings.trapRounds;
      return { is: 'trapped', rounds: form.trapped };
    case 'weather':
      battle.field = { type: element, rounds: rulings.weatherRounds };
      return { is: 'weather', element, rounds: rulings.weatherRounds };
  }
}

/** `element` is the type of any weather that it brings. */
export function applyRider(bout: Bout, side: SideName, rider: Rider, source: EffectSource, element: Type): void {
  const target = isAimedAtFoe(rider) ? otherSide(side) : side;
  const change = changeBy(bout, target, rider, element);
  if (change) bout.tell({ type: 'affected', by: bout.fighter(side), source, on: bout.fighter(target), change });
}

/** Sets off the trait of the legamon that is out, and its leader's plan. */
export function setOff(bout: Bout, side: SideName, when: Trigger): void {
  const legamon = bout.active(side);
  const [element = 'normal'] = entryOf(bout.almanac.species, legamon.species).types;
  for (const { source, effect } of traitEffects(bout, side, legamon, when)) {
    if (isRider(effect)) applyRider(bout, side, effect, source, element);
  }
}
