import { cpSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fetchReplay } from '@monster-trainer/client';
import { committedDice, isHiddenStream } from '@monster-trainer/engine/core';
import { rollsIn } from '@monster-trainer/engine/ichi';
import { monsterTrainer } from '@monster-trainer/engine/trainer';
import { openReplay, sealOf, trainerRoom, verifyDice, wordVerdict } from '@monster-trainer/protocol';
import { ichiRoom } from '@monster-trainer/protocol/ichi';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { insist, playUntil, skipTo } from '../../testing/campaign.ts';
import { loadFixture } from '../../testing/fixture.ts';
import { playOn, TestSite } from '../../testing/site.ts';
import { backUp, restore } from './backups.ts';
import { closeSqlite, DATABASE_FILE, openSqlite } from './database.ts';
import { FolderStamp } from './stamps.ts';

let site: TestSite;
let folder = '';
beforeEach(async () => {
  site = await new TestSite({ LOG_LEVEL: 'silent' }).start();
  folder = mkdtempSync(join(tmpdir(), 'monster-trainer-copies-'));
});
afterEach(() => site.close().then(() => rmSync(folder, { recursive: true })));

const framesOf = async ({ code }, mirror = trainerRoom) => openReplay(await fetchReplay(site.url, code), mirror);
const stored = async ({ code }) => (await site.running.store.load(code)).table;

/** Returns a function that restores the backup, once `leaving` have left. */
async function backedUp() {
  const file = join(folder, `${readdirSync(folder).length}.sqlite`);
  await backUp(site.dataDir, file);
  return async (...leaving) => {
    for (const visitor of leaving) visitor.leave();
    await site.stop();
    await restore(site.dataDir, file);
    await site.start();
  };
}

/** A game that was backed up after three moves, finished, restored and finished again. */
async function finishedTwice() {
  const [first] = await site.game(['Ada']);
  await playOn(first, 3);
  const { commitment: seal, move } = first.snapshot.table;
  const putBack = await backedUp();
  await playOn(first);
  const published = first.snapshot.table;
  await putBack(first);
  const ada = await site.connect(first.code, first.token);
  await playOn(ada);
  return { seal, published, move: move + 1, frames: await framesOf(ada), lastSeal: ada.snapshot.table.commitment };
}

test('a published secret foretells nothing after a restore, and the first seal still verifies the game', async () => {
  const { seal, published, move, frames, lastSeal } = await finishedTwice();
  const later = frames.slice(move).flatMap(({ rolls }) => rolls);
  const foretold = ({ stream, index, faces, sides }) =>
    committedDice(published, { [stream]: index }).roll(stream, faces.length, sides);
  expect(later.map(foretold)).not.toEqual(later.map(({ faces }) => faces));
  expect(frames[move].notices).toEqual([{ type: 'restored' }]);

  const verdict = verifyDice(frames, monsterTrainer, seal);
  const restores = [{ move, seal: lastSeal, rolls: later.length, witnessed: false }];
  expect(verdict).toMatchObject({ is: 'fair', rolls: frames.flatMap(({ rolls }) => rolls).length, restores });
  expect(wordVerdict(verdict)).toMatch(RegExp(`At move ${move} the game was restored.*${lastSeal}.*Anyone could add`));
  for (const kept of [[seal, lastSeal], [lastSeal]])
    expect(wordVerdict(verifyDice(frames, monsterTrainer, ...kept))).toMatch(/^All .* which covers \d+ rolls\.$/);
  expect(verifyDice(frames, monsterTrainer, sealOf('other'), lastSeal).is).toBe('wrongSecret');
});

test('a roll altered on either side of a restore is named, and a restore cannot be moved or hidden', async () => {
  const { seal, move, frames } = await finishedTwice();
  const verdictAfter = (edit) => {
    const copy = structuredClone(frames);
    edit(copy, copy.at(-1).table);
    return verifyDice(copy, monsterTrainer, seal);
  };
  const rolling = frames.flatMap(({ rolls }, at) => (rolls[0]?.faces.length ? at : []));
  for (const at of [rolling[0], rolling.at(-1)])
    expect(verdictAfter((copy) => copy[at].rolls[0].faces[0]++)).toMatchObject({ is: 'altered', move: at });
  const forgeries = [
    (copy, last) => {
      last.formerSeals[0].until++;
      copy[move].table.commitment = seal;
    },
    (_, last) => last.formerSeals.pop(),
    (_, last) => Object.assign(last.formerSeals[0], { revealed: null }),
    (_, last) => Object.assign(last.formerSeals[0].revealed, { secret: last.secret }),
  ];
  expect(forgeries.map((forge) => verdictAfter(forge).is)).toEqual(forgeries.map(() => 'wrongSecret'));
});

test('a restore forged into a replay, with dice of its own, is told as one that the verifier never saw', async () => {
  const [ada] = await site.game(['Ada']);
  await playOn(ada);
  const { commitment, secret, salts } = ada.snapshot.table;
  const former = { commitment, until: 1, revealed: { epoch: 1, secret } };
  const dice = committedDice({ secret: 'loaded', salts });
  const frames = (await framesOf(ada)).map((frame, move) => ({
    ...frame,
    events: [],
    rolls: frame.rolls.map((roll) => ({ ...roll, faces: dice.roll(roll.stream, roll.faces.length, roll.sides) })),
    table: {
      ...frame.table,
      ...(move > 0 && { commitment: sealOf('loaded', former), secret: 'loaded', formerSeals: [former] }),
    },
  }));
  const verdict = verifyDice(frames, monsterTrainer, commitment, commitment);
  expect(verdict.restores).toMatchObject([{ move: 1, rolls: verdict.rolls, witnessed: false }]);
  expect(wordVerdict(verdict)).not.toContain('sealed before the game');
});

test('a lobby takes a new seal at each restore, and a finished game none', async () => {
  const [done] = await site.game(['Bo']);
  await playOn(done);
  const [first] = await site.lobby(['Ada']);
  const [finished, { commitment }] = [await stored(done), first.snapshot.table];
  const [{ updatedAt }] = await site.running.store.summariesOf([first.code]);
  await (await backedUp())(done, first);
  await (await backedUp())();
  expect(await stored(done)).toEqual(finished);
  expect(await site.running.store.summariesOf([first.code])).toMatchObject([{ updatedAt }]);
  const ada = await site.connect(first.code, first.token);
  await ada.send({ type: 'start' });
  await playOn(ada);
  const verdict = verifyDice(await framesOf(ada), monsterTrainer, commitment);
  expect(verdict.restores).toMatchObject([
    { move: 2, rolls: 0 },
    { move: 3, rolls: verdict.rolls },
  ]);
});

test("a restored campaign rolls on a new chain, and shows each of the old one's secrets no sooner than it would have", async () => {
  let [ada] = await site.campaign(['Ada']);
  const { commitment } = ada.snapshot.table;
  const playIn = async (month) => {
    await skipTo(ada, month);
    await playUntil(ada, (game) => game.month > month + 1);
  };
  const verdict = async () => verifyDice(await framesOf(ada, ichiRoom), { rollsIn }, commitment);
  await playUntil(ada, ({ month }) => month > 1);
  await playIn(10);
  const before = await stored(ada);
  await (await backedUp())(ada);
  ada = await site.connectCampaign(ada.code, ada.token);
  const after = await stored(ada);
  expect([after.epoch, after.root === before.root, after.secret === before.secret]).toEqual([2, false, false]);
  await playIn(13);
  expect(await fetchReplay(site.url, ada.code)).not.toContain(before.secret);
  expect(await verdict()).toMatchObject({ is: 'fair', through: 1, restores: [{ move: before.move + 1, rolls: 0 }] });

  await playIn(19);
  const third = await fetchReplay(site.url, ada.code);
  expect([before.secret, before.root, after.root].map((secret) => third.includes(secret))).toEqual([
    true,
    false,
    false,
  ]);
  expect(await verdict()).toMatchObject({ is: 'fair', through: 2 });

  await insist(ada, { type: 'order', order: { type: 'endCampaign' } });
  const frames = await framesOf(ada, ichiRoom);
  const hidden = (some) => some.flatMap(({ rolls }) => rolls).some(({ stream }) => isHiddenStream(stream));
  expect([hidden(frames.slice(0, after.move)), hidden(frames.slice(after.move))]).toEqual([true, true]);
  expect(await verdict()).toMatchObject({ is: 'fair', rolls: frames.flatMap(({ rolls }) => rolls).length });
});

test.each([
  [
    'the whole folder is replaced',
    (copy) => {
      rmSync(site.dataDir, { recursive: true });
      cpSync(copy, site.dataDir, { recursive: true, preserveTimestamps: true });
    },
  ],
  ['the folder is copied over', (copy) => cpSync(copy, site.dataDir, { recursive: true })],
  ['the database alone is copied over', (copy) => cpSync(join(copy, DATABASE_FILE), join(site.dataDir, DATABASE_FILE))],
])('a restart keeps a seal, and it is replaced once when %s', async (_, copyBack) => {
  const [ada] = await site.lobby(['Ada']);
  ada.leave();
  const restoresAfter = async (meanwhile) => {
    await site.stop();
    meanwhile();
    await site.start();
    return (await stored(ada)).formerChains?.length ?? 0;
  };
  expect(await restoresAfter(() => cpSync(site.dataDir, folder, { recursive: true }))).toBe(0);
  expect(await restoresAfter(() => copyBack(folder))).toBe(1);
  expect(await restoresAfter(() => {})).toBe(1);
  expect(readdirSync(site.dataDir).filter((name) => name.startsWith('stamp-'))).toHaveLength(1);
});

test('a copy made in play is known for one as soon as a secret has been shown, with no clean stop', async () => {
  const [ada] = await site.game(['Ada']);
  const file = join(folder, DATABASE_FILE);
  await backUp(site.dataDir, file);
  const copy = await openSqlite(file);
  const isCopy = () => new FolderStamp(copy, site.dataDir).isCopy();
  const atFirst = await isCopy();
  await playOn(ada);
  const atLast = await isCopy().finally(() => closeSqlite(copy));
  expect([atFirst, atLast]).toEqual([false, true]);
});

test("an earlier release's database takes a new seal when it is copied into a folder that has been used since", async () => {
  await site.stop();
  const { playing } = loadFixture(2, folder);
  for (const name of readdirSync(folder)) cpSync(join(folder, name), join(site.dataDir, name));
  await site.start();
  expect((await stored(playing)).formerChains).toMatchObject([{ commitment: playing.table.commitment }]);
});
