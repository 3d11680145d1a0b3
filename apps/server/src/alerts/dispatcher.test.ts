import { createDecipheriv, createECDH, hkdfSync, randomBytes } from 'node:crypto';
import { changeAlerts, newToken } from '@monster-trainer/client';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { MockService } from '../../testing/mock-service.ts';
import { playOn, TestSite } from '../../testing/site.ts';
import { RETRY_MS } from './dispatcher.ts';
import { TURN_GRACE_MS } from './occasion.ts';
import { sweepAlerts } from './retention.ts';

let service: MockService;
let site: TestSite;
beforeEach(async () => {
  service = await new MockService().start();
  const env = {
    ALERT_HOSTS: service.origin,
    ALERT_CONTACT: 'mailto:host@games.example',
    PUBLIC_URL: 'https://games.example/play',
    LOG_LEVEL: 'silent',
  };
  site = await new TestSite(env).start();
});
afterEach(async () => {
  await site.close();
  service.close();
});

const hook = (path = '/hook') => ({ channel: 'webhook', url: service.origin + path });
const alerts = (player, change = {}) => changeAlerts(site.url, player.code, { token: player.token, ...change });
const deliverAfter = (ms) => site.running.dispatcher.deliver(Date.now() + TURN_GRACE_MS + ms);

/** A game that has just begun, so that everyone owes a decision. The greetings are left out. */
async function begun(names = ['Ann', 'Bob'], targets = [hook()]) {
  const players = await site.lobby(names);
  for (const [index, add] of targets.entries()) await alerts(players[index], { add });
  expect(service.received.splice(0)).toHaveLength(targets.length);
  await players[0].send({ type: 'start' });
  return players;
}

test('a player who lets their turn wait is told once, even across a restart', async () => {
  const [ann] = await begun();
  await site.running.dispatcher.deliver(Date.now());
  expect(service.received).toEqual([]);
  await site.stop();
  await site.start();
  await deliverAfter(0);
  await site.stop();
  await site.start();
  await deliverAfter(60_000);
  expect(service.messages).toEqual([
    `**Monster Trainer** · Ann: The game has begun\\: build your Trainer.\nhttps://games.example/play/g/${ann.code}`,
  ]);
});

test('a player who has moved is not told, and a pause and resume tells nobody twice', async () => {
  const [ann] = await begun(['Ann', 'Bob'], [hook('/ann'), hook('/bob')]);
  await playOn(ann, 1);
  await deliverAfter(0);
  for (const on of [true, false]) await ann.send({ type: 'pause', on });
  await deliverAfter(0);
  expect(service.received.map(({ path }) => path)).toEqual(['/bob']);
});

test('a name stays text in a webhook, and can mention nobody', async () => {
  await begun(['@everyone <@1> [a](b) *', 'Bob']);
  await deliverAfter(0);
  const body = JSON.parse(service.received[0].body);
  expect(body.allowed_mentions).toEqual({ parse: [] });
  expect(body.content).toContain(String.raw`\@everyone \<\@1\> \[a\]\(b\) \*: `);
});

test('a rate limit is waited out, for everyone who shares the webhook', async () => {
  await begun(['Ann', 'Bob'], [hook(), hook()]);
  service.answers.push({ status: 429, headers: { 'retry-after': '120' } });
  await deliverAfter(0);
  await deliverAfter(100_000);
  expect(service.received).toHaveLength(1);
  await deliverAfter(130_000);
  expect(
    service.messages
      .slice(1)
      .map((text) => /Ann|Bob/.exec(text)[0])
      .sort(),
  ).toEqual(['Ann', 'Bob']);
});

test('a spent allowance is waited out before it is broken', async () => {
  await begun(['Ann', 'Bob'], [hook(), hook()]);
  service.answers.push({ status: 204, headers: { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset-after': '60.5' } });
  await deliverAfter(0);
  expect(service.received).toHaveLength(1);
  await deliverAfter(70_000);
  expect(service.received).toHaveLength(2);
});

test('a failing service is tried again a few times, and then the player can see that it failed', async () => {
  const [ann] = await begun();
  service.answers.push(...Array(20).fill({ status: 503 }));
  for (let hours = 0; hours < 20; hours += 2) await deliverAfter(hours * 3_600_000);
  expect(service.received).toHaveLength(RETRY_MS.length + 1);
  expect(await alerts(ann)).toMatchObject({
    on: { webhook: expect.any(String) },
    failures: { webhook: 'undelivered' },
  });
});

test.each([
  ['may have arrived', 'hangUp'],
  ['is redirected', { status: 307, headers: { location: '/elsewhere' } }],
])('an alert that %s is not sent again', async (_, answer) => {
  await begun();
  service.answers.push(answer);
  await deliverAfter(0);
  await deliverAfter(3_600_000);
  expect(service.received.map(({ path }) => path)).toEqual(['/hook']);
});

test('a webhook that has been deleted is never used again, and those who shared it can see why', async () => {
  const [ann, bob] = await begun(['Ann', 'Bob'], [hook(), hook()]);
  service.answers.push({ status: 404 });
  await deliverAfter(0);
  expect(service.received).toHaveLength(1);
  for (const player of [ann, bob]) {
    const { on, failures } = await alerts(player);
    expect([on, failures]).toEqual([{}, { webhook: 'gone' }]);
  }
  expect((await alerts(ann, { remove: 'webhook' })).failures).toEqual({});
  expect((await alerts(bob, { add: hook('/new') })).failures).toEqual({});
});

test('a kind that is switched off is not sent', async () => {
  const [ann] = await begun();
  expect(await alerts(ann, { kinds: ['month'] })).toMatchObject({
    kinds: ['month'],
    on: { webhook: new URL(service.origin).host },
  });
  await deliverAfter(0);
  expect(service.received).toEqual([]);
});

test('only a player may subscribe, and only to an allowed address that answers', async () => {
  const other = await new MockService().start();
  const [ann] = await site.lobby(['Ann']);
  await expect(alerts(ann, { add: { channel: 'webhook', url: other.origin } })).rejects.toThrow('sends alerts only to');
  await expect(alerts({ code: ann.code, token: newToken() }, { add: hook() })).rejects.toThrow('Only players');
  expect([other.received, service.received]).toEqual([[], []]);
  other.close();
  service.answers.push({ status: 404 });
  await expect(alerts(ann, { add: hook() })).rejects.toThrow('Check the address');
  expect((await alerts(ann)).on).toEqual({});
  expect(
    JSON.stringify(await alerts(ann, { add: { channel: 'webhook', url: ` ${service.origin}/secret\n` } })),
  ).not.toContain('secret');
});

/** What a browser does with a push message, by RFC 8291. */
function decrypt(body, browser, auth) {
  const [salt, serverKey, sealed] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
  const info = Buffer.concat([Buffer.from('WebPush: info\0'), browser.getPublicKey(), serverKey]);
  const material = hkdfSync('sha256', browser.computeSecret(serverKey), auth, info, 32);
  const derive = (name, length) =>
    Buffer.from(hkdfSync('sha256', material, salt, `Content-Encoding: ${name}\0`, length));
  const decipher = createDecipheriv('aes-128-gcm', derive('aes128gcm', 16), derive('nonce', 12)).setAuthTag(
    sealed.subarray(-16),
  );
  return JSON.parse(Buffer.concat([decipher.update(sealed.subarray(0, -16)), decipher.final()]).subarray(0, -1));
}

function device(path = '/push') {
  const [browser, auth] = [createECDH('prime256v1'), randomBytes(16)];
  const keys = { p256dh: browser.generateKeys('base64url'), auth: auth.toString('base64url') };
  return {
    target: { channel: 'push', url: service.origin + path, keys },
    read: (body) => decrypt(body, browser, auth),
  };
}

test('Web Push is encrypted to the browser, and signed with a key that outlasts a restart', async () => {
  const { target, read } = device();
  const [ann] = await begun(['Ann', 'Bob'], [target]);
  const { pushKey } = await alerts(ann);
  await site.stop();
  await site.start();
  await deliverAfter(0);
  const [{ headers, body }] = service.received;
  expect(headers).toMatchObject({ ttl: '86400', authorization: expect.stringContaining(`k=${pushKey}`) });
  expect(read(body)).toEqual({
    title: 'Monster Trainer',
    text: 'The game has begun: build your Trainer.',
    code: ann.code,
    at: expect.any(Number),
  });
});

test.each([401, 403])(
  'a push service that answers %d has refused our key, so the subscription stays',
  async (status) => {
    const [ann] = await begun(['Ann', 'Bob'], [device().target]);
    service.answers.push({ status });
    await deliverAfter(0);
    await deliverAfter(60_000);
    expect(service.received).toHaveLength(2);
    expect((await alerts(ann)).on).toHaveProperty('push');
  },
);

test('a channel that is gone is announced on the other', async () => {
  const [ann] = await begun(['Ann', 'Bob'], [device().target]);
  await alerts(ann, { add: hook() });
  service.answers.push({ status: 410 });
  await deliverAfter(0);
  const { path, body } = service.received.at(-1);
  expect([path, String(body)]).toEqual(['/hook', expect.stringContaining('no longer takes notifications')]);
});

test('a browser’s new subscription takes over in every game, even one in which the old had lapsed', async () => {
  const [old, renewed] = [device('/old'), device('/new')];
  const [lapsed] = await begun(['Ann', 'Bob'], [old.target]);
  service.answers.push({ status: 410 });
  await deliverAfter(0);
  service.received.length = 0;
  const [waiting] = await begun(['Ann', 'Bob'], [old.target]);
  const renew = (change) => site.call('push-renewal', { old: old.target, renewed: renewed.target, ...change });

  await renew({ old: { ...old.target, keys: renewed.target.keys } });
  expect((await renew({ renewed: { ...renewed.target, url: 'https://push.example/1' } })).status).toBe(400);
  expect((await alerts(lapsed)).on).toEqual({});

  await renew({});
  await deliverAfter(0);
  expect(service.received.map(({ path, body }) => [path, renewed.read(body).code])).toEqual([['/new', waiting.code]]);
  expect((await alerts(lapsed)).on).toHaveProperty('push');
});

test('a turn that fell due during a pause is told after it', async () => {
  const [ann] = await begun();
  await ann.send({ type: 'pause', on: true });
  await deliverAfter(0);
  expect(service.received).toEqual([]);
  await ann.send({ type: 'pause', on: false });
  await deliverAfter(0);
  expect(service.messages).toEqual([expect.stringContaining('build your Trainer')]);
});

test('the end of a game is told whatever is switched off, and its address is later forgotten', async () => {
  const [ann] = await begun(['Ann'], [hook()]);
  await alerts(ann, { kinds: [] });
  await playOn(ann);
  await deliverAfter(0);
  expect(service.messages).toEqual([expect.stringContaining('Ann is Champion. There will be no more alerts.')]);
  await sweepAlerts(site.running.store.db, Date.now() + 1000);
  expect((await alerts(ann)).on).toEqual({});
});

test('a pasted address may be in quotes, and what is no address is answered in a sentence', async () => {
  const [ann] = await site.lobby(['Ann']);
  const add = (url) => alerts(ann, { add: { channel: 'webhook', url } });
  await expect(add('my webhook')).rejects.toThrow(/^That is not a web address\./);
  await expect(alerts(ann, { add: { ...device().target, url: 'nowhere' } })).rejects.toMatchObject({
    message: expect.stringMatching(/^The server could not read that\./),
    problems: ['add.url: Invalid URL'],
  });
  await add(` "${service.origin}/api/webhooks/1/a" `);
  expect(service.received.map(({ path }) => path)).toEqual(['/api/v10/webhooks/1/a']);
});
