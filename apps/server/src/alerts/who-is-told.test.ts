// A seat's alerts stop for whoever no longer has it.
import { changeAlerts, newToken } from '@monster-trainer/client';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { CookieBrowser, keepCookies } from '../../testing/cookie-browser.ts';
import { MockService } from '../../testing/mock-service.ts';
import { TestSite } from '../../testing/site.ts';
import { TURN_GRACE_MS } from './occasion.ts';

const service = await new MockService().start();
const site = await new TestSite({ ALERT_HOSTS: service.origin }).start();
const stopKeeping = keepCookies();
beforeEach(() => void service.received.splice(0));
afterAll(async () => {
  stopKeeping();
  await site.close();
  service.close();
});

const hook = (path) => ({ channel: 'webhook', url: service.origin + path });
const subscribe = ({ code, token }, path) => changeAlerts(site.url, code, { token, add: hook(path) });

/** Where the alerts go that are owed half a minute from now. */
async function told() {
  service.received.length = 0;
  await site.running.dispatcher.deliver(Date.now() + TURN_GRACE_MS);
  return service.received.map(({ path }) => path).sort();
}

/** Two devices of one profile, into which the first has brought a seat's token. */
async function devicesOf({ code, token }) {
  const [phone, laptop] = [new CookieBrowser(site.url), new CookieBrowser(site.url)];
  await phone.call('profile', {});
  await phone.call('profile/tokens', { games: [{ code, token }] });
  await laptop.call('sign-in', { link: (await phone.call('profile/link', {})).body.link });
  const alerts = async (device, change = {}) => (await device.call(`games/${code}/alerts`, change)).body;
  const signOut = async (device, by) => {
    const { devices } = (await device.call('profile')).body;
    await by.call('sign-out', { device: devices.find(({ current }) => current).id });
  };
  return { phone, laptop, alerts, signOut };
}

test('signing a device out stops the alerts that it added, and the player can see why', async () => {
  const [ann, bob] = await site.lobby(['Ann', 'Bob']);
  await subscribe(ann, '/ann');
  const { phone, laptop, alerts, signOut } = await devicesOf(bob);
  await alerts(phone, { add: hook('/phone') });
  await alerts(laptop, { kinds: ['turn'] });
  await ann.send({ type: 'start' });
  await signOut(phone, laptop);
  expect(await told()).toEqual(['/ann']);
  const { on, failures } = await alerts(laptop);
  expect([on, failures]).toEqual([{}, { webhook: 'signedOut' }]);
  expect((await alerts(laptop, { add: hook('/laptop') })).failures).toEqual({});
});

test('signing out another device leaves them on', async () => {
  const [ann] = await site.lobby(['Ann']);
  const { phone, laptop, alerts, signOut } = await devicesOf(ann);
  await alerts(phone, { add: hook('/phone') });
  await ann.send({ type: 'start' });
  await signOut(laptop, phone);
  expect(await told()).toEqual(['/phone']);
});

test('alerts that were added with a token stop when the device that brought the token is signed out', async () => {
  const [ann, bob] = await site.lobby(['Ann', 'Bob']);
  await subscribe(ann, '/ann');
  await subscribe(bob, '/bob');
  const { phone, laptop, signOut } = await devicesOf(bob);
  await ann.send({ type: 'start' });
  await signOut(phone, laptop);
  expect(await told()).toEqual(['/ann']);
});

test('a player who is removed is not told of a turn that was already waiting', async () => {
  const [ann, bob] = await site.lobby(['Ann', 'Bob']);
  await subscribe(ann, '/ann');
  await subscribe(bob, '/bob');
  await ann.send({ type: 'start' });
  await ann.send({ type: 'kick', person: bob.snapshot.person });
  expect(await told()).toEqual(['/ann']);
});

test('when the table gives a seat to a new device, the old one is told no more', async () => {
  const [ann, bob] = await site.lobby(['Ann', 'Bob']);
  await subscribe(ann, '/ann');
  await subscribe(bob, '/old');
  await ann.send({ type: 'start' });
  const [token, { seat, person }] = [newToken(), bob.snapshot];
  bob.leave();
  await ann.until(({ presence }) => !(person in presence.people));
  const phone = await site.connect(ann.code, token);
  await phone.send({ type: 'askFor', place: seat });
  const { table } = await ann.until(({ table }) => table.asks?.length === 1);
  expect(await ann.send({ type: 'answerAsk', ask: table.asks[0].id, approve: true })).toMatchObject({ ok: true });
  await phone.until((snapshot) => snapshot.seat === seat);
  expect(await told()).toEqual(['/ann']);
});
