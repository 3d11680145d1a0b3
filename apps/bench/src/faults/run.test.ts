import { afterAll, expect, test } from 'vitest';
import { bundleServer } from '../../../server/testing/child.ts';
import { audit } from './audit.ts';
import { runFaults, TABLES } from './run.ts';

const PATIENCE_MS = 240_000;
const bundle = await bundleServer();
afterAll(() => bundle.remove());

const evidence = [];
let run: ReturnType<typeof runFaults> | undefined;
function shortRun() {
  run ??= runFaults(bundle, { kills: 5, seed: 1 }, (game) => evidence.push(game));
  return run;
}

test(
  'through kills and cut sockets no move is lost or doubled, no roll changes, and every game finishes',
  async () => {
    const report = await shortRun();
    expect(report).toMatchObject({ kills: 5, faults: [] });
    expect(report.games).toBeGreaterThanOrEqual(TABLES);
    expect(new Set(evidence.map(({ frames }) => frames[0].table.options.pace)).size).toBe(2);
    for (const count of ['killsMidRequest', 'cuts', 'acknowledged', 'rolls']) expect(report[count]).toBeGreaterThan(0);
  },
  PATIENCE_MS,
);

const DEAL = 5;
test.each([
  ['lost', 'an acknowledged move is not stored', ({ stored }) => Object.assign(stored[1], { act: null })],
  ['doubled', 'a request is stored twice', ({ stored }) => stored.push({ ...stored[3], number: stored.length })],
  ['changed', 'an event differs from the one seen', ({ frames }) => frames[DEAL].events.pop()],
  ['changed', 'a table differs from the one seen', ({ frames }) => Object.assign(frames[0].table, { paused: true })],
  ['unfair', 'a roll is not what the secret gives', ({ frames }) => frames[DEAL].rolls[0].faces[0]++],
  [
    'unfinished',
    'a game never reveals its secret',
    ({ frames }) => Object.assign(frames.at(-1).table, { secret: null }),
  ],
])(
  'the audit reports %s when %s',
  async (kind, _, tamper) => {
    await shortRun();
    const tampered = structuredClone(evidence[0]);
    tamper(tampered);
    expect(audit(tampered).map((fault) => fault.kind)).toContain(kind);
  },
  PATIENCE_MS,
);

test(
  'the run fails on a disk that loses writes',
  async () => {
    const { faults } = await runFaults(bundle, { kills: 1, seed: 1, loseWrites: true });
    expect(faults.map(({ kind }) => kind)).toContain('lost');
  },
  PATIENCE_MS,
);
