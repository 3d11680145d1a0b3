// The shape of the workspace: which part may import which.
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

const ROOT = new URL('../', import.meta.url);

/** The source files of a folder, each with what it imports. A relative import is given from the root. */
function sourcesIn(folder) {
  const files = readdirSync(new URL(folder, ROOT), { recursive: true })
    .map((name) => posix.join(folder, name.replaceAll('\\', '/')))
    .filter((path) => /\.tsx?$/.test(path) && !path.endsWith('.test.ts'));
  expect(files.length).toBeGreaterThan(0);
  return files.map((path) => {
    const text = readFileSync(new URL(path, ROOT), 'utf8');
    const names = [...text.matchAll(/(?:from |import |import\()'([^']+)'/g)].map(([, name]) => name);
    return { path, text, imports: names.map((name) => (name.startsWith('.') ? posix.join(path, '..', name) : name)) };
  });
}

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

test('the engine’s core knows no game, and no game knows another', () => {
  const partOf = (path) => /^packages\/engine\/src\/(\w+)/.exec(path)?.[1];
  const offends = (name, path) =>
    partOf(path) !== 'testing' && ![undefined, 'core', 'testing', partOf(path)].includes(partOf(name));
  expect(importsOf('packages/engine/src', offends)).toEqual([]);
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
