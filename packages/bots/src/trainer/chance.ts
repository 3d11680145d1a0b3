// The chance of winning a battle, as players are shown it and as the bot weighs it.
import type { SeatId } from '@monster-trainer/engine/core';
import {
  actionOdds,
  type Battle,
  type Fighter,
  type Find,
  findFighter,
  type Game,
  newBattle,
  playerFighter,
  type Rulings,
  trainerOf,
} from '@monster-trainer/engine/trainer';
import { bestPlan } from './plan.ts';

/** The home side's chance from where the battle stands. An Escape or an undecided battle is not a win. */
export function chanceToWin(rulings: Rulings, battle: Battle): number {
  if (battle.home.monster.health === 0) return 0;
  if (battle.away.monster.health === 0) return 1;
  return bestPlan(rulings, battle).chance;
}

/** Before Dashing is contested for the first action. */
export function chanceBetween(rulings: Rulings, home: Fighter, away: Fighter): number {
  const battle = newBattle(home.seat ?? '', 0, home, away);
  // The away side goes first only by winning outright, just as it would have to for an Escape.
  const awayFirst = actionOdds(rulings, battle, 'away', 'escape').chance;
  return (
    (1 - awayFirst) * chanceToWin(rulings, battle) +
    awayFirst * chanceToWin(rulings, { ...battle, first: 'away', next: 'away' })
  );
}

/** The chance that one of a seat's Monsters, with its present wounds, defeats or catches a find. */
export const chanceAgainst = (game: Game, seat: SeatId, monsterId: string, find: Find): number =>
  chanceBetween(game.rulings, playerFighter(trainerOf(game, seat), monsterId), findFighter(find));
