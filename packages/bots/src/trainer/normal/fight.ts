// Choosing a battle action.
import {
  actionOdds,
  type Battle,
  type BattleAction,
  isLastCapture,
  otherSide,
  type Rulings,
} from '@monster-trainer/engine/trainer';
import { plannedAction } from './forecast.ts';
import { bestPlan } from './plan.ts';
import { attackOf, captureInstead } from './race.ts';

/** Below this chance of winning, the Health that an Escape saves is worth more. */
const HOPELESS = 0.02;
const LEAST_ESCAPE = 0.2;

/** A duel as its defender sees it, since forecasts are for the home side. */
const mirrored = (battle: Battle): Battle => ({
  ...battle,
  home: battle.away,
  away: battle.home,
  first: otherSide(battle.first),
  next: otherSide(battle.next),
  advantage: battle.advantage && otherSide(battle.advantage),
});

/** The action for whichever player is next. */
export function battleAction(rulings: Rulings, present: Battle): BattleAction {
  // The last Capture roll costs nothing, and the ranch buys whatever is not wanted.
  if (isLastCapture(present)) return 'capture';
  const battle = present.next === 'home' ? present : mirrored(present);
  const { plan, chance } = bestPlan(rulings, battle);
  const action = plannedAction(battle, plan);
  // A duel's defender keeps no wounds, and so has nothing to run from.
  const flees = present.next === 'home' && chance < HOPELESS;
  if (flees && actionOdds(rulings, battle, 'home', 'escape').chance >= LEAST_ESCAPE) return 'escape';
  if (action !== 'attack' || battle.kind !== 'wild') return action;
  return captureInstead(rulings, battle, attackOf(rulings, battle, 'home')) > 0 ? 'capture' : 'attack';
}
