import type { Counter, SeatId } from '@monster-trainer/engine/core';

/** What a board needs to know of the people at the table. */
export type StagePlayers = Record<SeatId, { name: string; counter: Counter }>;

export const counterOf = (players: StagePlayers, seat: SeatId | null): Counter | undefined =>
  seat === null ? undefined : players[seat]?.counter;
