// The shape of the workspace: which part may import which.
import { describe, expect, test } from 'vitest';
import { GAMES, otherGamesIn, resolved } from './games.ts';
import { foldersIn, sourceOf, sourcesIn } from './sources.ts';

const importsOf = (folder, offends) =>
  sourcesIn(folder).flatMap(({ path, imports }) =>
    imports.filter((name) => offends(name, path)).map((name) => `${path}: ${name}`),
  );

test.each([
  ['packages/engine', []],
  ['packages/bots', ['engine']],
  ['packages/protocol', ['engine']],
  ['packages/client', ['protocol', 'engine']],
  ['apps/server', ['client', 'protocol', 'bots', 'engine']],
  ['apps/web', ['client', 'protocol', 'bots', 'engine']],
])('%s imports only itself and %j', (part, allowed) => {
  const offends = (name) => {
    const other = /^@monster-trainer\/(\w+)/.exec(name)?.[1];
    return other ? !allowed.includes(other) : /^(apps|packages|\.\.)\//.test(name) && !name.startsWith(`${part}/`);
  };
  expect(importsOf(`${part}/src`, offends)).toEqual([]);
});

describe('games are plug-ins', () => {
  const REGISTRIES = ['apps/server/src/games.ts', 'apps/web/src/games.ts', 'apps/bench/src/games.ts'];
  /** Here the string is the product's name, which is also its first game's id. */
  const PRODUCT_NAMES = ['apps/server/src/store/postgres.ts: monster-trainer'];
  /** apps/own-bot is a program for one game. */
  const PARTS = [
    ...foldersIn('packages').map((name) => `packages/${name}`),
    ...foldersIn('apps').flatMap((name) => (name === 'own-bot' ? [] : `apps/${name}`)),
  ];
  const isTestRig = (path) => /\/testing(\/|$)|\.fixture\.ts$/.test(path);

  test('the games are found from the engine’s folders', () => {
    expect(GAMES).toContainEqual({ folder: 'ichi', id: 'ichi-plains' });
  });

  test.each(PARTS)('in %s, only a registry names a game, and no game names another', (part) => {
    const found = [...sourcesIn(`${part}/src`), ...(part === 'apps/web' ? [sourceOf('apps/web/vite.config.ts')] : [])]
      .filter(({ path }) => !REGISTRIES.includes(path) && !isTestRig(path))
      .flatMap(otherGamesIn);
    expect(found.filter((mention) => !PRODUCT_NAMES.includes(mention))).toEqual([]);
  });

  // A test rig may use any game, so it would be a way round the rule above.
  test.each(PARTS.filter((part) => part !== 'apps/bench'))('%s imports no test rig', (part) => {
    expect(importsOf(`${part}/src`, (name, path) => isTestRig(resolved(name)) && !isTestRig(path))).toEqual([]);
  });

  test('a game’s subfolders in the web app are of the same few kinds', () => {
    const kinds = foldersIn('apps/web/src/games').flatMap((game) => foldersIn(`apps/web/src/games/${game}`));
    expect([...new Set(kinds)].sort()).toEqual(['art', 'review', 'screens', 'stage', 'words']);
  });

  test.each([
    ['packages/engine/src/core/a.ts', "import { a } from '../ichi/index.ts';"],
    ['packages/engine/src/trainer/a.ts', "export * from '../auction/index.ts';"],
    ['packages/protocol/src/table/a.ts', "import type { A } from '@monster-trainer/engine/ichi/host';"],
    ['packages/client/src/core/a.ts', "import { a } from '@monster-trainer/protocol';"],
    ['packages/bots/src/core/a.ts', "type A = import('@monster-trainer/engine/trainer').Game;"],
    ['apps/server/src/a.ts', "await import('./games/ichi/bots.ts');"],
    ['apps/server/src/a.ts', "const isDefault = ruleset === 'monster-trainer';"],
    ['apps/server/src/games/ichi/a.ts', "import { a } from '@monster-trainer/bots';"],
    ['apps/web/src/a.ts', "import.meta.glob('./games/*/index.ts');"],
    ['apps/web/src/a.ts', "new Worker(new URL('./games/trainer/review/worker.ts', import.meta.url));"],
    ['apps/web/src/a.tsx', '<a href="rules?ichi-plains" />;'],
    ['apps/web/src/stage/a.css', '@import "../games/trainer/stage/a.css";'],
    ['apps/web/src/games/ichi/a.ts', "import '../trainer/a.css';"],
  ])('the check finds a game in %s: %s', (path, text) => {
    expect(otherGamesIn(sourceOf(path, text))).toHaveLength(1);
  });

  test.each([
    ['apps/web/src/a.ts', "import { a } from '@monster-trainer/client/core'; // as in 'ichi-plains'"],
    ['apps/web/src/a.ts', "import { GAMES } from './games.ts'; const PREFIX = 'monster-trainer:';"],
    ['apps/web/src/games/trainer/a.ts', "import { a } from '@monster-trainer/client'; const id = 'monster-trainer';"],
  ])('the check allows in %s: %s', (path, text) => {
    expect(otherGamesIn(sourceOf(path, text))).toEqual([]);
  });
});

test('the engine has no clock, no randomness of its own and no I/O', () => {
  const impure = /Math\.random|Date\.now|new Date\b|\bprocess\.\w|\bfetch\(|'node:/;
  const files = sourcesIn('packages/engine/src').filter(
    ({ path, text }) => !path.includes('/testing/') && impure.test(text),
  );
  expect(files.map(({ path }) => path)).toEqual([]);
});

test('the apps use Colyseus only in the server’s rooms', () => {
  const offends = (name, path) => /^@?colyseus/.test(name) && !/\/(rooms|testing)\//.test(path);
  expect(['apps/server/src', 'apps/web/src'].flatMap((folder) => importsOf(folder, offends))).toEqual([]);
});
