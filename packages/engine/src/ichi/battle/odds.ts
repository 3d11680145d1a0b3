// Exact odds for whatever a player might do in battle, with what explains them.
import { type Check, chanceOf } from '../check.ts';
import { isAimedAtFoe } from '../content/effects.ts';
import { memberOf } from '../legamon.ts';
import type { PlayerView } from '../view-types.ts';
import { type Blow, chanceOver, clashOdds, evadedOdds, goesBefore, type Landing, meets } from './attack-odds.ts';
import { activeOf, type LegamonAction, otherSide, type SideName, sideOf } from './battle.ts';
import { befriendCheck, mayJoin, successesNeeded } from './befriend.ts';
import { type Throw, throwAt } from './blocks.ts';
import type { BattleAction } from './commands.ts';
import { type Arena, combatantOf, facing, type Weapon } from './matchup.ts';
import { blowOf, comingAt, guardOf } from './reading.ts';
import { runCheck } from './run.ts';

/** The odds of an attack if it is made, with both legamon as they stand. A foe whose choice is unseen is taken to evade. */
export interface AttackOdds extends Landing {
  weapon: Weapon;
  dice: number;
}

export type ActionOdds =
  /** `clash`: it will meet the foe's own attack. `early`: it comes before that attack, or null if that is unseen. */
  | ({ is: 'attack'; clash: boolean; early: boolean | null } & AttackOdds)
  /** What the legamon that comes out would take, from an attack that is plain to see. */
  | ({ is: 'switch' } & AttackOdds)
  | ({ is: 'catch'; chance: number } & Throw)
  /** `joins` is the chance of both making a friend and its joining. */
  | { is: 'befriend'; chance: number; joins: number; check: Check; checks: number }
  /** `chance` is for this one check, and `needed` the successes still to get. */
  | { is: 'run'; chance: number; check: Check; needed: number };

export const catchChance = ({ dice, sides, over }: Throw): number =>
  dice === 1 ? Math.max(0, sides - over) / sides : chanceOver(dice, over);

/** Chances that were summed over every fall of the dice can miss certainty by a rounding. */
const settled = (chance: number): number => (chance > 1 - 1e-9 ? 1 : chance);

function evaded(arena: Arena, blow: Blow): AttackOdds {
  const { weapon, dice } = blow;
  const { hit, damage, faint } = evadedOdds(arena, blow);
  const sure = weapon.kind === 'status' && !weapon.effects.some(isAimedAtFoe);
  return { weapon, dice, hit: sure ? 1 : settled(hit), damage, faint: settled(faint) };
}

function blowOdds(arena: Arena, side: SideName, action: LegamonAction): ActionOdds | null {
  const own = blowOf(arena, ...facing(arena, side), action);
  if (!own) return null;
  const coming = comingAt(arena, side);
  const odds = { is: 'attack', ...evaded(arena, own), clash: false, early: null } as const;
  if (!coming) return odds;
  const early = goesBefore(arena, own, coming);
  const guard = guardOf(arena.battle[otherSide(side)].intent);
  const clash = early ? meets(own, coming, guard) : meets(coming, own, guardOf(action));
  return { ...odds, early, clash, ...(clash && clashOdds(own, coming.dice, early)) };
}

/** The attack that a side's foe is plainly about to make, if it is evaded. */
export function comingOdds(arena: Arena, side: SideName, on = combatantOf(arena, side)): AttackOdds | null {
  const coming = comingAt(arena, side, on);
  return coming && evaded(arena, coming);
}

/** Null outside battle, and for an action that leaves nothing to chance or has no odds to speak of. */
export function actionOdds({ open, own, seat, trainer }: PlayerView, action: BattleAction): ActionOdds | null {
  if (!own.battle) return null;
  const arena = { almanac: open.almanac, rulings: open.rulings, battle: own.battle };
  const { rulings, battle } = arena;
  const side = sideOf(battle, seat);
  switch (action.type) {
    case 'strike':
    case 'useMove':
      return blowOdds(arena, side, action);
    case 'switch': {
      const odds = comingOdds(arena, side, combatantOf(arena, side, memberOf(battle[side].team, action.legamon)));
      return odds && { is: 'switch', ...odds };
    }
    case 'throwBlock': {
      const thrown = throwAt(action.item, activeOf(battle[otherSide(side)]));
      return thrown && { is: 'catch', chance: catchChance(thrown), ...thrown };
    }
    case 'befriend': {
      const check = befriendCheck(arena, trainer);
      const checks = successesNeeded(arena);
      const chance = chanceOf(check) ** checks;
      return {
        is: 'befriend',
        chance,
        joins: mayJoin(battle) ? (chance * (7 - rulings.joinsOn)) / 6 : 0,
        check,
        checks,
      };
    }
    case 'run': {
      const check = runCheck(arena, trainer, action.drop);
      return { is: 'run', chance: chanceOf(check), check, needed: successesNeeded(arena) - battle.runs };
    }
    case 'breather':
    case 'battleItem':
    case 'wait':
      return null;
  }
}
