// What an operator is told, and what Docker Compose passes on, against what the server takes.
import { readFileSync } from 'node:fs';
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
