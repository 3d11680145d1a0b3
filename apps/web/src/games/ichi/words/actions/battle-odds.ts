// The exact odds of an action in battle, and what they come from.
import { type ActionOdds, type AttackOdds, hasEffect, type Rulings } from '@monster-trainer/engine/ichi';
import { average, percent } from '../../../../ui/text.ts';
import { wordEffects } from '../effects.ts';
import { MODIFIER_LABELS, signed } from '../terms.ts';
import type { Wording } from './action.ts';

export interface AttackWords {
  /** "2 focus, special". */
  cost: string;
  /** The hp that the foe can expect to lose, misses and all. Null for a status move. */
  damage: string | null;
  /** What the chance is of. */
  chance: string;
  faint: string | null;
  /** What it does beside its damage. */
  does: string;
  /** Why it hits harder or softer now than it usually would. */
  reasons: string;
}

export function wordAttack(odds: Extract<ActionOdds, { is: 'attack' }>, pull: boolean, rulings: Rulings): AttackWords {
  const { weapon, dice, damage, faint, clash } = odds;
  const { kind, pool, move, effects, element, modifiers } = weapon;
  const strike = pull ? 'Never evaded; leaves the foe 1 hp' : 'Never evaded';
  return {
    cost: `${dice} ${pool}, ${kind}`,
    damage: kind === 'status' ? null : average(damage),
    chance: clash ? 'to win the Clash' : kind === 'status' ? 'to work' : 'to hit',
    faint: faint > 0 ? `${percent(faint)} knockout` : null,
    does: move === null ? strike : wordEffects(effects, element, rulings),
    reasons: modifiers
      .filter(({ why }) => why !== 'power' && why !== 'level')
      .map(({ why, amount }) => `${signed(amount)} ${MODIFIER_LABELS[why]}`)
      .join(', '),
  };
}

/** "about 6.2 damage, 30% to faint". A wind-up that has yet to be begun lands next round. */
export function wordComing({ weapon, damage, faint }: AttackOdds, winding: boolean): string {
  if (weapon.kind === 'status') return 'no damage';
  const later = hasEffect(weapon.effects, 'windUp') && !winding ? ' next round' : '';
  return `about ${average(damage)} damage${later}${faint > 0 ? `, ${percent(faint)} knockout` : ''}`;
}

export function wordActionOdds(odds: ActionOdds | null): Omit<Wording, 'label'> {
  switch (odds?.is) {
    case 'catch':
      return { chance: { is: odds.chance, of: 'to catch' }, notes: [`${odds.dice}d${odds.sides} over ${odds.over}`] };
    case 'befriend': {
      const notes = [
        ...(odds.checks > 1 ? ['Angry: it must be passed twice'] : []),
        `One try; ${percent(odds.joins)} that it joins you`,
      ];
      return { chance: { is: odds.chance, of: 'to befriend' }, check: odds.check, notes };
    }
    case 'run':
      return {
        chance: { is: odds.chance, of: 'to pass' },
        check: odds.check,
        notes: odds.needed > 1 ? [`${odds.needed} successes are needed`] : [],
      };
    default:
      return {};
  }
}
