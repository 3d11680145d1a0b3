// The games that this server hosts. Past this file, the server knows them only by their shared contract.
import type { Ruleset, Shapes } from '@monster-trainer/engine/core';
import { DEFAULT_OPTIONS } from '@monster-trainer/engine/ichi';
import { ichiPlains, PACK_BYTES, readPack } from '@monster-trainer/engine/ichi/host';
import { monsterTrainer, PRESETS } from '@monster-trainer/engine/trainer';
import {
  type GameRequests,
  type Request,
  type RoomMirror,
  requestFor,
  trainerRequests,
  trainerRoom,
} from '@monster-trainer/protocol';
import { ichiRequests, ichiRoom } from '@monster-trainer/protocol/ichi';
import type { ZodType } from 'zod';
import type { Occasions } from './alerts/occasion.ts';
import { MINDS, type Minds } from './bots/minds.ts';
import { campaignOccasions } from './games/ichi/occasions.ts';
import { trainerOccasions } from './games/trainer/occasions.ts';
import type { LoadedPack } from './table/table.ts';

export interface GameParts<G extends Shapes> {
  title: string;
  ruleset: Ruleset<G>;
  minds: Minds<G>;
  defaults: G['options'];
  requests: GameRequests<G['options'], G['command'], G['order']>;
  mirror: RoomMirror<G>;
  /** When its players are worth an alert. */
  occasions?: Occasions<G>;
  /** For a game that takes content packs: the most bytes that one may be, and how it is read. */
  packs?: { bytes: number; readPack(bytes: Uint8Array): LoadedPack | { problems: string[] } };
}

export interface HostedGame extends GameParts<Shapes> {
  request: ZodType<Request<Shapes>>;
}

export type GameRegistry = ReadonlyMap<string, HostedGame>;

/** Checks that a game's parts agree with one another, and then forgets its types. */
export function hosted<G extends Shapes>(parts: GameParts<G>): [string, HostedGame] {
  return [parts.ruleset.id, { ...parts, request: requestFor(parts.requests) } as unknown as HostedGame];
}

function readCampaignPack(bytes: Uint8Array): LoadedPack | { problems: string[] } {
  const read = readPack(bytes);
  if ('problems' in read) return read;
  const { name, species, moves, encounters } = read.pack;
  const count = (table: object) => Object.keys(table).length;
  return {
    content: read.pack,
    summary: { name, species: count(species), moves: count(moves), encounters: count(encounters) },
  };
}

export const GAMES: GameRegistry = new Map([
  hosted({
    title: 'Monster Trainer',
    ruleset: monsterTrainer,
    minds: MINDS['monster-trainer'],
    defaults: PRESETS.classic,
    requests: trainerRequests,
    mirror: trainerRoom,
    occasions: trainerOccasions,
  }),
  hosted({
    title: 'Ichi Plains',
    ruleset: ichiPlains,
    minds: MINDS['ichi-plains'],
    defaults: DEFAULT_OPTIONS,
    requests: ichiRequests,
    mirror: ichiRoom,
    packs: { bytes: PACK_BYTES, readPack: readCampaignPack },
    occasions: campaignOccasions,
  }),
]);
