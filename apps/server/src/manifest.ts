// What a game gives the server. Shared code knows a game only through this.

import type { Ruleset, Shapes, UpgradeChain } from '@monster-trainer/engine/core';
import { type GameRequests, type Request, type RoomMirror, requestFor } from '@monster-trainer/protocol/table';
import type { ZodType } from 'zod';
import type { Bulletins } from './alerts/group/bulletins.ts';
import type { Occasions } from './alerts/occasion.ts';
import type { GameBots } from './bots/roles.ts';
import type { SpeciesMet } from './results/met.ts';
import type { SeatResults } from './results/result.ts';
import type { LoadedPack } from './table/table.ts';
import type { Writing } from './threads/access.ts';

/** `pictures` are the files in a pack, each with its line. The pack names one by `pictureIdOf` its bytes. */
export type PackReading =
  { pack: LoadedPack; pictures: { line: number; bytes: Uint8Array }[] } | { problems: string[] };

export interface GameManifest<G extends Shapes> {
  title: string;
  /** It also says whether the game has a referee, plays by post, and runs while nobody is at the table. */
  ruleset: Ruleset<G>;
  bots: GameBots<G>;
  defaults: G['options'];
  requests: GameRequests<G['options'], G['command'], G['order']>;
  /** The room's schema, with the game's chain of upgrades. */
  mirror: RoomMirror<G>;
  /** For a game whose saves need steps that no browser may load. It stands in for the mirror's chain. */
  upgrades?: UpgradeChain;
  /** For a game whose chat is lasting threads, with letters and notes: the threads that it adds to those. */
  writing?: Writing<G>;
  /** When its players are sent an alert. */
  occasions?: Occasions<G>;
  /** What a group's chat is told of it, besides its invitation and its end. */
  bulletins?: Bulletins<G>;
  /** How each seat finished. Without it, a result has only winners and losers. */
  results?: SeatResults<G>;
  /** The ids of the species that a profile can meet without any pack, in the order to show them. */
  species?: string[];
  /** Those that a seat has met. */
  met?: SpeciesMet<G>;
  /** For a game with a builder: the command as a profile keeps it, or null if it is no build. */
  favourite?(command: G['command']): G['command'] | null;
  /** For a game that takes content packs: the most bytes that one may be, and how it is read. */
  packs?: { bytes: number; readPack(bytes: Uint8Array): PackReading };
}

export interface HostedGame extends GameManifest<Shapes> {
  /** Parses any request to a table of this game. */
  request: ZodType<Request<Shapes>>;
}

/** Checks that the parts of a manifest have the same game's types, and then erases those types. */
export const defineGame = <G extends Shapes>(manifest: GameManifest<G>): HostedGame =>
  ({ ...manifest, request: requestFor(manifest.requests) }) as unknown as HostedGame;
