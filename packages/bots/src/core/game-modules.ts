// The simulator and the balance report find each game's part of them by its folder, so they keep no list of games.
import { existsSync, readdirSync } from 'node:fs';

const SOURCE = new URL('../', import.meta.url);

/** Imports the file of this name from every folder beside `core/` that has one. */
export function importFromGames<Module>(file: string): Promise<Module[]> {
  const urls = readdirSync(SOURCE)
    .sort()
    .map((folder) => new URL(`${folder}/${file}`, SOURCE))
    .filter((url) => existsSync(url));
  return Promise.all(urls.map((url) => import(url.href)));
}
