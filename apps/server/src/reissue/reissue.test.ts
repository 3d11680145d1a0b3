// The operator's command, run as a program beside a site.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { placesAt } from '@monster-trainer/client';
import { afterAll, afterEach, beforeEach, expect, test } from 'vitest';
import { insist } from '../../testing/campaign.ts';
import { bundleServer } from '../../testing/child.ts';
import { playOn, TestSite } from '../../testing/site.ts';
import { REISSUE_DAYS, reissueToken } from './token.ts';

const bundle = await bundleServer();
afterAll(() => bundle.remove());

let site: TestSite;
beforeEach(async () => {
  site = await new TestSite().start();
});
afterEach(() => site.close());

async function reissue(...words) {
  const env = { DATA_DIR: site.dataDir, PUBLIC_URL: 'https://example.org/play' };
  return (await promisify(execFile)(process.execPath, [bundle.file, 'reissue', ...words], { env })).stdout;
}

async function tokenFor(code, place) {
  const link = new RegExp(`^https://example.org/play/g/${code}#seat=(\\w{64})$`, 'm');
  return link.exec(await reissue(code, place))[1];
}

const stored = async (code) => (await site.running.store.load(code)).table;

test('beside a running server, a seat at a locked table moves when its link is opened, and the old device is told', async () => {
  const [ada, bo] = await site.game(['Ada', 'Bo']);
  await insist(ada, { type: 'setSettings', settings: { locked: true } });
  const token = await tokenFor(ada.code, ' BO ');
  expect((await stored(ada.code)).seats.s2.person).toBe(bo.snapshot.person);
  expect(await placesAt(site.url, ada.code, token)).toMatchObject([{ name: 'Bo', host: false }]);
  const { table, person } = await bo.until(({ seat }) => seat === null);
  expect(table.replaced).toEqual([person]);
  await playOn(await site.connect(ada.code, token), 1);
});

test('with the server stopped, links are made for the host and the referee of a campaign', async () => {
  const [ada] = await site.campaignLobby(['Ada']);
  const rex = await site.connectCampaign(ada.code);
  await insist(ada, { type: 'makeReferee', person: rex.snapshot.person });
  for (const visitor of [ada, rex]) visitor.leave();
  await site.stop();
  const listed = await reissue(`https://example.org/g/${ada.code.toLowerCase()}`);
  expect(listed).toMatch(/s1 +Ada, with hosting\n +host +Hosting alone, which Ada has\n +referee +The referee\n$/);
  const tokens = [await tokenFor(ada.code, 'host'), await tokenFor(ada.code, 'referee')];
  await site.start();
  const [host, referee] = await Promise.all(tokens.map((token) => site.connectCampaign(ada.code, token)));
  expect(await stored(ada.code)).toMatchObject({
    host: host.snapshot.person,
    referee: referee.snapshot.person,
    seats: { s1: { person: ada.snapshot.person } },
  });
});

test('the host’s seat takes hosting with it, and the other links to it are then void', async () => {
  const [{ code }] = await site.game(['Ada', 'Bo']);
  const earlier = reissueToken(await stored(code), 's1', Date.now() - 5000);
  expect(await placesAt(site.url, code, await tokenFor(code, 's1'))).toMatchObject([{ name: 'Ada', host: true }]);
  expect(await placesAt(site.url, code, earlier)).toEqual([]);
});

test('a link takes a bot’s seat only once, though the seat goes back to the bot', async () => {
  const [ada] = await site.lobby(['Ada']);
  await insist(ada, { type: 'addBot' });
  await insist(ada, { type: 'start' });
  const token = await tokenFor(ada.code, 's2');
  const peer = await site.connect(ada.code, token);
  await insist(peer, { type: 'handOver', seat: 's2', to: null });
  for (const visitor of [ada, peer]) visitor.leave();
  await site.stop();
  await site.start();
  expect(await placesAt(site.url, ada.code, token)).toEqual([]);
});

test('a link that has run out, is changed or is for another table moves nothing', async () => {
  const [[{ code }], [other]] = [await site.game(['Ada']), await site.game(['Ada'])];
  const table = await stored(code);
  const good = reissueToken(table, 's1', Date.now());
  const old = reissueToken(table, 's1', Date.now() - REISSUE_DAYS * 24 * 3600 * 1000);
  const forged = reissueToken({ ...table, root: table.secret }, 's1', Date.now());
  for (const token of [old, good.slice(0, 8) + old.slice(8), forged])
    expect(await placesAt(site.url, code, token)).toEqual([]);
  for (const elsewhere of [other.code, 'CCCCCC']) expect(await placesAt(site.url, elsewhere, good)).toEqual([]);
  expect(await placesAt(site.url, code, good)).toHaveLength(1);
});

test('a finished game, whose secret is public, has nothing to reissue', async () => {
  const [ada] = await site.campaign(['Ada']);
  await insist(ada, { type: 'order', order: { type: 'endCampaign' } });
  await expect(reissue(ada.code, 'Ada')).rejects.toMatchObject({ code: 1, stderr: `Game ${ada.code} is over.\n` });
  expect(await placesAt(site.url, ada.code, reissueToken(await stored(ada.code), 'host', Date.now()))).toEqual([]);
});

test('a wrong name is answered with the right ones, and a wrong code in a sentence', async () => {
  const [{ code }] = await site.lobby(['Ada']);
  await expect(reissue(code, 'Eve')).rejects.toThrow(/has no "Eve". Name one of:\n +s1 +Ada/);
  await expect(reissue('CCCCCC')).rejects.toMatchObject({ code: 1, stderr: 'There is no game CCCCCC.\n' });
});
