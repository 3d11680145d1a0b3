import { join } from 'node:path';
import { fetchJournal, newToken } from '@monster-trainer/client';
import { hears, REFEREE } from '@monster-trainer/engine/core';
import type { IchiPlains } from '@monster-trainer/engine/ichi';
import { sql } from 'kysely';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { insist, playUntil } from '../../testing/campaign.ts';
import { eventually } from '../../testing/eventually.ts';
import { type TestClient, TestSite } from '../../testing/site.ts';
import { TestTable } from '../../testing/table.ts';
import { backUp, restore } from './backups.ts';
import { JOURNAL_PAGE } from './journal.ts';
import { commitOf } from './records.ts';

const site = new TestSite({ LOG_LEVEL: 'silent' });
const stored = [];
let ada: TestClient<IchiPlains>;
let referee: TestClient<IchiPlains>;

beforeAll(async () => {
  await site.start();
  const players = await site.campaign(['Ada', 'Bo']);
  [ada] = players;
  referee = await site.connectCampaign(ada.code);
  await insist(ada, { type: 'makeReferee', person: referee.snapshot.person });
  await Promise.all(players.map((player) => playUntil(player, ({ month }) => month > 3)));
  for (const visitor of [...players, referee]) visitor.leave();
  await eventually(() => expect(site.running.rooms.isAwake(ada.code)).toBe(false));
  for await (const { move } of site.running.store.history(ada.code)) stored.push(move);
}, 60_000);
afterAll(() => site.close());

const expected = (viewer) =>
  stored.flatMap(({ number: move, at, events }) =>
    events
      .filter(({ to, chapter }) => chapter !== undefined && hears(to, viewer))
      .map(({ to, chapter, event }) => ({ move, at, chapter, own: to !== 'all', event })),
  );

/** Stores a lobby with one move for each list of events. */
async function storeTold(moves) {
  const { table, game } = new TestTable([]);
  const commits = moves.map((events, move) =>
    commitOf(
      move ? { ...table, move: move - 1 } : {},
      { table: { ...table, move }, notices: [], events, rolls: [] },
      { act: null, request: `${move}`, at: 1 },
      game.ruleset,
    ),
  );
  await site.running.store.commit(commits);
  return table.code;
}

const told = (to = 'all') => ({ to, chapter: 1, event: { type: 'closed' } });
const rowsOf = async (code) =>
  (await sql`SELECT move FROM journal WHERE code = ${code}`.execute(site.running.store.db)).rows;

test('a journal holds the events with a chapter that its reader heard, and reading it wakes no room', async () => {
  const tokens = [undefined, newToken(), ada.token, referee.token];
  const journals = await Promise.all(tokens.map((token) => fetchJournal(site.url, ada.code, { token })));
  expect(journals).toEqual([null, null, 's1', REFEREE].map(expected));
  expect(new Set(journals.map(({ length }) => length)).size).toBe(3);
  expect(site.running.rooms.isAwake(ada.code)).toBe(false);
});

test('a query keeps to its chapters, and to the moves after the one it names', async () => {
  const all = expected('s1');
  const after = all.find(({ chapter }) => chapter === 2).move;
  const ask = (query) => fetchJournal(site.url, ada.code, { token: ada.token, ...query });
  expect(await ask({ from: 2, to: 3 })).toEqual(all.filter(({ chapter }) => chapter === 2 || chapter === 3));
  expect(await ask({ to: 1 })).toEqual(all.filter(({ chapter }) => chapter === 1));
  expect(await ask({ after })).toEqual(all.filter(({ move }) => move > after));
  expect([await ask({ from: 99 }), await ask({ from: 3, to: 2 })]).toEqual([[], []]);
});

test('a page ends with a whole move, and the client follows the pages', async () => {
  const code = await storeTold(Array.from({ length: 200 }, () => Array.from({ length: 7 }, () => told())));
  const { entries, more } = (await site.call(`games/${code}/journal`, {})).body;
  expect([entries.length, more]).toEqual([7 * Math.ceil(JOURNAL_PAGE / 7), true]);
  expect((await fetchJournal(site.url, code)).map(({ move }) => move)).toEqual(
    Array.from({ length: 1400 }, (_, at) => Math.floor(at / 7)),
  );
});

test('seat 1 does not hear what seat 11 does', async () => {
  const code = await storeTold([[told(['s11'])], [told(['s2', 's1'])], [told([])]]);
  expect((await site.running.store.journal(code, 's1', {})).entries.map(({ move }) => move)).toEqual([1]);
});

test('a bad query and a wrong code are refused', async () => {
  const answers = [
    await site.call(`games/${ada.code}/journal`, { from: 'May' }),
    await site.call('games/CCCCCC/journal', {}),
  ];
  expect(answers.map(({ body }) => body.error.code)).toEqual(['badRequest', 'noSuchGame']);
});

test('a move whose journal cannot be stored is not stored either', async () => {
  await expect(storeTold([[{ ...told(), chapter: null }]])).rejects.toThrow(/NOT NULL/);
  const { rows } = await sql`SELECT code FROM moves EXCEPT SELECT code FROM games`.execute(site.running.store.db);
  expect(rows).toEqual([]);
});

test('a journal goes with its lobby', async () => {
  const code = await storeTold([[told()]]);
  expect(await rowsOf(code)).toHaveLength(1);
  await site.running.maintenance.sweep(Date.now());
  expect(await rowsOf(code)).toEqual([]);
});

test('a backup restores the journal', async () => {
  const file = join(site.dataDir, 'backup.sqlite');
  await backUp(site.dataDir, file);
  await sql`DELETE FROM journal`.execute(site.running.store.db);
  await site.stop();
  await restore(site.dataDir, file);
  await site.start();
  expect(await fetchJournal(site.url, ada.code)).toEqual(expected(null));
});
