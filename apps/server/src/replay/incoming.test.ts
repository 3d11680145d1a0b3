// Reading a replay while it arrives.
import { readFileSync } from 'node:fs';
import { openReplay, ReplayOpener, readReplay, trainerRoom } from '@monster-trainer/protocol';
import { expect, test } from 'vitest';
import { fixtureFile } from '../../testing/fixture.ts';

const OLD = readFileSync(fixtureFile(1, 'replay.json'), 'utf8');
const { moves, ...heading } = JSON.parse(OLD);
const HEAD = JSON.stringify({ ...heading, ruleset: 'monster-trainer', lastMove: moves.length - 1, moves: [] });
const LINES = `${HEAD.slice(0, -2)}\n${moves.map((move) => JSON.stringify(move)).join(',\n')}\n]}`;

async function* inPieces(text, sent = { length: 0 }) {
  while (sent.length < text.length) {
    sent.length += 997;
    yield text.slice(sent.length - 997, sent.length);
  }
}

async function framesOf(text) {
  const incoming = await readReplay(inPieces(text));
  const opener = new ReplayOpener(incoming, trainerRoom);
  for await (const move of incoming.moves) opener.add(move);
  expect(incoming.text.join('')).toBe(text);
  return opener.finish();
}

test('the game, its length and its first move are known before the rest has come', async () => {
  const sent = { length: 0 };
  const incoming = await readReplay(inPieces(LINES, sent));
  expect(incoming).toMatchObject({ ruleset: 'monster-trainer', version: 1, lastMove: moves.length - 1 });
  expect((await incoming.moves.next()).value).toEqual(moves[0]);
  expect(sent.length).toBeLessThan(LINES.length / 10);
});

test.each([
  ['as the server writes it', LINES],
  ['with Windows line ends', `${LINES.replaceAll('\n', '\r\n')}\r\n`],
  ['on one line, from an earlier release', OLD],
  ['indented', JSON.stringify(JSON.parse(LINES), null, 2)],
  ['with one move spread over lines', LINES.replace('"path":"/move","value":9}', '\n"path":"/move",\n"value":9}')],
  ['with a comma at the start of a line', LINES.replace(/,\n(?=.*"\/move","value":9\})/, '\n,')],
  ['with a wrong length in its heading', LINES.replace(/"lastMove":\d+/, '"lastMove":3')],
])('a replay %s opens whole', async (_, text) => {
  expect(await framesOf(text)).toEqual(openReplay(OLD, trainerRoom));
});

test.each([
  ['in its heading', LINES.slice(0, 30)],
  ['in a move', LINES.slice(0, 20_000)],
  ['after a move', LINES.slice(0, LINES.indexOf(',\n', 20_000))],
  ['after a line', LINES.slice(0, LINES.indexOf('\n', 20_000) + 1)],
  ['before its last bracket', LINES.slice(0, -1)],
])('a replay that stops %s is refused, and never taken for a short game', async (_, text) => {
  await expect(framesOf(text)).rejects.toThrow('cut short');
});

test.each([
  ['"format":1', '"format":2', 'later release'],
  ['"ruleset":"monster-trainer"', '"ruleset":"chess"', 'another game'],
  ['"path":"/move","value":9}', '"path":"/move","value":8}', 'damaged at move 9'],
])('a replay whose %s has become %s is refused with the reason', async (was, now, reason) => {
  await expect(framesOf(LINES.replace(was, now))).rejects.toThrow(reason);
});
