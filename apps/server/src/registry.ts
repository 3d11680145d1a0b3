// Loading the games that games.ts lists.
import type { Shapes } from '@monster-trainer/engine/core';
import type { GameBots } from './bots/roles.ts';
import { GAMES } from './games.ts';
import type { HostedGame } from './manifest.ts';

/** The bots are imported apart from the manifest, so that a bot's thread loads no schema, parser or server code. */
export interface GameEntry {
  manifest(): Promise<{ game: HostedGame }>;
  bots(): Promise<{ bots: GameBots<Shapes> }>;
}

/** By the id of the ruleset, in the order listed. */
export type GameRegistry = ReadonlyMap<string, HostedGame>;

export async function loadRegistry(entries = GAMES): Promise<GameRegistry> {
  const loading = Object.entries(entries).map(async ([id, entry]) => {
    const { game } = await entry.manifest();
    if (game.ruleset.id !== id) throw new Error(`The game listed as ${id} has the ruleset ${game.ruleset.id}`);
    return [id, game] as const;
  });
  return new Map(await Promise.all(loading));
}

/** The game with that id, or the first one listed if no id is given. */
export function gameOrDefault(registry: GameRegistry, id: string | undefined): HostedGame | undefined {
  const [first] = registry.values();
  return id === undefined ? first : registry.get(id);
}
