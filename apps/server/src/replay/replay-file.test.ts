import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { monsterTrainer } from '@monster-trainer/engine/trainer';
import {
  BadReplay,
  checkReplaySize,
  LIMITS,
  openReplay,
  trainerRoom,
  verifyDice,
  wordVerdict,
} from '@monster-trainer/protocol';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { fixtureFile } from '../../testing/fixture.ts';

const TEXT = readFileSync(fixtureFile(1, 'replay.json'), 'utf8');
const FRAMES = openReplay(TEXT, trainerRoom);
const { secret, salts, commitment } = FRAMES.at(-1).table;
const ROLLING = FRAMES.flatMap(({ events }, move) => (events.flatMap(monsterTrainer.rollsIn).length > 0 ? [move] : []));
const folder = mkdtempSync(join(tmpdir(), 'replays-'));
afterAll(() => rmSync(folder, { recursive: true }));

function edited(edit) {
  const replay = JSON.parse(TEXT);
  edit(replay);
  return JSON.stringify(replay);
}
const verdictOf = (text, promised) => verifyDice(openReplay(text, trainerRoom), monsterTrainer, promised);
function loadDie({ moves }, move) {
  const [{ faces, sides }] = moves[move].rolls;
  faces[0] = (faces[0] % sides) + 1;
}

test('an untouched replay verifies, and every roll in it is counted', () => {
  expect(verdictOf(TEXT, commitment)).toMatchObject({ is: 'fair', rolls: FRAMES.flatMap(({ rolls }) => rolls).length });
});

test('verification names the first altered roll, wherever it is', () => {
  for (const move of ROLLING.slice(0, -1)) {
    const frames = FRAMES.map((frame) => ({ ...frame, rolls: structuredClone(frame.rolls) }));
    for (const at of [move, ROLLING.at(-1)]) loadDie({ moves: frames }, at);
    const { index, faces } = FRAMES[move].rolls[0];
    expect(verifyDice(frames, monsterTrainer)).toMatchObject({ is: 'altered', move, expected: { index, faces } });
  }
  expect(ROLLING.length).toBeGreaterThan(5);
});

test('a bad roll cannot be left out, nor an event made to show other dice', () => {
  const [move] = ROLLING;
  expect(verdictOf(edited(({ moves }) => moves[move].rolls.shift()))).toMatchObject({ move });
  const boast = ({ moves }) =>
    monsterTrainer.rollsIn(moves[move].events.find((event) => monsterTrainer.rollsIn(event)[0]))[0].faces.push(7);
  expect(verdictOf(edited(boast))).toMatchObject({ is: 'misshown', move });
});

test('another secret, another salt or another promise is noticed', () => {
  expect(verdictOf(TEXT.replace(secret, '0'.repeat(64))).is).toBe('wrongSecret');
  expect(verdictOf(TEXT.replace(salts[0], '0'.repeat(32))).is).toBe('wrongSalts');
  expect(verdictOf(TEXT, '0'.repeat(64)).is).toBe('wrongSecret');
  expect(verdictOf(edited(({ moves }) => moves.pop())).is).toBe('unfinished');
});

test.each([
  ['cut short', TEXT.slice(0, 5000), /cut short/],
  ['other JSON', '{"moves":[]}', /not a Monster Trainer replay/],
  ['from a later release', edited((replay) => Object.assign(replay, { format: 99 })), /later release/],
  ['of a later version of its game', edited((replay) => Object.assign(replay, { version: 99 })), /later release/],
  ['missing a move', edited(({ moves }) => moves.splice(7, 1)), /damaged at move 7/],
  ['misshapen', edited(({ moves }) => moves[9].change.push({ op: 'replace', path: '/seats', value: 1 })), /at move 9/],
  [
    'aimed at a prototype',
    edited(({ moves }) => moves[2].change.push({ op: 'add', path: '/__proto__/x', value: 1 })),
    /at move 2/,
  ],
])('a file that is %s is refused with the reason', (_, text, reason) => {
  expect(() => openReplay(text, trainerRoom)).toThrow(reason);
});

test('a file past the size limit is refused before it is read', () => {
  checkReplaySize(LIMITS.replayBytes);
  expect(() => checkReplaySize(LIMITS.replayBytes + 1)).toThrow('at most 64 MB');
});

test('whatever is put anywhere in a replay, it is refused as damaged or gets a verdict in words', () => {
  const junk = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom('__proto__', '/constructor/prototype/x', -1, 2 ** 53, undefined),
  );
  const outcomes = new Set();
  fc.assert(
    fc.property(fc.array(fc.nat(), { minLength: 3, maxLength: 8 }), junk, ([...route], value) => {
      const text = edited(({ moves }) => {
        for (let node = moves; ; ) {
          const keys = Object.keys(node);
          const key = keys[route.shift() % keys.length] ?? 0;
          if (route.length === 0 || typeof node[key] !== 'object' || node[key] === null) {
            node[key] = value;
            return;
          }
          node = node[key];
        }
      });
      try {
        const verdict = verdictOf(text);
        expect(wordVerdict(verdict)).toMatch(/\.$/);
        outcomes.add(verdict.is);
      } catch (error) {
        expect(error).toBeInstanceOf(BadReplay);
        outcomes.add('refused');
      }
    }),
    { seed: 1, numRuns: 200 },
  );
  expect([...outcomes]).toEqual(expect.arrayContaining(['refused', 'fair']));
  expect({}.x).toBeUndefined();
});

test.each([
  [
    'fair, saved by a Windows editor',
    `\ufeff${JSON.stringify(JSON.parse(TEXT), null, 1).replaceAll('\n', '\r\n')}`,
    0,
    /^All \d+ rolls/,
  ],
  [
    'altered',
    edited((replay) => loadDie(replay, ROLLING[3])),
    1,
    new RegExp(`^Move ${ROLLING[3]} has an altered roll`),
  ],
  ['not a replay', 'Dear diary', 2, /^This is not a replay/],
])('the verify command tells of a file that is %s', (_, text, code, words) => {
  writeFileSync(join(folder, 'game.json'), text);
  const script = fileURLToPath(new URL('../main.ts', import.meta.url));
  const args = ['--import', 'tsx', script, 'verify', 'game.json', '--hash', commitment.toUpperCase()];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { env: { INIT_CWD: folder }, encoding: 'utf8' });
  expect([status, stdout + stderr]).toEqual([code, expect.stringMatching(words)]);
});
