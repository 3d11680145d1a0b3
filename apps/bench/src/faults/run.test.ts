import { afterAll, expect, test } from 'vitest';
import { bundleServer } from '../../../server/testing/child.ts';
import { audit } from './audit.ts';
import { auditChats } from './chats.ts';
import { auditClub } from './club.ts';
import { runFaults, TABLES } from './run.ts';

const PATIENCE_MS = 240_000;
const bundle = await bundleServer();
afterAll(() => bundle.remove());

const evidence = [];
const clubs = [];
const chats = [];
let run: ReturnType<typeof runFaults> | undefined;
function shortRun() {
  run ??= runFaults(
    bundle,
    { kills: 5, seed: 1 },
    { game: (game) => evidence.push(game), club: (club) => clubs.push(club), chats: (posts) => chats.push(posts) },
  );
  return run;
}

test(
  'through kills and cut sockets no move is lost or doubled, no roll changes, and every game finishes and is counted once',
  async () => {
    const report = await shortRun();
    expect(report).toMatchObject({ kills: 5, faults: [] });
    expect(report.results).toBe(report.games);
    expect(report.games).toBeGreaterThanOrEqual(TABLES);
    const kinds = evidence.map(({ frames: [{ table }] }) => table.options.pace ?? table.ruleset);
    expect(new Set(kinds)).toEqual(new Set(['inTurn', 'allAtOnce', 'ichi-plains']));
    const happened = evidence.flatMap(({ frames }) => frames.flatMap(({ notices, events }) => [...notices, ...events]));
    // The dice are real, so a bot may light a beacon in the first month, which rightly stops the orders.
    expect(happened.map(({ type }) => type)).toEqual(
      expect.arrayContaining(['tookBack', 'wentAway', expect.stringMatching(/^standing(Followed|Stopped)$/)]),
    );
    for (const count of ['killsMidRequest', 'cuts', 'acknowledged', 'rolls', 'posts'])
      expect(report[count]).toBeGreaterThan(0);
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

test.each([
  ['a result is lost', ({ listed }) => listed.pop()],
  ['a game is listed twice', ({ listed }) => listed.push(listed[0])],
  ['a game is rated twice', ({ records }) => records[0].standings[0].rated++],
  [
    'the wrong player is Champion',
    ({ listed }) => listed[0].players.map((one) => Object.assign(one, { won: !one.won })),
  ],
])(
  'the club’s audit fails when %s',
  async (_, tamper) => {
    await shortRun();
    const tampered = structuredClone(clubs[0]);
    tamper(tampered);
    expect(auditClub(tampered).map((fault) => fault.kind)).toContain('miscounted');
  },
  PATIENCE_MS,
);

test.each([
  ['doubled', 'a post arrives twice', ({ received }) => received.push(received[0])],
  [
    'doubled',
    'a post that arrived is still queued',
    ({ queued }) => queued.map((post) => Object.assign(post, { waiting: true })),
  ],
  ['lost', 'a game ends with no post queued', ({ ended }) => ended.push('CFH234')],
])(
  'the chats’ audit reports %s when %s',
  async (kind, _, tamper) => {
    await shortRun();
    const tampered = structuredClone(chats[0]);
    tamper(tampered);
    expect(auditChats(tampered).map((fault) => fault.kind)).toContain(kind);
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
