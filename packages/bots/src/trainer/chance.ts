// The chance of winning a battle, as players are shown it. It comes from the solver that the Hard bot fights by.
import type { SeatId } from '@monster-trainer/engine/core';
import {
  type Battle,
  type Fighter,
  type Find,
  findFighter,
  type Game,
  playerFighter,
  type Rulings,
  trainerOf,
} from '@monster-trainer/engine/trainer';
import { beforeInitiative, supposedBattle } from './initiative.ts';
import { solverFor } from './solver/solved.ts';
import { THE_WIN_ALONE } from './solver/solver.ts';

/** The home side's chance from where the battle stands, if it plays to win. An Escape or an undecided battle is no win. */
export function chanceToWin(rulings: Rulings, battle: Battle): number {
  if (battle.home.monster.health === 0) return 0;
  if (battle.away.monster.health === 0) return 1;
  return Math.min(1, Math.max(0, solverFor(rulings, battle, THE_WIN_ALONE, rulings.lastBattleRound).worth(battle)));
}

/** The home side's chance, before the roll for who acts first. */
export const chanceBetween = (rulings: Rulings, home: Fighter, away: Fighter): number =>
  beforeInitiative(rulings, supposedBattle(home, away), (battle) => chanceToWin(rulings, battle));

/** The chance that one of a seat's Monsters, with its present wounds, defeats or catches a find. */
export const chanceAgainst = (game: Game, seat: SeatId, monsterId: string, find: Find): number =>
  chanceBetween(game.rulings, playerFighter(trainerOf(game, seat), monsterId), findFighter(find));
