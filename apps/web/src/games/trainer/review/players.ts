import type { MonsterTrainer } from '@monster-trainer/engine/trainer';
import type { ReplayFrame } from '@monster-trainer/protocol/table';
import type { ReviewedPlayer } from '../../../table/review/review.ts';

/** Everyone who took part in a game, as they were at its last frame. */
export function playersIn(frames: ReplayFrame<MonsterTrainer>[]): ReviewedPlayer[] {
  const { game, seats = {} } = frames.at(-1)?.table ?? {};
  if (!game) return [];
  return Object.entries(seats).flatMap(([seat, { name, counter }]) =>
    game.trainers[seat] || game.order.includes(seat) ? [{ seat, name, counter, won: game.winners.includes(seat) }] : [],
  );
}
