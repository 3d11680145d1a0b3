// Heavy reads on a server with the shipped games, which does them in its reading process.
import { readFileSync } from 'node:fs';
import { get } from 'node:http';
import { constants, getPriority } from 'node:os';
import { json } from 'node:stream/consumers';
import { fetchJournal, fetchReplay, loadPack } from '@monster-trainer/client';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { insist } from '../../testing/campaign.ts';
import { eventually } from '../../testing/eventually.ts';
import { TestSite } from '../../testing/site.ts';
import { exportReplay } from '../replay/export.ts';
import { ReadingProcess } from './process.ts';

const site = await new TestSite({ LOG_LEVEL: 'silent' }, { registry: undefined }).start();
afterEach(() => vi.restoreAllMocks());
afterAll(() => site.close());

test('replays, journals, packs and sleeping tables are read off the main thread', async () => {
  const [ada] = await site.campaignLobby(['Ada']);
  const { store, rooms } = site.running;
  const spies = [vi.spyOn(site.running.registry.get('ichi-plains').packs, 'readPack')];
  const pack = readFileSync(new URL('../../../../docs/examples/pack.yaml', import.meta.url));
  expect(await loadPack(site.url, ada.code, ada.token, pack)).toEqual([]);
  await insist(ada, { type: 'start' });
  await insist(ada, { type: 'order', order: { type: 'endCampaign' } });
  ada.leave();
  await eventually(() => expect(rooms.isAwake(ada.code)).toBe(false));
  const expected = [await exportReplay(site.running, ada.code), (await store.journal(ada.code, null, {})).entries];
  expect(expected[1]).not.toEqual([]);

  spies.push(...['history', 'journal', 'load'].map((read) => vi.spyOn(store, read)));
  expect([JSON.parse(await fetchReplay(site.url, ada.code)), await fetchJournal(site.url, ada.code)]).toEqual(expected);
  expect(spies.flatMap(({ mock }) => mock.calls)).toEqual([]);
});

test('a program that cannot take gzip gets a plain replay', async () => {
  const [{ code }] = await site.lobby(['Ada']);
  const response = await new Promise((resolve) => get(`${site.url}api/games/${code}/replay`, resolve));
  expect(await json(response)).toEqual(await exportReplay(site.running, code));
});

test('a replay does not name the rematch', async () => {
  const [ada] = await site.game(['Ada']);
  for (const type of ['resign', 'rematch']) await insist(ada, { type });
  const { rematch } = ada.snapshot.table;
  expect(rematch).toMatch(/^\w{6}$/);
  expect(await fetchReplay(site.url, ada.code, ada.token)).not.toContain(rematch);
});

test('nor does a campaign’s replay or its journal', async () => {
  const [ada] = await site.campaign(['Ada']);
  await insist(ada, { type: 'order', order: { type: 'endCampaign' } });
  await insist(ada, { type: 'rematch' });
  const read = [
    await fetchReplay(site.url, ada.code, ada.token),
    await fetchJournal(site.url, ada.code, { token: ada.token }),
  ];
  expect(JSON.stringify(read)).not.toContain(ada.snapshot.table.rematch ?? '');
});

test('a game that is missing or damaged is refused as such', async () => {
  const [{ code }] = await site.lobby(['Ada', 'Bo']);
  const { db } = site.running.store;
  await db
    .transaction()
    .execute((db) => db.deleteFrom('moves').where('code', '=', code).where('number', '=', 1).execute());
  const refusals = [code, 'CCCCCC'].map((asked) => fetchReplay(site.url, asked).catch((error) => error.code));
  expect(await Promise.all(refusals)).toEqual(['damaged', 'noSuchGame']);
});

test('a requester who hangs up calls the read off', async () => {
  const [{ code }] = await site.lobby(['Ada']);
  const perform = vi.spyOn(ReadingProcess.prototype, 'perform').mockReturnValue(new Promise(() => {}));
  const request = get(`${site.url}api/games/${code}/replay`).on('error', () => {});
  await eventually(() => expect(perform).toHaveBeenCalled());
  const [[, signal]] = perform.mock.calls;
  expect(signal.aborted).toBe(false);
  request.destroy();
  await eventually(() => expect(signal.aborted).toBe(true));
});

test('the process drops a read that has been called off', async () => {
  const [{ code }] = await site.lobby(['Ada']);
  const [reader, leaving] = [new ReadingProcess(site.running.settings), new AbortController()];
  const reading = reader.perform({ is: 'replay', code, viewer: null }, leaving.signal);
  leaving.abort();
  await expect(reading).rejects.toThrow('called off');
  await reader.stop();
});

test('the process has a low priority, and if it dies its reads fail and the next one starts another', async () => {
  const [{ code }] = await site.lobby(['Ada']);
  const reader = new ReadingProcess(site.running.settings);
  const read = () => reader.perform({ is: 'table', code }, new AbortController().signal);
  const lost = read();
  expect(getPriority(reader.pid)).toBeGreaterThanOrEqual(constants.priority.PRIORITY_BELOW_NORMAL);
  process.kill(reader.pid, 'SIGKILL');
  await expect(lost).rejects.toThrow('The reading process ended (SIGKILL)');
  expect(await read()).toMatchObject({ code });
  const { pid } = reader;
  await reader.stop();
  expect(() => process.kill(pid, 0)).toThrow('ESRCH');
});
