// The command line as people type it, run as a program.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import manifest from '../../../../package.json' with { type: 'json' };
import { bundleServer } from '../../testing/child.ts';
import { COMMANDS } from './commands.ts';

const folder = mkdtempSync(join(tmpdir(), 'monster-trainer-'));
const bundle = await bundleServer();

afterAll(() => {
  bundle.remove();
  rmSync(folder, { recursive: true });
});

const run = (line, env = {}) =>
  new Promise((resolve) => {
    const options = { cwd: folder, env: { HOST: '127.0.0.1', ...env }, timeout: 50_000 };
    execFile(process.execPath, [bundle.file, ...line.split(' ')], options, (error, out, said) =>
      resolve({ code: error ? error.code : 0, out, said }),
    );
  });

test('--help names every command and flag, whatever the settings are, and makes no file', async () => {
  const { code, out } = await run('--help', { PORT: 'eighty' });
  expect(code).toBe(0);
  for (const word of [...COMMANDS.keys(), '--port', '--data-dir']) expect(out).toContain(`\n  ${word} `);
  expect(readdirSync(folder)).toEqual([]);
});

test.each([
  ['-v', `${manifest.version}\n`],
  ['Verify -h', '--hash HASH'],
  ['help backup', 'Usage: monster-trainer backup FILE'],
])('%s prints %j', async (line, words) => {
  expect(await run(line)).toEqual({ code: 0, out: expect.stringContaining(words), said: '' });
});

test.each([
  ['--prot 3000', 'There is no flag --prot. See --help.'],
  ['3000', 'There is no command "3000". See --help.'],
  ['--port', '--port needs a value, as in --port PORT. See --help.'],
  ['--port --data-dir games', '--port needs a value, as in --port PORT. See --help.'],
  ['--port=eighty', '--port=eighty: expected a whole number from 0 to 65535'],
  ['backup', 'Usage: monster-trainer backup FILE [FLAGS]'],
  ['reissue CFHKLM Ada Lovelace', 'Usage: monster-trainer reissue CODE [PLACE] [FLAGS]'],
  ['reissue Ada', '"Ada" is not a game\'s code or its invite link.'],
  ['--settings /none', '--settings /none: it cannot be read (ENOENT)'],
  ['backup copy --port 1', 'backup has no flag --port. See --help.'],
])('%s is refused with: %s', async (line, said) => {
  expect(await run(line)).toEqual({ code: 1, out: '', said: `${said}\n` });
});

test('a flag overrides its setting, and a busy port is told in one line', async () => {
  const other = createServer().listen(0, '127.0.0.1');
  await once(other, 'listening');
  const { port } = other.address();
  const result = await run(`--port ${port} --data-dir busy`, { PORT: 'eighty' }).finally(() => other.close());
  const said = `Cannot listen on port ${port}: another program is using it; set PORT or --port to a free one\n`;
  expect(result).toEqual({ code: 1, out: '', said });
});

test.each([
  ['in UTF-8', Buffer.from('# Ours\n\nPORT=bad\ndata_dir = "our #1"'), 'no games in .*our #1\\.'],
  ['in UTF-16', Buffer.from('\ufeffDATA_DIR=ours\r\nPORT=bad\r\n', 'utf16le'), 'no games in .*ours\\.'],
  ['with a mistyped name', '\ufeff\nPROT=1', 'line 2: there is no setting PROT\n$'],
  ['with a stray line', 'postgres://a:secret@host', 'line 1: expected NAME=value\n$'],
])('a file of settings %s is read, over the environment and under the flags', async (_, text, said) => {
  writeFileSync(join(folder, 'settings.txt'), text);
  const result = await run('reissue CFHKLM --settings settings.txt --port 1', { DATA_DIR: 'theirs' });
  expect(result).toMatchObject({ code: 1, said: expect.stringMatching(said) });
});

test('a site in PostgreSQL is not backed up from its old folder', async () => {
  const { code, said } = await run('backup copy', { DATABASE_URL: 'postgres://127.0.0.1/games' });
  expect([code, said]).toEqual([1, expect.stringContaining('pg_dump')]);
});

test('a flag that npm kept for itself is pointed out', async () => {
  expect((await run('--version', { npm_config_data_dir: 'games' })).said).toContain('npm kept --data-dir');
});
