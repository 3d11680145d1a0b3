import type { SeatId } from '@monster-trainer/engine/core';
import {
  actionOdds,
  type Battle,
  type Find,
  findFighter,
  type Game,
  newBattle,
  playerFighter,
  type Rulings,
  trainerOf,
} from '@monster-trainer/engine/trainer';

export function chanceToWin(rulings: Rulings, battle: Battle): number {
  const own = (actionOdds(rulings, battle, 'home', 'attack').effect * battle.home.monster.health + 0.01) ** 2;
  const foe = (actionOdds(rulings, battle, 'away', 'attack').effect * battle.away.monster.health + 0.01) ** 2;
  return own / (own + foe);
}

export function chanceAgainst(game: Game, seat: SeatId, monsterId: string, find: Find): number {
  const trainer = trainerOf(game, seat);
  return chanceToWin(
    game.rulings,
    newBattle(seat, trainer.place, playerFighter(trainer, monsterId), findFighter(find)),
  );
}
