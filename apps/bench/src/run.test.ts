import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { readFlags } from './flags.ts';
import { SCENARIOS } from './games.ts';
import { Programs } from './programs.ts';
import { markdownOf, withSection } from './report.ts';
import { run } from './run.ts';

const NAMES = Object.keys(SCENARIOS);

const TINY = {
  games: 1,
  most: 30,
  rounds: 1,
  tables: 2,
  peers: { moves: 20, pacedMoves: 2, warmUps: 0 },
  traffic: { tables: 1, moves: 20, warmUps: 0 },
  crowd: { few: 1, many: 2, everyMs: 5, warmUp: 2, stagger: 1, moves: 2, flushMs: 1 },
  audience: { spectators: 3, everyMs: 2 },
  thinking: { botTables: 1, botsEach: 2, everyMs: 5, warmUp: 1, moves: 2 },
  reading: { players: 2, months: 0, requests: 2, abandonMs: 5, everyMs: 5, warmUp: 1, moves: 2 },
  replay: { players: 2, months: 0, settleMs: 0 },
  club: { games: 2, visits: 1 },
  thread: { players: 2, posts: 4, visits: 1 },
  archive: { few: 10, many: 20, tables: 1, moves: 4 },
  campaign: { players: 2, years: [0, 0], wakes: 1 },
  reducers: { seconds: 0.01, warmUpSeconds: 0.01 },
};

test('every scenario plays its games to where the engine took them, and has a place in the page', async ({
  onTestFinished,
}) => {
  const programs = new Programs();
  onTestFinished(() => programs.removeFolders());
  let page = readFileSync(new URL('../../../docs/performance.md', import.meta.url), 'utf8');
  const all = {};
  // As on a machine with only Node. The browser tests run `page`.
  vi.stubEnv('PATH', '').stubEnv('CHROMIUM', undefined);
  onTestFinished(() => vi.unstubAllEnvs());
  const unmeasured = {};
  for await (const [name, findings] of run(NAMES, programs, TINY)) {
    if (findings instanceof Error) {
      unmeasured[name] = findings.message;
      continue;
    }
    const markdown = markdownOf(findings);
    expect(markdown).not.toMatch(/NaN|∞|undefined/);
    page = withSection(page, name, markdown);
    expect(page).toContain(`<!-- ${name} -->\n${markdown}\n<!-- /${name} -->`);
    Object.assign(all, findings.figures);
  }
  expect(unmeasured).toEqual({ page: expect.stringMatching(/^Chromium is needed: install it/) });
  const both = { ours: expect.any(Number), boardgameio: expect.any(Number) };
  expect(all).toMatchObject({ movesPerCpuSecond: both, bytesPerMove: both });
  expect(all.bytesPerMove.ours).toBeLessThan(all.bytesPerMove.boardgameio);
}, 120_000);

test('scenarios are chosen by name, however they are typed, and run in their own order', () => {
  expect(readFlags([]).names).toEqual(NAMES);
  expect(readFlags(['--only', 'Crowd, peers', '--only=engine']).names).toEqual(['peers', 'engine', 'crowd']);
  expect(() => readFlags(['--only', 'peer'])).toThrow('not "peer"');
  expect(() => readFlags(['--only', ''])).toThrow('not ""');
});
