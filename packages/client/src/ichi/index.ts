// Joining a campaign of Ichi Plains. It has an entry of its own, so that other pages fetch none of that game.
import type { IchiPlains } from '@monster-trainer/engine/ichi';
import { ichiRoom } from '@monster-trainer/protocol/ichi';
import { Connection } from '../core/connection.ts';
import type { JoinOptions } from '../core/socket.ts';

/** Connects as a spectator, or to the seat or the referee's place that the token already holds. */
export const joinCampaign = (base: string, code: string, joinOptions: JoinOptions): Connection<IchiPlains> =>
  new Connection(base, code, { ...joinOptions }, ichiRoom);
