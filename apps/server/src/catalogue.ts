// The games that this server hosts. Past this file, the server knows them only by their shared contract.
import { type Bot, normalBot } from '@monster-trainer/bots';
import type { Ruleset, Shapes } from '@monster-trainer/engine/core';
import { monsterTrainer, PRESETS } from '@monster-trainer/engine/trainer';
import {
  type GameRequests,
  type RecordMirror,
  type Request,
  type RoomView,
  requestFor,
  trainerRequests,
  trainerRoom,
} from '@monster-trainer/protocol';
import type { ZodType } from 'zod';

export interface GameParts<G extends Shapes> {
  ruleset: Ruleset<G>;
  bot: Bot<G>;
  defaults: G['options'];
  requests: GameRequests<G['options'], G['command'], G['order']>;
  mirror: RecordMirror<RoomView<G>>;
}

export interface HostedGame extends GameParts<Shapes> {
  request: ZodType<Request<Shapes>>;
}

export type Catalogue = ReadonlyMap<string, HostedGame>;

/** Checks that a game's parts agree with one another, and then forgets its types. */
export function hosted<G extends Shapes>(parts: GameParts<G>): [string, HostedGame] {
  return [parts.ruleset.id, { ...parts, request: requestFor(parts.requests) } as unknown as HostedGame];
}

export const CATALOGUE: Catalogue = new Map([
  hosted({
    ruleset: monsterTrainer,
    bot: normalBot,
    defaults: PRESETS.classic,
    requests: trainerRequests,
    mirror: trainerRoom,
  }),
]);
