// Alerts, from a player's side. The chat and push services are a stand-in on loopback.
import { createECDH, randomBytes } from 'node:crypto';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { MockService } from '../apps/server/testing/mock-service.ts';
import { audit } from './support/audit.ts';
import { PHONE } from './support/browser.ts';
import { hostCampaign } from './support/campaign.ts';
import { button, enter, says, startGame, yourMove } from './support/play.ts';
import { useSite } from './support/suite.ts';

const service = await new MockService().start();
afterAll(() => service.close());
beforeEach(() => void service.received.splice(0));
const site = useSite({
  ALERT_HOSTS: service.origin,
  PUBLIC_URL: 'https://games.example/',
});

const onLoopback = (link) => link.replace('https://games.example/', site.url);

test('an alert’s link, opened on a phone that the site does not know, leads back to the seat and not to a new one', async () => {
  const [ada, bo, phone] = [await site.person(), await site.person(), await site.person(PHONE)];
  await hostCampaign(ada, site.url, 'Ada');
  await enter(bo, ada.url(), 'Bo');
  await button(bo, 'Alerts').click();
  const address = bo.getByRole('textbox', { name: 'Discord webhook address' });
  await address.fill('my channel');
  await button(bo, 'Post there').click();
  await says(bo, /^That is not a web address\./);
  await address.fill(`${service.origin}/hook`);
  await button(bo, 'Post there').click();
  await button(bo, /^Stop posting/).waitFor();
  await bo.goto('about:blank');
  await startGame(ada);
  await expect.poll(() => service.messages.at(-1)).toContain('has begun');

  await phone.goto(onLoopback(service.messages.at(-1).split('\n')[1]));
  const wayBack = button(phone, 'I am already playing');
  await wayBack.waitFor();
  await audit(phone, 'the door, from an alert');
  const [back, join] = [await wayBack.boundingBox(), await button(phone, 'Join').boundingBox()];
  expect(back.y + back.height).toBeLessThan(Math.min(join.y, PHONE.viewport.height));
  await wayBack.click();
  await button(phone, 'I am Bo').click();
  await button(ada, 'Let them in').click();
  await yourMove(phone).waitFor();
  await says(ada, '0/2 done');
});

test('a host posts the table to the group’s chat, and a player asks to be mentioned there', async () => {
  const [ada, bo] = [await site.person(PHONE), await site.person(PHONE)];
  await hostCampaign(ada, site.url, 'Ada');
  await button(ada, 'Post to Discord').click();
  await ada.getByRole('textbox', { name: 'Discord webhook address' }).fill(`${service.origin}/group`);
  await button(ada, 'Post there').click();
  await says(ada, 'What is posted');
  await audit(ada, 'a group’s chat');
  expect(service.messages).toEqual([expect.stringContaining('Ada has opened a table')]);

  await enter(bo, onLoopback(service.messages[0].split('\n')[1]), 'Bo');
  await button(bo, 'Post to Discord').click();
  await bo.getByRole('textbox', { name: 'My Discord user ID' }).fill('222222222222222222');
  await button(bo, 'Mention me').click();
  await button(bo, 'Stop mentioning me').waitFor();
  expect(await button(bo, 'Stop posting').count()).toBe(0);
});

function newSubscription(path) {
  const p256dh = createECDH('prime256v1').generateKeys('base64url');
  return { endpoint: service.origin + path, keys: { p256dh, auth: randomBytes(16).toString('base64url') } };
}

/** Runs in the page and in its service worker, in place of the browser's own push service. */
function holdSubscription(json) {
  const subscription = { toJSON: () => json, options: { applicationServerKey: new ArrayBuffer(65) } };
  Notification.requestPermission = async () => 'granted';
  PushManager.prototype.subscribe = async () => subscription;
  PushManager.prototype.getSubscription = async () => null;
  return subscription;
}

test('when a browser replaces its push subscription with no page open, alerts follow it', async () => {
  const [ada, bo] = [await site.person(), await site.person()];
  const old = newSubscription('/old');
  await bo.addInitScript(holdSubscription, old);
  await hostCampaign(ada, site.url, 'Ada');
  await enter(bo, ada.url(), 'Bo');
  await button(bo, 'Alerts').click();
  const [worker] = await Promise.all([
    bo.context().waitForEvent('serviceworker'),
    button(bo, 'Notify this device').click(),
  ]);
  await button(bo, 'Stop notifications').waitFor();
  await bo.goto('about:blank');

  const oldSubscription = await worker.evaluateHandle(holdSubscription, old);
  await worker.evaluateHandle(holdSubscription, newSubscription('/new'));
  await worker.evaluate(
    (oldSubscription) =>
      new Promise((waitUntil) =>
        dispatchEvent(Object.assign(new Event('pushsubscriptionchange'), { oldSubscription, waitUntil })),
      ),
    oldSubscription,
  );
  await startGame(ada);
  await expect.poll(() => service.received.map(({ path }) => path)).toEqual(['/old', '/new']);
});
