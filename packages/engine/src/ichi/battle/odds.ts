// Exact odds for whatever a player might do in battle, with what explains them.
import { type Check, chanceOf } from '../check.ts';
import { entryOf, type MoveId, type Status, type Type } from '../content/almanac.ts';
import type { PlayerView } from '../view-types.ts';
import { type AttackOdds, attackOdds, chanceOver, statusChance } from './attack-odds.ts';
import { activeOf, otherSide, type SideName, sideOf } from './battle.ts';
import { befriendCheck, mayJoin, successesNeeded } from './befriend.ts';
import { type Throw, throwAt } from './blocks.ts';
import type { BattleAction, Modifier } from './commands.ts';
import { type Arena, armouryOf, combatantOf, type Stance } from './matchup.ts';
import { runCheck } from './run.ts';

export type ActionOdds =
  | ({ is: 'attack'; element: Type; against: Stance['is']; modifiers: Modifier[] } & Omit<AttackOdds, 'stance'>)
  | { is: 'status'; status: Status; chance: number }
  | ({ is: 'catch'; chance: number } & Throw)
  /** `joins` is the chance of both making a friend and its joining. */
  | { is: 'befriend'; chance: number; joins: number; check: Check; checks: number }
  /** `chance` is for this one check, and `needed` the successes still to get. */
  | { is: 'run'; chance: number; check: Check; needed: number };

export const catchChance = ({ dice, sides, over }: Throw): number =>
  dice === 1 ? Math.max(0, sides - over) / sides : chanceOver(dice, over);

function blowOdds(arena: Arena, side: SideName, move: MoveId | null, dice: number, pull: boolean): ActionOdds | null {
  const entry = move === null ? null : entryOf(arena.almanac.moves, move);
  const on = combatantOf(arena, otherSide(side));
  if (entry?.kind === 'weather') return null;
  if (entry?.kind === 'status') return { is: 'status', status: entry.status, chance: statusChance(arena.rulings, on) };
  const weapon = armouryOf(arena, side)(move);
  const { stance, ...odds } = attackOdds(arena.rulings, combatantOf(arena, side), on, { weapon, dice, pull });
  return { is: 'attack', element: weapon.element, against: stance.is, modifiers: weapon.modifiers, ...odds };
}

/** Null outside battle, and for an action that leaves nothing to chance or has no odds to speak of. */
export function actionOdds({ open, own, seat, trainer }: PlayerView, action: BattleAction): ActionOdds | null {
  if (!own.battle) return null;
  const arena = { almanac: open.almanac, rulings: open.rulings, battle: own.battle };
  const { rulings, battle } = arena;
  const side = sideOf(battle, seat);
  switch (action.type) {
    case 'strike':
      return blowOdds(arena, side, null, action.dice, action.pull);
    case 'useMove':
      return blowOdds(arena, side, action.move, action.dice, false);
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
    case 'switch':
    case 'wait':
      return null;
  }
}
