import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { fetchReplay } from '@monster-trainer/client';
import { commitmentOf, HIDDEN_STREAM } from '@monster-trainer/engine/core';
import { rollsIn } from '@monster-trainer/engine/ichi';
import { openReplay, rulesetOfReplay, trainerRoom, verifyDice, wordVerdict } from '@monster-trainer/protocol';
import { ichiRoom } from '@monster-trainer/protocol/ichi';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { insist, playUntil, skipTo } from '../../testing/campaign.ts';
import { TestSite } from '../../testing/site.ts';

const site = new TestSite();
/** One campaign's replay: in its first year, in its third, the same for Ada, and once it is over. */
const texts = {};
const stored = [];
let seal = '';

beforeAll(async () => {
  await site.start();
  const players = await site.campaign(['Ada', 'Bo']);
  const [ada] = players;
  const playTo = (last) => Promise.all(players.map((player) => playUntil(player, ({ month }) => month > last)));
  seal = ada.snapshot.table.commitment;
  await playTo(4);
  texts.early = await fetchReplay(site.url, ada.code);
  for (const month of [10, 19]) {
    await skipTo(ada, month);
    await playTo(month + 1);
  }
  texts.third = await fetchReplay(site.url, ada.code);
  texts.own = await fetchReplay(site.url, ada.code, ada.token);
  await insist(ada, { type: 'order', order: { type: 'endCampaign' } });
  texts.over = await fetchReplay(site.url, ada.code);
  for await (const { move } of site.running.store.history(ada.code)) stored.push(move);
}, 120_000);
afterAll(() => site.close());

const framesOf = (text) => openReplay(text, ichiRoom);
const verdictOf = (text, promised = seal) => verifyDice(framesOf(text), { rollsIn }, promised);
const rollsOf = (moves) => moves.flatMap(({ rolls }) => rolls);
const eventsOf = (text) => framesOf(text).flatMap(({ events }) => events);
const storedEvents = (moves, heard) =>
  moves.flatMap(({ events }) => events.filter(({ to }) => heard(to)).map(({ event }) => event));

function edited(text, edit) {
  const replay = JSON.parse(text);
  edit(replay.moves);
  return JSON.stringify(replay);
}

test('in its first year a campaign shows no rolls, and cannot be verified yet', () => {
  expect([rollsOf(framesOf(texts.early)), verdictOf(texts.early)]).toEqual([[], { is: 'unfinished' }]);
});

test('later it shows and verifies the public rolls of the years that have ended, and no others', () => {
  const frames = framesOf(texts.third);
  const ended = rollsOf(stored.slice(0, frames.findIndex(({ table }) => table.game?.month >= 19) + 1));
  const shown = ended.filter(({ stream }) => /^(table|open:s\d)$/.test(stream));
  expect(shown.length).toBeLessThan(ended.length);
  expect(rollsOf(frames)).toEqual(shown);
  expect(verdictOf(texts.third)).toMatchObject({ is: 'fair', rolls: shown.length, through: 2 });
  expect(wordVerdict(verdictOf(texts.third))).toMatch(/end of year 2 /);
});

test("a seat's replay has its own events and rolls and no other seat's, and they verify", () => {
  const moves = stored.slice(0, framesOf(texts.own).length);
  expect(eventsOf(texts.third)).toEqual(storedEvents(moves, (to) => to === 'all'));
  expect(eventsOf(texts.own)).toEqual(storedEvents(moves, (to) => to === 'all' || to.includes('s1')));
  expect(eventsOf(texts.own).length).toBeGreaterThan(eventsOf(texts.third).length);
  const rolls = rollsOf(framesOf(texts.own));
  expect(rolls.filter(({ stream }) => stream !== 'own:s1')).toEqual(rollsOf(framesOf(texts.third)));
  expect(rolls.length).toBeGreaterThan(rollsOf(framesOf(texts.third)).length);
  expect(verdictOf(texts.own)).toMatchObject({ is: 'fair', rolls: rolls.length, through: 2 });
});

test('a finished campaign tells every event, and every roll verifies', () => {
  expect(eventsOf(texts.over)).toEqual(storedEvents(stored, () => true));
  expect(verdictOf(texts.over)).toEqual({ is: 'fair', rolls: rollsOf(stored).length, dice: expect.any(Number) });
});

test.each([
  [
    'third',
    'of the second year',
    (frames) => frames.findLastIndex(({ rolls }) => rolls.some(({ sides }) => sides > 1)),
    ({ sides }) => sides > 1,
  ],
  [
    'over',
    'of the hidden world',
    (frames) => frames.findIndex(({ rolls }) => rolls.length > 0),
    ({ stream, sides }) => stream === HIDDEN_STREAM && sides > 1,
  ],
])('(%s) an altered roll %s is named', (name, _, moveIn, picks) => {
  const move = moveIn(framesOf(texts[name]));
  const text = edited(texts[name], (moves) => {
    const roll = moves[move].rolls.find(picks);
    roll.faces[0] = (roll.faces[0] % roll.sides) + 1;
  });
  expect(verdictOf(text)).toMatchObject({ is: 'altered', move });
});

test('dice that are shown with other sides than they were rolled with are named', () => {
  const frames = framesOf(texts.over);
  const move = frames.findIndex(({ events }) =>
    events.flatMap(rollsIn).some(({ sides, faces }) => sides !== 6 && faces.length > 0),
  );
  const asSixes = (event) => rollsIn(event).map((roll) => ({ ...roll, sides: 6 }));
  expect(verifyDice(frames, { rollsIn: asSixes })).toMatchObject({ is: 'misshown', move });
});

test("a year's secret must be the one that the seal leads to", () => {
  const first = framesOf(texts.over).find(({ table }) => table.revealed).table.revealed.secret;
  expect(commitmentOf(first)).toBe(seal);
  for (const text of [texts.third, texts.over]) {
    expect(verdictOf(text.replace(first, commitmentOf('other'))).is).toBe('wrongSecret');
    expect(verdictOf(text, commitmentOf('other')).is).toBe('wrongSecret');
  }
  const { secret } = framesOf(texts.over).at(-1).table;
  for (const other of [first, commitmentOf(secret)])
    expect(verdictOf(texts.over.replace(secret, other)).is).toBe('wrongSecret');
});

test('a replay says which game it is of, and the mirror of another does not open it', () => {
  expect(rulesetOfReplay(texts.early)).toBe('ichi-plains');
  expect(() => openReplay(texts.early, trainerRoom)).toThrow('another game');
});

test('the verify command takes a campaign, and says how far it got', () => {
  const file = join(site.dataDir, 'replay.json');
  writeFileSync(file, texts.own);
  const script = fileURLToPath(new URL('../main.ts', import.meta.url));
  const run = spawnSync(process.execPath, ['--import', 'tsx', script, 'verify', file, '--hash', seal], {
    encoding: 'utf8',
  });
  expect([run.status, run.stdout.trim()]).toEqual([0, wordVerdict(verdictOf(texts.own))]);
});
