import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fetchPosts, fetchReplay } from '@monster-trainer/client';
import { committedDice } from '@monster-trainer/engine/core';
import { rollsIn } from '@monster-trainer/engine/ichi';
import { ichiRoom } from '@monster-trainer/protocol/ichi';
import { openReplay, verifyDice, verifyPostDice } from '@monster-trainer/protocol/table';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { insist, skipTo } from '../../testing/campaign.ts';
import { TestSite } from '../../testing/site.ts';
import { lettersOf, notesBy, outcome, post } from '../../testing/threads.ts';
import { run as verify } from '../commands/verify.ts';
import { exportReplay } from '../replay/export.ts';
import { backUp, restore } from '../store/backups.ts';
import { ThreadRows } from './rows.ts';

const site = await new TestSite({ LOG_LEVEL: 'silent' }).start();
afterEach(() => vi.restoreAllMocks());
afterAll(() => site.close());

const diceIn = async (reader) => (await fetchPosts(reader, 'table')).posts.map(({ dice }) => dice);
const replayOf = async ({ code, token }) => JSON.parse(await fetchReplay(site.url, code, token));
const verdictOn = (replay) => verifyDice(openReplay(JSON.stringify(replay), ichiRoom), { rollsIn });
const rollsOf = ({ moves }) => moves.flatMap(({ postRolls = [] }) => postRolls);
const end = (host) => insist(host, { type: 'order', order: { type: 'endCampaign' } });

test("a roll follows from the year's secret on its thread's stream, and leaves the game's dice alone", async () => {
  const [ada] = await site.campaign(['Ada']);
  const before = (await site.running.store.load(ada.code)).table;
  await post(ada, 'table', '/roll 20d1000+3 and /roll d6');
  await post(ada, 'table', '/roll 2d6');
  const dice = committedDice(before);
  const expected = [
    [20, 1000, 3],
    [1, 6, 0],
    [2, 6, 0],
  ].map(([count, sides, plus], index) => ({
    stream: 'post:table',
    index,
    sides,
    plus,
    faces: dice.roll('post:table', count, sides),
  }));
  expect((await diceIn(ada)).flatMap(({ rolls }) => rolls)).toEqual(expected);
  expect((await site.running.store.load(ada.code)).table).toEqual(before);
});

test('a roll that is sent again after its answer was lost is rolled once', async () => {
  const [host] = await site.campaign(['Ada']);
  const route = await site.route();
  const ada = await site.connectCampaign(host.code, host.token, '', route.url);
  const { add } = ThreadRows.prototype;
  vi.spyOn(ThreadRows.prototype, 'add').mockImplementationOnce(function (...given) {
    route.cut();
    return add.apply(this, given);
  });
  const rejoined = new Promise((resolve) => ada.on('joined', resolve));
  expect(await post(ada, 'table', '/roll 2d6')).toBe('ok');
  await rejoined;
  expect(await diceIn(host)).toHaveLength(1);
});

test('dice roll only for members, in shared threads, before the end, and then stand', async () => {
  const [ada, bo] = await site.campaign(['Ada', 'Bo']);
  const watcher = await site.connectCampaign(ada.code);
  const revise = (writer, text) => outcome(writer, { type: 'revise', thread: 'table', number: 1, text });
  expect([
    await post(bo, 'table', '/roll 2d6 to jump'),
    await revise(bo, '/roll 2d6 for nothing'),
    await revise(bo, ''),
    await revise(ada, ''),
    await post(bo, 'table', '/roll dice'),
    await post(watcher, 'table', '/roll 2d6'),
    await post(bo, lettersOf(ada, bo), '/roll 2d6'),
    await post(bo, notesBy(bo), 'Remember to /roll 2d6'),
  ]).toEqual(['ok', 'rollStands', 'rollStands', 'ok', 'badRoll', 'notSeated', 'noDiceHere', 'ok']);
  await end(ada);
  expect([await post(bo, 'table', '/roll 2d6'), await post(bo, 'table', 'Good game')]).toEqual(['diceRevealed', 'ok']);
  expect(await diceIn(bo)).toMatchObject([{ rolls: [{ index: 0 }] }, undefined]);
});

test('a roll waits for a move that is being stored, which may reveal its secret', async () => {
  const [ada] = await site.campaign(['Ada']);
  await post(ada, 'table', 'Hello');
  const { store } = site.running;
  const commit = store.commit.bind(store);
  let rolled: Promise<string>;
  vi.spyOn(store, 'commit').mockImplementationOnce(async (commits) => {
    const bytes = await commit(commits);
    // Another process would make its replay from the store like this.
    expect(JSON.stringify(await exportReplay(site.running, ada.code))).toContain(commits[0].table.root);
    rolled = post(ada, 'table', '/roll 2d6');
    await ada.send({ type: 'ping' });
    return bytes;
  });
  await end(ada);
  expect(await rolled).toBe('diceRevealed');
});

test('rolls verify year by year and across a restore, and one that is changed or left out does not', async () => {
  const [ada] = await site.campaign(['Ada']);
  const roll = () => post(ada, 'table', '/roll 20d6');
  await roll();
  const backup = join(site.dataDir, 'copy.sqlite');
  await backUp(site.dataDir, backup);
  await roll();
  const [, lost] = await diceIn(ada);
  await site.stop();
  await restore(site.dataDir, backup);
  await site.start();
  await roll();
  expect(rollsOf(await replayOf(ada))).toEqual([]);
  await skipTo(ada, 10);
  await roll();
  const dice = await diceIn(ada);
  expect(dice[1].rolls[0].index).toBe(lost.rolls[0].index);
  expect(
    [...dice, { ...lost, move: dice[1].move }].map((each) => verifyPostDice(ada.snapshot.table, 'table', each)),
  ).toEqual([true, true, null, false]);
  expect(verdictOn(await replayOf(ada))).toMatchObject({ is: 'fair', through: 1, posted: 2 });

  await end(ada);
  const [whole, changed, short] = await Promise.all([ada, ada, ada].map(replayOf));
  const { faces } = rollsOf(changed)[2];
  faces[0] = (faces[0] % 6) + 1;
  short.moves.find(({ postRolls }) => postRolls).postRolls.pop();
  expect([changed, short].map((replay) => verdictOn(replay).is)).toEqual(['altered', 'altered']);
  const file = join(site.dataDir, 'replay.json');
  writeFileSync(file, JSON.stringify(whole));
  const printed = vi.spyOn(console, 'log').mockImplementation(() => {});
  await verify({ file, flags: {} });
  expect(printed.mock.calls).toEqual([[expect.stringContaining('The same holds for 3 rolls made in threads.')]]);
});
