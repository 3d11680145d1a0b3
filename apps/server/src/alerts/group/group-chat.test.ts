// What a table's or a club's chat is told. The chat service is a stand-in on loopback.
import { changeGroupChat } from '@monster-trainer/client/core';
import { joinCampaign } from '@monster-trainer/client/ichi';
import { QUALIFYING_RANK } from '@monster-trainer/engine/ichi';
import { afterAll, beforeEach, expect, onTestFinished, test } from 'vitest';
import { insist, playUntil, skipTo } from '../../../testing/campaign.ts';
import { CookieBrowser, keepCookies } from '../../../testing/cookie-browser.ts';
import { eventually } from '../../../testing/eventually.ts';
import { MockService } from '../../../testing/mock-service.ts';
import { playOn, TestSite } from '../../../testing/site.ts';
import { commitOf } from '../../store/records.ts';
import { sweepAlerts } from '../retention.ts';
import { INVITATION_GRACE_MS } from './bulletins.ts';
import { POST_GAPS_MS } from './posting.ts';

const service = await new MockService().start();
const SITE = 'https://games.example/';
const site = await new TestSite({
  ALERT_HOSTS: `none, ${service.origin}`,
  PUBLIC_URL: SITE,
  LOG_LEVEL: 'silent',
}).start();
const stopKeeping = keepCookies();
beforeEach(() => posted(24 * 3_600_000));
afterAll(async () => {
  stopKeeping();
  await site.close();
  service.close();
});

const [ANN, BOB] = ['111111111111111111', '222222222222222222'];
const webhook = `${service.origin}/secret`;
const chat = ({ code, token }, change = {}) => changeGroupChat(site.url, { code }, { token, ...change });
const stored = (table) => site.running.store.db.selectFrom(table).selectAll().execute();

/** All that has been posted since the last call, once `ms` more have passed. */
async function posted(ms = INVITATION_GRACE_MS) {
  await site.running.dispatcher.deliver(Date.now() + ms);
  return service.received.splice(0).map(({ body }) => JSON.parse(body));
}

async function withChat(seating) {
  const players = await seating;
  await chat(players[0], { webhook });
  service.received.length = 0;
  return players;
}

test('only the host sets the webhook, whose first post invites, and nobody is shown its address', async () => {
  const [ann, bob] = await site.lobby(['@everyone *', 'Bob']);
  await expect(chat(bob, { webhook })).rejects.toMatchObject({ code: 'hostOnly' });
  await expect(chat(await site.connect(ann.code))).rejects.toThrow('Only the people of a table');
  await expect(chat(ann, { webhook: 'https://elsewhere.example/a' })).rejects.toThrow('sends alerts only to');
  const answers = [await chat(ann, { webhook: ` <${webhook}> ` }), await chat(bob)];
  expect(answers).toMatchObject([{ maySet: true }, { maySet: false, on: new URL(webhook).host }]);
  expect(JSON.stringify(answers)).not.toContain('secret');
  await expect(chat(bob, { webhook: null })).rejects.toMatchObject({ code: 'hostOnly' });
  expect(await posted()).toMatchObject([
    {
      content: `**Monster Trainer**: \\@everyone \\* has opened a table. 6 seats are free.\n${SITE}g/${ann.code}`,
      allowed_mentions: { parse: [] },
    },
  ]);
});

test('a result is posted once across a restart, and the chat follows the rematch', async () => {
  const [ann] = await withChat(site.lobby(['Ann']));
  await ann.send({ type: 'start' });
  await playOn(ann);
  await site.stop();
  await site.start();
  expect(await posted()).toMatchObject([{ content: expect.stringContaining('Ann is Champion.') }]);
  await ann.send({ type: 'rematch' });
  const { table } = await ann.until(({ table }) => table.rematch);
  expect(await posted()).toMatchObject([{ content: expect.stringContaining(`g/${table.rematch}`) }]);
  await expect(chat(ann, { webhook: null })).rejects.toThrow('moved on');
  await sweepAlerts(site.running.store.db, Date.now() + 1000);
  expect((await chat({ code: table.rematch, token: ann.token })).on).not.toBeNull();
});

test('a finished table’s webhook and mentions are forgotten in time', async () => {
  const [ann] = await withChat(site.lobby(['Ann']));
  await chat(ann, { mention: ANN });
  await ann.send({ type: 'start' });
  await playOn(ann);
  await sweepAlerts(site.running.store.db, Date.now() + 1000);
  expect(await chat(ann)).toMatchObject({ on: null, mention: null });
});

test('the Gazette has the month’s headlines, and mentions only those who asked', async () => {
  const [ann, bob] = await withChat(site.campaignLobby(['Ann', 'Bob']));
  await expect(chat(bob, { mention: 'bob#1234' })).rejects.toThrow('is a long number');
  expect((await chat(bob, { mention: ` <@${BOB}> ` })).mention).toBe(BOB);
  await ann.send({ type: 'start' });
  await playUntil(bob, (open, { seat }) => open.trainers[seat]);
  await skipTo(ann, 2);
  const [edition, ...others] = await posted();
  expect(others).toEqual([]);
  expect(edition.content).toMatch(/^\*\*The Ichi Plains Gazette, No\. 1\*\*: /);
  expect(edition.content).toMatch(new RegExp(`takes to the trail\n[^]*Month 2 of year 1 has begun.\n<@${BOB}>\n`));
  expect(edition.allowed_mentions).toEqual({ parse: [], users: [BOB] });
});

test('months that pass quickly make one Gazette, the latest, and a kind that is switched off makes none', async () => {
  const [ann] = await withChat(site.campaign(['Ann', 'Bob']));
  await skipTo(ann, 2);
  expect(await posted(0)).toHaveLength(1);
  await skipTo(ann, 5);
  expect(await posted(0)).toEqual([]);
  expect(await posted(POST_GAPS_MS.gazette)).toMatchObject([{ content: expect.stringContaining('No. 4') }]);
  await chat(ann, { kinds: ['result'] });
  await skipTo(ann, 6);
  expect(await posted(3 * POST_GAPS_MS.gazette)).toEqual([]);
});

test('a webhook that has been deleted is not called again, and the table can see why', async () => {
  const [ann] = await withChat(site.campaign(['Ann', 'Bob']));
  service.answers.push({ status: 404 });
  await skipTo(ann, 2);
  await posted();
  await skipTo(ann, 3);
  expect(await posted(POST_GAPS_MS.gazette * 2)).toEqual([]);
  expect(await chat(ann)).toMatchObject({ on: null, failure: 'gone' });
});

/** They make their trainers and leave, and Ann's has gained these fields when they come back. */
async function withAnn(players, fields) {
  const [{ code }] = players;
  for (const player of players) await playUntil(player, (open, { seat }) => open.trainers[seat]);
  const { store, rooms, registry } = site.running;
  for (const player of players) player.leave();
  await eventually(() => expect(rooms.isAwake(code)).toBe(false));
  const { table: before } = await store.load(code);
  const table = structuredClone({ ...before, move: before.move + 1 });
  Object.assign(table.state.trainers.s1, fields);
  const origin = { act: null, request: 'arranged', at: Date.now() };
  const { ruleset } = registry.get(table.ruleset);
  await store.commit([commitOf(before, { table, notices: [], events: [], rolls: [] }, origin, ruleset)]);
  return Promise.all(players.map(({ token }) => site.connectCampaign(code, token)));
}

test('a beacon is posted, and mentions the others but not whoever lit it', async () => {
  const players = await withChat(site.campaign(['Ann', 'Bob']));
  await Promise.all([chat(players[0], { mention: ANN }), chat(players[1], { mention: BOB })]);
  const [route] = Object.keys(players[0].snapshot.table.game.region.routes);
  const [ann] = await withAnn(players, { plight: { cause: 'pit', route, ruin: null, beacon: null } });
  expect(await ann.play({ type: 'sendBeacon' })).toMatchObject({ ok: true });
  expect(await posted(0)).toMatchObject([
    {
      content: expect.stringMatching(/Ann is Stuck and Helpless near .+ lit a beacon/),
      allowed_mentions: { users: [BOB] },
    },
  ]);
});

test('a year’s Champion is posted once, though the campaign goes on', async () => {
  const [ann] = await withAnn(await withChat(site.campaign(['Ann'])), { rank: QUALIFYING_RANK });
  await chat(ann, { kinds: ['result'] });
  await skipTo(ann, 14);
  const [{ name }] = ann.snapshot.table.game.champions;
  const [post, ...others] = await posted(0);
  expect([post.content.replaceAll('\\', ''), others]).toEqual([
    `**Ichi Plains**: ${name || 'Ann'} is IPRIC Champion of year 1.\n${SITE}g/${ann.code}`,
    [],
  ]);
  await skipTo(ann, 15);
  expect(await posted(2 * POST_GAPS_MS.result)).toEqual([]);
});

async function club() {
  const [owner, member] = [new CookieBrowser(site.url), new CookieBrowser(site.url)];
  for (const browser of [owner, member]) await browser.call('profile', {});
  const { id } = (await owner.call('clubs', { name: 'Tuesdays', me: { name: 'Ann' } })).body;
  const { key } = (await owner.call(`clubs/${id}`)).body;
  await member.call(`clubs/${id}/join`, { key, me: { name: 'Bob' } });
  const path = `clubs/${id}/group-chat`;
  await owner.call(path, { webhook });
  await owner.call(path, { mention: ANN });
  await member.call(path, { mention: BOB });
  service.received.length = 0;
  const open = async (settings) => (await owner.call('games', { club: id, settings })).body.code;
  return { owner, member, id, key, path, open };
}

test('a club’s new table invites the members who asked and are not there yet, and not again for a while', async () => {
  const { owner, member, key, path, open } = await club();
  expect(await member.outcome(path, { webhook })).toBe('ownerOnly');
  const stranger = new CookieBrowser(site.url);
  await stranger.call('profile', {});
  expect(await stranger.outcome(path, {})).toBe('noSuchClub');
  const code = await open();
  const posts = await posted();
  expect(posts).toMatchObject([{ content: expect.stringContaining(`g/${code}`), allowed_mentions: { users: [BOB] } }]);
  expect(JSON.stringify(posts)).not.toContain(key);
  expect((await owner.call(`games/${code}/group-chat`, {})).body.throughClub).toBe(true);
  await open();
  expect(await posted(2 * INVITATION_GRACE_MS)).toEqual([]);
});

test('a locked table is not advertised, and somebody who has left the club is not mentioned', async () => {
  const { owner, member, id, open } = await club();
  await open({ locked: true });
  expect(await posted()).toEqual([]);
  await member.call(`clubs/${id}/change`, { type: 'leave' });
  await open();
  expect((await posted()).map(({ allowed_mentions }) => allowed_mentions)).toEqual([{ parse: [] }]);
  await owner.call(`clubs/${id}/change`, { type: 'close' });
  expect(JSON.stringify([await stored('group_chats'), await stored('group_mentions')])).not.toContain(id);
});

/** A campaign of Ann's alone at the club, whose invitation has gone by. */
async function clubCampaign({ owner, id }, settings = { locked: false }) {
  const { code } = (await owner.call('games', { club: id, ruleset: 'ichi-plains' })).body;
  const ann = owner.run(() => joinCampaign(site.url, code, {}));
  onTestFinished(() => ann.leave());
  await ann.until();
  await ann.sit('Ann');
  await insist(ann, { type: 'setSettings', settings });
  await insist(ann, { type: 'start' });
  await posted();
  return ann;
}

test('a club’s chat is told only the result of a locked table, and never its code', async () => {
  const ann = await clubCampaign(await club(), { locked: true });
  await skipTo(ann, 2);
  expect(await posted(0)).toEqual([]);
  await insist(ann, { type: 'order', order: { type: 'endCampaign' } });
  expect(await posted(0)).toMatchObject([
    { content: `**Ichi Plains**: The game is over.\nAt the table\\: Ann.\n<@${ANN}>` },
  ]);
});

test('a post that is waiting is dropped if its table is locked or taken off the club', async () => {
  const paws = await club();
  const [locked, dropped] = [await clubCampaign(paws), await clubCampaign(paws)];
  await skipTo(locked, 2);
  expect(await posted(0)).toHaveLength(1);
  await Promise.all([skipTo(locked, 3), skipTo(dropped, 2)]);
  await insist(locked, { type: 'setSettings', settings: { locked: true } });
  const { tables } = (await paws.owner.call(`clubs/${paws.id}`)).body;
  const table = tables.find(({ code }) => code === dropped.code).id;
  await paws.owner.call(`clubs/${paws.id}/change`, { type: 'dropTable', table });
  expect(await posted(2 * POST_GAPS_MS.gazette)).toEqual([]);
});

test('a webhook that a table shares with its club is told once of whatever either wants', async () => {
  const paws = await club();
  await paws.owner.call(paws.path, { kinds: ['result'] });
  const ann = await clubCampaign(paws);
  await paws.owner.call(`games/${ann.code}/group-chat`, { webhook });
  service.received.length = 0;
  await skipTo(ann, 2);
  expect(await posted(0)).toMatchObject([{ content: expect.stringContaining('Gazette') }]);
  await insist(ann, { type: 'order', order: { type: 'endCampaign' } });
  expect(await posted(0)).toMatchObject([{ content: expect.stringContaining('The game is over') }]);
});
