// The exact odds of an action in battle, and what they come from.
import type { ActionOdds } from '@monster-trainer/engine/ichi';
import { average, percent } from '../../../../ui/text.ts';
import { MODIFIER_LABELS, STATUS_NAMES, signed } from '../terms.ts';
import type { Wording } from './action.ts';

export function wordActionOdds(odds: ActionOdds | null): Omit<Wording, 'label'> {
  switch (odds?.is) {
    case 'attack': {
      const { hit, damage, faint, backfire, modifiers } = odds;
      const reasons = modifiers.map(({ why, amount }) => `${signed(amount)} ${MODIFIER_LABELS[why]}`).join(', ');
      const stakes = [
        ...(faint > 0 ? [`${percent(faint)} to faint it`] : []),
        ...(backfire > 0 ? [`${percent(backfire)} to lose a Clash`] : []),
      ];
      const notes = [
        `About ${average(damage)} damage${reasons && ` (${reasons})`}`,
        ...(stakes.length > 0 ? [stakes.join(', ')] : []),
      ];
      return { chance: { is: hit, of: 'to hit' }, notes };
    }
    case 'status':
      return { chance: { is: odds.chance, of: 'to work' }, notes: [`Inflicts ${STATUS_NAMES[odds.status]}`] };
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
