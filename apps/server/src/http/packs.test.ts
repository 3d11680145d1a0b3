import { readFileSync } from 'node:fs';
import { fetchReplay, loadPack, removePack } from '@monster-trainer/client';
import { bodiesOf, type IchiPlains } from '@monster-trainer/engine/ichi';
import { PACK_BYTES, PACK_FILE_BYTES, readPack } from '@monster-trainer/engine/ichi/host';
import { creationsOf } from '@monster-trainer/engine/ichi/packs';
import { LIMITS } from '@monster-trainer/protocol';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { insist } from '../../testing/campaign.ts';
import { type TestClient, TestSite } from '../../testing/site.ts';
import { Quota } from '../table/quota.ts';
import { PACKS_PER_MINUTE } from './packs.ts';

const FILE = readFileSync(new URL('../../../../docs/examples/pack.yaml', import.meta.url));
const { pack } = readPack(FILE);
const dealt = creationsOf(pack);
const count = (table) => Object.keys(table).length;
const SUMMARY = {
  name: pack.name,
  species: count(pack.species),
  moves: count(pack.moves),
  encounters: count(pack.encounters),
};

let site: TestSite;
let ada: TestClient<IchiPlains>;
let bo: TestClient<IchiPlains>;
beforeEach(async () => {
  site = await new TestSite().start();
  [ada, bo] = await site.campaignLobby(['Ada', 'Bo']);
});
afterEach(() => site.close());

const load = ({ code, token }, bytes = FILE) => loadPack(site.url, code, token, bytes);
const put = (headers, body = FILE) => fetch(`${site.url}api/games/${ada.code}/pack`, { method: 'PUT', headers, body });
const refusalOf = (promise) => promise.catch(({ code }) => code);

test('a pack is shown only by its counts, outlasts a restart, is dealt into the campaign, and follows a rematch', async () => {
  const heard = [];
  site.relay.heard = (bytes) => heard.push(bytes);
  expect(await load(ada)).toEqual([]);
  expect((await bo.until(({ table }) => table.pack)).table.pack).toEqual(SUMMARY);
  await site.stop();
  await site.start();
  await insist(ada, { type: 'start' });
  expect(ada.snapshot.table.game).toMatchObject({
    pack: pack.name,
    almanac: { species: bodiesOf(dealt, 'species'), moves: bodiesOf(dealt, 'move') },
  });
  expect((await site.running.store.load(ada.code)).table.state.lore.encounters).toMatchObject(bodiesOf(dealt, 'scene'));
  const sent = Buffer.concat([...heard, Buffer.from(await fetchReplay(site.url, ada.code))]);
  const [{ title }] = Object.values(pack.encounters);
  expect([sent.includes(pack.name), sent.includes(title)]).toEqual([true, false]);

  await insist(ada, { type: 'order', order: { type: 'endCampaign' } });
  await insist(ada, { type: 'rematch' });
  const { table } = await site.running.store.load(ada.snapshot.table.rematch);
  expect(table.pack).toEqual({ summary: SUMMARY, content: pack });
});

test('a pack that is removed is not dealt', async () => {
  await load(ada);
  await removePack(site.url, ada.code, ada.token);
  await insist(ada, { type: 'start' });
  expect(ada.snapshot.table).toMatchObject({ pack: null, game: { pack: null } });
});

test('a change of game drops the pack, and Monster Trainer takes none', async () => {
  await load(ada);
  await insist(ada, { type: 'setGame', ruleset: 'monster-trainer' });
  expect((await site.connect(ada.code)).snapshot.table.pack).toBe(null);
  expect(await load(ada)).toEqual(['This game takes no content packs.']);
});

test.each([
  ['a mistake', Buffer.from('name: Odd\nspecies: 3\n')],
  ['nothing in it', Buffer.alloc(0)],
])('a file with %s gets the problems of the reader, and leaves the last pack in place', async (_, bytes) => {
  await load(ada);
  expect(await load(ada, bytes)).toEqual(readPack(bytes).problems);
  expect((await put({ authorization: `Bearer ${ada.token}` }, bytes)).status).toBe(400);
  expect((await site.running.store.load(ada.code)).table.pack.summary).toEqual(SUMMARY);
});

test('a pack may fill its limit, whatever type it is sent as, and one byte more is a problem', async () => {
  const padded = (length) => Buffer.concat([FILE, Buffer.alloc(length - FILE.length, '\n')]);
  expect(PACK_BYTES).toBeGreaterThan(LIMITS.bodyBytes);
  const headers = { authorization: `Bearer ${ada.token}`, 'content-type': 'application/json' };
  expect(await (await put(headers, padded(PACK_BYTES))).json()).toEqual({ pack: SUMMARY });
  expect(await load(ada, padded(PACK_BYTES + 1))).toEqual(['The file is larger than 256 KB.']);
  expect(await load(ada, padded(PACK_FILE_BYTES + 1))).toEqual(['A pack may be at most 8 MB.']);
});

test('only the host loads or removes a pack, and only in the lobby', async () => {
  const both = (who) => Promise.all([load(who), removePack(site.url, who.code, who.token)].map(refusalOf));
  expect([(await put({})).status, (await put({ authorization: 'Bearer x' })).status]).toEqual([401, 400]);
  expect(await both(bo)).toEqual(['hostOnly', 'hostOnly']);
  await insist(ada, { type: 'start' });
  expect(await both(ada)).toEqual(['lobbyOnly', 'lobbyOnly']);
});

test('a pack is charged to the address that sends it, not to one that is at the table', async () => {
  const charge = vi.spyOn(Quota.prototype, 'charge');
  await put({ authorization: `Bearer ${ada.token}`, 'x-forwarded-for': '192.0.2.7' });
  expect(charge.mock.calls).toEqual([
    [ada.code, { person: ada.snapshot.person, address: '192.0.2.7' }, expect.any(Number)],
  ]);
  expect(charge.mock.calls[0][2]).toBeGreaterThan(JSON.stringify(pack).length);
  charge.mockRestore();
});

test('an address may send only so many packs a minute', async () => {
  for (let sent = 0; sent < PACKS_PER_MINUTE; sent++) await load(ada);
  expect(await refusalOf(load(ada))).toBe('tooManyRequests');
});
