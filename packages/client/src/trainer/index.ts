// The package's main entry: all that the games share, and joining a table of Monster Trainer.
import type { MonsterTrainer } from '@monster-trainer/engine/trainer';
import { trainerRoom } from '@monster-trainer/protocol';
import { Connection } from '../core/connection.ts';
import type { JoinOptions } from '../core/socket.ts';

export * from '../core/index.ts';

/** Connects as a spectator, or to the seat that the token already holds. */
export const joinTable = (base: string, code: string, joinOptions: JoinOptions): Connection<MonsterTrainer> =>
  new Connection(base, code, { ...joinOptions }, trainerRoom);
