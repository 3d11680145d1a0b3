import { createDecipheriv, createECDH, hkdfSync, randomBytes } from 'node:crypto';
import { changeAlerts, newToken } from '@monster-trainer/client';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { MockService } from '../testing/mock-service.ts';
import { playOn, TestSite } from '../testing/site.ts';
import { RETRY_MS } from './courier.ts';
import { TURN_GRACE_MS } from './occasion.ts';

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
const deliverAfter = (ms) => site.running.courier.deliver(Date.now() + TURN_GRACE_MS + ms);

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
  await site.running.courier.deliver(Date.now());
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

test('a failing service is tried again a few times, and then left alone', async () => {
  await begun();
  service.answers.push(...Array(20).fill({ status: 503 }));
  for (let hours = 0; hours < 20; hours += 2) await deliverAfter(hours * 3_600_000);
  expect(service.received).toHaveLength(RETRY_MS.length + 1);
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

test('a webhook that has been deleted is never used again', async () => {
  const [ann] = await begun(['Ann', 'Bob'], [hook(), hook()]);
  service.answers.push({ status: 404 });
  await deliverAfter(0);
  expect([(await alerts(ann)).on, service.received.length]).toEqual([{}, 1]);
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

test('Web Push is encrypted to the browser, and signed with a key that outlasts a restart', async () => {
  const [browser, auth] = [createECDH('prime256v1'), randomBytes(16)];
  const keys = { p256dh: browser.generateKeys('base64url'), auth: auth.toString('base64url') };
  const [ann] = await begun(['Ann', 'Bob'], [{ channel: 'push', url: `${service.origin}/push`, keys }]);
  const { pushKey } = await alerts(ann);
  await site.stop();
  await site.start();
  await deliverAfter(0);
  const [{ headers, body }] = service.received;
  expect(headers).toMatchObject({ ttl: '86400', authorization: expect.stringContaining(`k=${pushKey}`) });
  expect(decrypt(body, browser, auth)).toEqual({
    title: 'Monster Trainer',
    text: 'The game has begun: build your Trainer.',
    code: ann.code,
  });
});
