// A game's own chain of upgrades, tried with steps that no release has.
import { readFileSync } from 'node:fs';
import { fetchJournal, fetchReplay, loadPack } from '@monster-trainer/client';
import { openReplay, trainerRoom } from '@monster-trainer/protocol';
import { sql } from 'kysely';
import { afterEach, expect, test } from 'vitest';
import { insist } from '../../testing/campaign.ts';
import { eventually } from '../../testing/eventually.ts';
import { fixtureFile, loadFixture } from '../../testing/fixture.ts';
import { TEST_REGISTRY } from '../../testing/registry.ts';
import { playOn, TestSite } from '../../testing/site.ts';

const [TRAINER, ICHI] = ['monster-trainer', 'ichi-plains'];

const enrich = (game) => ({
  ...game,
  trainers: Object.fromEntries(
    Object.entries(game.trainers).map(([seat, trainer]) => [seat, { ...trainer, met: trainer.met + 1000 }]),
  ),
});
const count = (older) => ({ ...older, upgrades: (older.upgrades ?? 0) + 1 });

/** It shows how often it was applied, and changes a field that the stored changes go on to replace. */
const RICHER = { state: enrich, open: enrich, event: (older) => [count(older)] };

const thousandsOf = ({ game }) => Object.values(game?.trainers ?? {}).map(({ met }) => Math.floor(met / 1000));

function mirrorWith(ruleset, steps) {
  const { mirror } = TEST_REGISTRY.get(ruleset);
  return { ...mirror, upgrades: [...mirror.upgrades, ...steps] };
}

let site: TestSite;
afterEach(() => site?.close().then(() => (site = undefined)));

async function open() {
  site = new TestSite({ LOG_LEVEL: 'silent' });
  const games = loadFixture(2, site.dataDir);
  await site.start();
  return games;
}

/** Starts the site again as a release in which one game has these further steps. */
async function release(ruleset, ...steps) {
  await site.stop();
  const today = TEST_REGISTRY.get(ruleset);
  const upgrades = today.upgrades && [...today.upgrades, ...steps];
  const game = { ...today, upgrades, mirror: mirrorWith(ruleset, steps) };
  site.parts = { registry: new Map([...TEST_REGISTRY, [ruleset, game]]) };
  await site.start();
}

/** Makes one of the players' moves, and returns the table. */
async function playOnce({ code, tokens }) {
  const players = await Promise.all(tokens.map((token) => site.connect(code, token)));
  const { state } = (await site.running.store.load(code)).table;
  const [seat] = TEST_REGISTRY.get(TRAINER).ruleset.waitingOn(state);
  const player = players.find(({ snapshot }) => snapshot.seat === seat);
  await playOn(player, 1);
  for (const each of players) each.leave();
  return player.snapshot.table;
}

test('a save goes through each step once, whether it is woken, rebuilt or replayed', async () => {
  const { playing } = await open();
  await release(TRAINER, RICHER);
  expect(thousandsOf(await playOnce(playing))).toEqual([1, 1]);
  await release(TRAINER, RICHER, RICHER, RICHER);
  expect(thousandsOf(await playOnce(playing))).toEqual([3, 3]);

  const frames = openReplay(await fetchReplay(site.url, playing.code), mirrorWith(TRAINER, [RICHER, RICHER, RICHER]));
  expect(new Set(frames.flatMap(({ table }) => thousandsOf(table)))).toEqual(new Set([3]));
  const upgradesOf = (events) => [...new Set(events.map(({ upgrades }) => upgrades ?? 0))];
  expect(upgradesOf(frames.flatMap(({ events }) => events))).toEqual([3, 2, 0]);

  const { store } = site.running;
  await eventually(() => expect(site.running.rooms.isAwake(playing.code)).toBe(false));
  const intact = await store.load(playing.code);
  expect(intact.rebuilt).toBe(false);
  expect(upgradesOf(intact.recent.flatMap(({ events }) => events.map(({ event }) => event)))).toEqual([3, 2, 0]);
  await sql`UPDATE snapshots SET snapshot = ''`.execute(store.db);
  expect(await store.load(playing.code)).toEqual({ ...intact, rebuilt: true });
  expect(await store.load(playing.code)).toEqual(intact);
});

test('a game in play is told once that the rules changed, and only its earlier moves are marked', async () => {
  const { playing, finished } = await open();
  await release(TRAINER, { changesRules: true });
  const watcher = await site.connect(playing.code);
  await eventually(() => expect(watcher.snapshot.table.formerRules).toBeUndefined());
  await playOnce(playing);
  const framesOf = async ({ code }) =>
    openReplay(await fetchReplay(site.url, code), mirrorWith(TRAINER, [{ changesRules: true }])).filter(
      ({ table }) => table.game,
    );
  const frames = await framesOf(playing);
  const told = frames.flatMap(({ notices }, at) => (notices.some(({ type }) => type === 'rulesChanged') ? at : []));
  expect(told).toHaveLength(1);
  expect(frames.map(({ table }) => !!table.formerRules)).toEqual(frames.map((_, at) => at < told[0]));
  await site.connect(finished.code);
  expect((await framesOf(finished)).every(({ table }) => table.formerRules)).toBe(true);
});

test('a game that has moved under new rules no longer depends on what its upgrade drew on', async () => {
  const { playing } = await open();
  await release(TRAINER, { ...RICHER, changesRules: true });
  const { game } = await playOnce(playing);
  await release(TRAINER, { state: (older) => enrich(enrich(older)), changesRules: true });
  expect((await site.connect(playing.code)).snapshot.table.game).toEqual(game);
});

test('a downloaded replay goes through the same steps, and shares what a move left alone', () => {
  const text = readFileSync(fixtureFile(1, 'replay.json'), 'utf8');
  const frames = openReplay(text, mirrorWith(TRAINER, [RICHER, { options: (older) => ({ ...older, champion: 19 }) }]));
  const plain = openReplay(text, trainerRoom);
  expect(frames.map(({ table }) => table.game)).toEqual(plain.map(({ table: { game } }) => game && enrich(game)));
  expect(frames.map(({ events }) => events)).toEqual(plain.map(({ events }) => events.map(count)));
  expect([...new Set(frames.map(({ table }) => table.options))]).toEqual([{ ...plain[0].table.options, champion: 19 }]);
});

test('a journal’s old events are upgraded, and a step may split or drop one', async () => {
  const { campaign } = await open();
  const eventsNow = async () => (await fetchJournal(site.url, campaign.code)).map(({ event }) => event);
  const before = await eventsNow();
  await release(ICHI, { event: (older) => (older.type === 'dealt' ? [] : [older, count(older)]) });
  const referee = await site.connectCampaign(campaign.code, campaign.tokens[2]);
  await insist(referee, { type: 'order', order: { type: 'postNews', text: 'New rules' } });
  expect(before[0]).toEqual({ type: 'dealt' });
  expect(await eventsNow()).toEqual([
    ...before.slice(1).flatMap((older) => [older, count(older)]),
    { type: 'news', text: 'New rules' },
    // A campaign from before there were rivals is dealt them at its next move.
    ...['s1', 's2'].map((seat) => expect.objectContaining({ type: 'rivalMet', seat })),
  ]);
  await release(ICHI);
  await expect(site.running.store.journal(campaign.code, null, {})).rejects.toThrow('ichi-plains up to version');
});

test('the options and the pack that a lobby has shelved are upgraded by their own game’s chain', async () => {
  site = await new TestSite().start();
  const [ada] = await site.campaignLobby(['Ada']);
  const pack = readFileSync(new URL('../../../../docs/examples/pack.yaml', import.meta.url));
  expect(await loadPack(site.url, ada.code, ada.token, pack)).toEqual([]);
  await insist(ada, { type: 'setGame', ruleset: TRAINER });
  await release(ICHI, { options: count, pack: count });
  const { table } = await site.running.store.load(ada.code);
  expect(table.shelved[ICHI]).toMatchObject({ options: { upgrades: 1 }, pack: { content: { upgrades: 1 } } });
  expect(table.options).toEqual(TEST_REGISTRY.get(TRAINER).defaults);
});

test('a game in a later version is refused as such and left alone, and other games open', async () => {
  const { playing, finished, campaign } = await open();
  await release(TRAINER, RICHER);
  const table = await playOnce(playing);
  const later = await fetchReplay(site.url, playing.code);
  await release(TRAINER);
  await expect(site.connect(playing.code)).rejects.toThrow('laterRelease');
  expect((await site.call(`games/${playing.code}/replay`)).body.error.code).toBe('laterRelease');
  expect(() => openReplay(later, trainerRoom)).toThrow('later release');
  expect((await site.connect(finished.code)).snapshot.table.phase).toBe('over');
  expect((await site.connectCampaign(campaign.code)).snapshot.table.phase).toBe('playing');
  await release(TRAINER, RICHER);
  expect((await site.connect(playing.code)).snapshot.table.game).toEqual(table.game);
});
