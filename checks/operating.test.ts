// What an operator is told, and what Docker Compose passes on, against what the server takes.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FLAGS } from '../apps/server/src/commands/command.ts';
import { COMMANDS } from '../apps/server/src/commands/commands.ts';
import { SETTING_NAMES } from '../apps/server/src/settings.ts';

const read = (path) => readFileSync(new URL(`../${path}`, import.meta.url), 'utf8');

test('the tables of docs/operating.md have every setting, flag and command', () => {
  const rows = read('docs/operating.md').match(/^\|.*/gm).join('\n');
  const names = [
    ...SETTING_NAMES,
    ...Object.keys(FLAGS).map((flag) => `--${flag}`),
    ...[...COMMANDS.keys()].map((name) => `monster-trainer ${name}`),
  ];
  expect(names.filter((name) => !new RegExp(`\`${name}[\` ]`).test(rows))).toEqual([]);
});

test('Docker Compose has no password of its own to fall back on', () => {
  expect(read('docker-compose.yml').match(/\$\{\w*PASSWORD../g)).toEqual([expect.stringMatching(/:\?$/)]);
});

test('Docker Compose gives its processes every setting that the image does not fix', () => {
  const compose = read('docker-compose.yml');
  expect(SETTING_NAMES.filter((name) => !compose.includes(`  ${name}:`))).toEqual(['PORT', 'HOST', 'DATA_DIR']);
});

const PAGES = ['README.md', ...readdirSync(new URL('../docs', import.meta.url)).map((name) => `docs/${name}`)];

test.each([
  ['sets a variable, which cmd and PowerShell do otherwise', /^(\w+=|export )/],
  ['goes on to the next line or command, which each does in its own way', /\\$|&&|;/],
  ['has a comment, which zsh and cmd pass to the program', /(^| )#/],
  ['has single quotes, a variable or a ~, which cmd passes as they are', /['$]| ~/],
  ['has a bare --, which PowerShell drops', / -- /],
  ['redirects, which Windows PowerShell does in UTF-16 or not at all', / [<>] /],
])('no command in the docs %s', (_, fault) => {
  const commandsIn = (page) =>
    [...read(page).matchAll(/^ *```sh\n([^`]*)```|`((?:\w+=\S+ )*(?:npm|npx|monster-trainer|docker) [^`]*)`/gm)]
      .flatMap(([, block, inline]) => (block ?? inline).split('\n'))
      .map((line) => [page, line.trim()]);
  const commands = PAGES.filter((page) => page.endsWith('.md')).flatMap(commandsIn);
  expect(commands).toContainEqual(['README.md', expect.stringMatching(/^npm start/)]);
  expect(commands.filter(([, line]) => fault.test(line))).toEqual([]);
});
