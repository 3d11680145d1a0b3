import type { SeatId } from '@monster-trainer/engine/core';
import type { Player } from '../art/pawn.ts';

/** What a board needs to know of the people at the table. */
export type StagePlayers = Record<SeatId, Player>;

export const playerAt = (players: StagePlayers, seat: SeatId | null): Player | undefined =>
  seat === null ? undefined : players[seat];
