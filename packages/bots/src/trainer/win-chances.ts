// Each player's chance of winning the game, from a position.
import type { SeatId } from '@monster-trainer/engine/core';
import type { Game } from '@monster-trainer/engine/trainer';

/** For every seat that plays or has played. The chances sum to 1, and a seat that resigned has none. */
export function winChances(game: Game): Record<SeatId, number> {
  const seats = [...new Set([...game.order, ...Object.keys(game.trainers)])];
  const contenders = game.phase === 'over' ? game.winners : game.order;
  const weights = seats.map((seat) =>
    contenders.includes(seat) ? Math.exp(game.phase === 'over' ? 0 : (game.trainers[seat]?.rank ?? 1) / 2) : 0,
  );
  const total = weights.reduce((sum, weight) => sum + weight, 0) || 1;
  return Object.fromEntries(seats.map((seat, index) => [seat, (weights[index] ?? 0) / total]));
}
