// A seat as its player's controls see it: the present state, which the stage may lag behind, and the way to act on it.
import type { SeatId } from '@monster-trainer/engine/core';
import { type Command, type Game, monsterTrainer, type Play, waitingOn } from '@monster-trainer/engine/trainer';

export interface PlayerSeat {
  game: Game;
  seat: SeatId;
  /** The move that the seat has chosen in a duel, until the other side has chosen too. */
  sealed: Play | null;
  /** Changes with every command that the seat plays. */
  decision: number;
  /** Whether the game is paused, or a bot is covering. */
  held: boolean;
  /** Whether a command is on its way. */
  sending: boolean;
  /** The last move that the player made, and not a bot for them. */
  lastMove: number;
  /** When a bot will decide instead, and the clock that tells. */
  timer?: { endsAt: number; now(): number };
  /** Resolves with whether it went through. */
  play(command: Command): Promise<boolean>;
}

export const owesDecision = ({ game, seat, held }: PlayerSeat): boolean =>
  !held && waitingOn(game).includes(seat) && !monsterTrainer.delegated(game).includes(seat);
