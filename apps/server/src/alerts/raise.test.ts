import { changeAlerts } from '@monster-trainer/client';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { MockService } from '../../testing/mock-service.ts';
import { type TestClient, TestSite } from '../../testing/site.ts';
import { TURN_GRACE_MS } from './occasion.ts';
import { raiseAlerts, withdrawAlerts } from './raise.ts';

const service = await new MockService().start();
const site = await new TestSite({ ALERT_HOSTS: service.origin }).start();
afterAll(async () => {
  await site.close();
  service.close();
});

let ann: TestClient;
let bob: TestClient;
beforeEach(async () => {
  [ann, bob] = await site.campaignLobby(['Ann', 'Bob']);
  await subscribe(bob);
});

const subscribe = ({ code, token }) =>
  changeAlerts(site.url, code, { token, add: { channel: 'webhook', url: service.origin } });
const write = (change) => site.running.store.db.transaction().execute(change);
const letter = (id, to = bob) => {
  const alert = { person: to.snapshot.person, kind: 'letter', id, text: `Letter ${id} has come.` };
  return write((db) => raiseAlerts(db, to.code, [alert], Date.now()));
};

async function told() {
  service.received.length = 0;
  await site.running.dispatcher.deliver(Date.now() + TURN_GRACE_MS);
  return service.messages;
}

test('an alert that is raised outside a move is sent once for its id', async () => {
  await letter(1);
  await letter(1);
  expect(await told()).toEqual(['**Ichi Plains** · Bob: Letter 1 has come.']);
  await letter(1);
  expect(await told()).toEqual([]);
});

test('an alert that is withdrawn is not sent', async () => {
  for (const id of [1, 2]) await letter(id);
  await write((db) => withdrawAlerts(db, bob.code, bob.snapshot.person, 'letter', 1));
  expect(await told()).toEqual([expect.stringContaining('Letter 2')]);
  await letter(3);
  await write((db) => withdrawAlerts(db, bob.code, bob.snapshot.person, 'letter'));
  expect(await told()).toEqual([]);
});

test('somebody who has left the table is told nothing', async () => {
  await letter(1);
  await ann.send({ type: 'kick', person: bob.snapshot.person });
  expect(await told()).toEqual([]);
});
