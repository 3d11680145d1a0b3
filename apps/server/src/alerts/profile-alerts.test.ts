// Alerts that are set once, for every game of a profile.
import { createECDH, randomBytes } from 'node:crypto';
import { changeAlerts } from '@monster-trainer/client';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { CookieBrowser, keepCookies } from '../../testing/cookie-browser.ts';
import { MockService } from '../../testing/mock-service.ts';
import { TestSite } from '../../testing/site.ts';
import { TURN_GRACE_MS } from './occasion.ts';

const service = await new MockService().start();
const site = await new TestSite({ ALERT_HOSTS: `none, ${service.origin}`, LOG_LEVEL: 'silent' }).start();
const stopKeeping = keepCookies();
beforeEach(() => told(24 * 3_600_000));
afterAll(async () => {
  stopKeeping();
  await site.close();
  service.close();
});

const hook = (path) => ({ channel: 'webhook', url: service.origin + path });
const push = (path) => ({
  channel: 'push',
  url: service.origin + path,
  keys: { p256dh: createECDH('prime256v1').generateKeys('base64url'), auth: randomBytes(16).toString('base64url') },
});
const alerts = async (browser, change = {}) => (await browser.call('profile/alerts', change)).body;
const take = (browser, ...seats) =>
  browser.call('profile/tokens', { games: seats.map(({ code, token }) => ({ code, token })) });

async function told(ms = TURN_GRACE_MS) {
  service.received.length = 0;
  await site.running.dispatcher.deliver(Date.now() + ms);
  return service.received.map(({ path }) => path).sort();
}

async function browserWith(add, ...seats) {
  const browser = new CookieBrowser(site.url);
  await browser.call('profile', {});
  if (add) await alerts(browser, { add });
  await take(browser, ...seats);
  return browser;
}

async function link(to, browser = new CookieBrowser(site.url)) {
  await browser.call('sign-in', { link: (await to.call('profile/link', {})).body.link });
  return browser;
}

test('one webhook is told of every game, also of those that are joined later', async () => {
  const [[first], [second]] = [await site.lobby(['Ann']), await site.lobby(['Ann'])];
  await take(await browserWith(hook('/ann'), first), second);
  for (const host of [first, second]) await host.send({ type: 'start' });
  expect(await told()).toEqual(['/ann', '/ann']);
});

test('an address that is set for a game and for its profile is told once, and another is told too', async () => {
  const [ann, bob] = await site.lobby(['Ann', 'Bob']);
  await changeAlerts(site.url, ann.code, { token: ann.token, add: hook('/ann') });
  await changeAlerts(site.url, bob.code, { token: bob.token, add: hook('/game') });
  await browserWith(hook('/ann'), ann);
  await browserWith(hook('/bob'), bob);
  await ann.send({ type: 'start' });
  expect(await told()).toEqual(['/ann', '/bob', '/game']);
});

test('each device has its own notifications, with no contact set, until it is signed out', async () => {
  const [[ann], [later]] = [await site.lobby(['Ann']), await site.lobby(['Ann'])];
  const phone = await browserWith(push('/phone'), ann, later);
  const laptop = await link(phone);
  expect(await alerts(laptop)).toMatchObject({ on: {}, otherDevices: 1 });
  await alerts(laptop, { add: push('/laptop') });
  await ann.send({ type: 'start' });
  expect(await told()).toEqual(['/laptop', '/phone']);
  const { devices } = (await laptop.call('profile')).body;
  await laptop.call('sign-out', { device: devices.find(({ current }) => !current).id });
  await later.send({ type: 'start' });
  expect(await told()).toEqual(['/laptop']);
});

test('a browser’s renewed subscription takes over for its profile', async () => {
  const [[ann], old] = [await site.lobby(['Ann']), push('/old')];
  await browserWith(old, ann);
  await site.call('push-renewal', { old, renewed: push('/new') });
  await ann.send({ type: 'start' });
  expect(await told()).toEqual(['/new']);
});

test('a kind that is switched off is not sent, and a webhook that is gone is shown as such', async () => {
  const [[ann], [later]] = [await site.lobby(['Ann']), await site.lobby(['Ann'])];
  const browser = await browserWith(hook('/ann'), ann, later);
  await alerts(browser, { kinds: ['month'] });
  await ann.send({ type: 'start' });
  expect(await told()).toEqual([]);
  await alerts(browser, { kinds: ['turn'] });
  await later.send({ type: 'start' });
  service.answers.push({ status: 404 });
  await told();
  const { on, failures } = await alerts(browser);
  expect([on, failures]).toEqual([{}, { webhook: 'gone' }]);
});

test('a deadline that is running when alerts are turned on is warned of', async () => {
  const [ann] = await site.campaign(['Ann'], { options: { deadlineMinutes: 24 * 60 } });
  await alerts(await browserWith(null, ann), { add: hook('/ann') });
  await told(19 * 3_600_000);
  expect(service.messages).toEqual([expect.stringContaining('The month closes within 5 hours')]);
});

test('somebody who is away is neither told nor awaited, and is reminded again on coming back', async () => {
  const [ann, bob] = await site.campaignLobby(['Ann', 'Bob'], { options: { deadlineMinutes: 24 * 60 } });
  const browser = await browserWith(hook('/bob'), bob);
  const listed = async () => (await browser.call('my-games', { games: [] })).body[0];
  await ann.send({ type: 'start' });
  await told();
  expect(await listed()).toMatchObject({ myMove: true, period: 1, msLeft: expect.closeTo(24 * 3_600_000, -6) });
  expect(await bob.send({ type: 'away', until: Date.now() + 48 * 3_600_000 })).toMatchObject({ ok: true });
  expect(await told(19 * 3_600_000)).toEqual([]);
  expect((await listed()).myMove).toBe(false);
  await bob.send({ type: 'away', until: null });
  expect(await told(19 * 3_600_000)).toEqual(['/bob']);
});

test('by post, a new month is told to all but whoever began it, and live, to nobody who is at the table', async () => {
  for (const [deadlineMinutes, expected] of [
    [24 * 60, ['/bob']],
    [10, []],
  ]) {
    const [ann, bob] = await site.campaignLobby(['Ann', 'Bob'], { options: { deadlineMinutes } });
    await browserWith(hook('/ann'), ann);
    await browserWith(hook('/bob'), bob);
    service.received.length = 0;
    await ann.send({ type: 'start' });
    await site.running.dispatcher.deliver(Date.now());
    expect(service.received.map(({ path }) => path)).toEqual(expected);
  }
});

test('a device brings its alerts into the profile that it merges with, and deleting a profile erases them', async () => {
  const [ann] = await site.lobby(['Ann']);
  const phone = await link(await browserWith(null, ann), await browserWith(hook('/brought')));
  await ann.send({ type: 'start' });
  expect(await told()).toEqual(['/brought']);
  await phone.call('profile', undefined, 'DELETE');
  const kept = await site.running.store.db.selectFrom('profile_subscriptions').select('body').execute();
  expect(JSON.stringify(kept)).not.toContain('/brought');
});

test('a referee with no seat can have alerts, and a stranger to profiles cannot', async () => {
  const [host] = await site.campaignLobby(['Ann']);
  await host.send({ type: 'stand' });
  const { on } = await changeAlerts(site.url, host.code, { token: host.token, add: hook('/desk') });
  expect(on).toHaveProperty('webhook');
  expect((await site.call('profile/alerts', { add: hook('/nobody') })).status).toBe(401);
});
