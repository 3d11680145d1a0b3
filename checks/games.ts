// Which games there are, and which of them a file belongs to or mentions.
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { foldersIn, fromRoot, ROOT, type Source } from './sources.ts';

const ENGINE = 'packages/engine/src/';

const packageAt = (folder: string) => JSON.parse(readFileSync(new URL(`${folder}/package.json`, ROOT), 'utf8'));

/** The id of the ruleset that a folder of the engine exports, if it exports one. */
async function rulesetIdIn(folder: string): Promise<string | undefined> {
  const url = new URL(`${ENGINE}${folder}/`, ROOT);
  for (const name of readdirSync(url).filter((name) => /^[\w-]+\.ts$/.test(name))) {
    const exported = Object.values(await import(new URL(name, url).href)).map((value) => Object(value));
    const ruleset = exported.find(({ id, waitingOn }) => id && waitingOn);
    if (ruleset) return ruleset.id;
  }
}

/** Every folder of the engine but these is a game. */
const NOT_GAMES = ['core', 'testing'];

export const GAMES = await Promise.all(
  foldersIn(ENGINE)
    .filter((folder) => !NOT_GAMES.includes(folder))
    .map(async (folder) => {
      const id = await rulesetIdIn(folder);
      if (!id) throw new Error(`${ENGINE}${folder} exports no ruleset`);
      return { folder, id };
    }),
);

/** The file that an import of a workspace package leads to, by that package's `exports`. Other names are left alone. */
export function resolved(name: string): string {
  const [, part, subpath = ''] = /^@monster-trainer\/(\w+)(\/.+)?$/.exec(name) ?? [];
  if (!part) return name;
  const { exports } = packageAt(`packages/${part}`);
  return posix.join('packages', part, exports[`.${subpath}`] ?? exports['./*'].replace('/*', subpath));
}

/** The folder of the game that a path lies in. Under an app's games/, any folder counts. */
export function gameOf(path: string): string | undefined {
  const inApp = /^apps\/[\w-]+\/src\/games\/([^/]*)/.exec(path)?.[1];
  if (inApp !== undefined) return inApp || 'any game';
  const inPackage = /^packages\/\w+\/src\/(\w+)/.exec(path)?.[1];
  return GAMES.find(({ folder }) => folder === inPackage)?.folder;
}

const PRODUCT: string = packageAt('.').name;

/** The product has the name of its first game, so only a string that is nothing else counts as that game's id. */
const holdsId = (text: string, id: string): boolean =>
  id === PRODUCT ? text === id || text.endsWith(`?${id}`) : text.includes(id);

/**
 * How a file mentions games other than its own. Every string is tried as a path, which covers a worker's address and
 * a glob as well as each kind of import.
 */
export function otherGamesIn({ path, strings }: Source): string[] {
  const own = gameOf(path);
  return [...new Set(strings)]
    .filter((text) => {
      const target = gameOf(resolved(fromRoot(text, path)));
      return (target && target !== own) || GAMES.some(({ folder, id }) => folder !== own && holdsId(text, id));
    })
    .map((text) => `${path}: ${text}`);
}
