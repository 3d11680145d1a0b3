// Each effect that a scene can name: what it promises on the button, and what it then does.

import type { Effect } from '../content/lore.ts';
import { FOLK } from '../folk/plot.ts';
import { RANK, XP } from '../rewards.ts';
import { endQuest } from '../staging/quests.ts';
import { befriend, companyOf } from './character.ts';
import type { ExpeditionContext } from './context.ts';
import { findRemnant, helpHomesteader, isThankedAtRandom } from './finds.ts';
import { isFortune, stakesOfFortune, takeFortune } from './fortunes.ts';
import { canDelay, canShortcut, delay, shortcut } from './pace.ts';
import { STORY } from './plots/story.ts';
import { completeRescue } from './rescue-scene.ts';
import { amountOf, type Stake } from './stakes.ts';
import { calmingXp, calmThreat, gainOnThreat } from './threat.ts';

export function stakesOf(context: ExpeditionContext, effect: Effect): Stake[] {
  if (isFortune(effect)) return stakesOfFortune(context.trainer, effect);
  switch (effect.is) {
    case 'helped':
      return [
        ...amountOf('rank', RANK.homesteader),
        ...(isThankedAtRandom(context) ? [{ is: 'thanks' } as const] : []),
      ];
    case 'remnant':
      return [{ is: 'remnant' }, ...amountOf('xp', XP.remnant)];
    case 'friend': {
      const company = companyOf(context);
      if (!company) return [];
      const { friend, teaches = null } = company;
      return friend ? [{ is: 'moot', gain: 'friend' }] : [{ is: 'friend', teaches }, ...amountOf('xp', XP.character)];
    }
    case 'delay':
      return canDelay(context) ? amountOf('days', -1) : [];
    case 'shortcut':
      return canShortcut(context) ? amountOf('days', 1) : [{ is: 'moot', gain: 'shortcut' }];
    case 'pit':
    case 'taken':
      return [{ is: 'stuck' }];
    case 'battle':
      return [{ is: 'battle', foe: effect.foe }];
    case 'ending':
      return [];
    case 'showdown':
      return [{ is: 'showdown', rank: RANK.threat }];
    case 'calmed':
      return [...amountOf('rank', RANK.threat), ...amountOf('xp', calmingXp(context))];
    case 'rescued':
      return amountOf('rank', RANK.beacon);
    case 'story':
    case 'folk':
      return effect.says ? [{ is: 'said', says: effect.says, harm: effect.harm === true }] : [];
    case 'wear':
      return [{ is: 'wear', share: context.move.before.rulings.wearShare }];
    case 'soothe':
      return [{ is: 'soothe', again: !!context.expedition.threat?.soothed }];
    case 'next':
      return [{ is: effect.is }];
    default:
      throw new Error(`${effect.is} promises nothing`);
  }
}

/** `helper` is the legamon that earns any XP. An effect that ends the meeting is left to `befall`. */
export function takeEffect(context: ExpeditionContext, effect: Effect, helper: string | null): unknown {
  if (isFortune(effect)) return takeFortune(context.move, context.seat, effect, helper);
  switch (effect.is) {
    case 'helped':
      return helpHomesteader(context);
    case 'remnant':
      return findRemnant(context, helper);
    case 'friend':
      return befriend(context, helper);
    case 'delay':
      return delay(context);
    case 'shortcut':
      return shortcut(context);
    case 'wear':
    case 'soothe':
      return gainOnThreat(context, effect.is);
    case 'calmed':
      return calmThreat(context, helper);
    case 'rescued':
      return completeRescue(context);
    case 'ending':
      return endQuest(context, effect.ending);
    case 'story':
      return STORY.enact?.(context, effect.deed, helper);
    case 'folk':
      return FOLK.enact?.(context, effect.deed, helper);
    default:
      return null;
  }
}
