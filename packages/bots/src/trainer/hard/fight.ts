// Choosing a battle action from the solver's answers.
import { type Battle, type BattleAction, type Game, isLastCapture } from '@monster-trainer/engine/trainer';
import { bestOf } from '../../core/best.ts';
import { quickSolverFor } from '../solver/solved.ts';
import { stakesOf } from './battles.ts';

/** An Attack ends things sooner, so anything else has to be better by more than rounding. */
const LEAST_GAIN = 0.0005;
/** It runs only from a battle that is worth less than this, however much Health it could save. */
const HOPELESS = 0.04;

/** How much better than an Attack each open action is, for whoever is next. A win is worth 1. */
export function actionGains(game: Game, battle: Battle): [BattleAction, number][] {
  const worths = quickSolverFor(game.rulings, battle, stakesOf(game, battle)).worths(battle);
  const attack = worths[0]?.[1] ?? 0;
  const hopeless = worths.every(([action, worth]) => action === 'escape' || worth < HOPELESS);
  return worths
    .filter(([action]) => action !== 'escape' || hopeless)
    .map(([action, worth]) => [action, battle.next === 'home' ? worth - attack : attack - worth]);
}

export function fighting(game: Game, battle: Battle): BattleAction {
  // The last Capture roll costs nothing, and the ranch buys whatever is not wanted.
  if (isLastCapture(battle)) return 'capture';
  return bestOf(actionGains(game, battle), ([action, gain]) => (action === 'attack' ? LEAST_GAIN : gain)).item[0];
}
