// The game part of the way through a move. Only what the eye follows is kept up; the move's own state settles the rest.
import type { SeatId } from '@monster-trainer/engine/core';
import { afterBlow, type Battle, type Event, type Game, type Trainer } from '@monster-trainer/engine/trainer';
import { isBattleEvent } from './focus.ts';

const withBattle = (game: Game, battle: Battle): Game => ({
  ...game,
  battles: { ...game.battles, [battle.seat]: battle },
});

function withTrainer(game: Game, seat: SeatId, change: Partial<Trainer>): Game {
  const trainer = game.trainers[seat];
  return trainer ? { ...game, trainers: { ...game.trainers, [seat]: { ...trainer, ...change } } } : game;
}

/** The game while an event is under way: a battle is set up as its Monsters come on. */
export const during = (game: Game, event: Event): Game =>
  event.type === 'battleBegan' ? withBattle(game, event.battle) : game;

export function after(before: Game, event: Event): Game {
  const game = during(before, event);
  if (event.type === 'rankRose') return withTrainer(game, event.seat, { rank: event.rank });
  if (event.type === 'moved') {
    const place = event.path.at(-1);
    return place === undefined ? game : withTrainer(game, event.seat, { place });
  }
  if (!isBattleEvent(event) || event.type === 'battleBegan' || event.type === 'battleEnded') return game;
  const battle = game.battles[event.seat];
  return battle ? withBattle(game, afterBlow(battle, event)) : game;
}
