import { newToken } from '@monster-trainer/client';
import { afterEach, expect, test, vi } from 'vitest';
import { eventually } from '../../testing/eventually.ts';
import { rawVisit } from '../../testing/raw-socket.ts';
import { TestSite } from '../../testing/site.ts';
import { GAME_BYTES } from '../table/quota.ts';

let site: TestSite;
afterEach(() => site.close());

const LONG_NAME = '👩‍👩‍👧‍👦'.repeat(24);

/** Sits down and stands up until refused. Returns the refusal, and the bytes that the game grew by. */
async function churn(code, address) {
  const size = async () => (await site.running.store.load(code)).storedBytes;
  const before = await size();
  const raw = await rawVisit(site.url, code, newToken(), address);
  for (let n = 0; ; n++) {
    const request = n % 2 ? { type: 'stand' } : { type: 'sit', name: n + LONG_NAME.slice(44), salt: '0'.repeat(32) };
    const answer = await raw.ask(`n${n}`, request);
    if (!answer.ok) return { code: answer.refusal.code, bytes: (await size()) - before };
  }
}

test('a person, and then their address with fresh tokens, is refused past its share, and others play on', async () => {
  site = await new TestSite({ STORED_MB_PER_DAY: '1' }).start();
  const share = 2 ** 20 / 10;
  const stored = [];
  for (let person = 0; person < 11; person++) {
    const [{ code }] = await site.lobby(['Ada']);
    const refused = await churn(code, '203.0.113.1');
    expect(refused.code).toBe('storedTooMuch');
    stored.push(Math.round(refused.bytes / share));
  }
  expect(stored).toEqual([...Array(10).fill(1), 0]);
  const [ada] = await site.lobby(['Ada']);
  expect(await ada.send({ type: 'addBot' })).toMatchObject({ ok: true });
});

test('a game that has stored all that it may refuses moves, but can still be ended', async () => {
  site = await new TestSite().start();
  const [ada] = await site.campaign(['Ada']);
  ada.leave();
  await eventually(() => expect(site.running.rooms.isAwake(ada.code)).toBe(false));
  const { store } = site.running;
  const loaded = await store.load(ada.code);
  const load = vi.spyOn(store, 'load').mockResolvedValue({ ...loaded, storedBytes: GAME_BYTES });
  const host = await site.connectCampaign(ada.code, ada.token);
  load.mockRestore();
  expect(await host.send({ type: 'readmit' })).toEqual({ ok: false, refusal: { code: 'gameTooLarge' } });
  expect(await host.send({ type: 'order', order: { type: 'endCampaign' } })).toMatchObject({ ok: true });
});
