import { suggest } from '@monster-trainer/bots/ichi';
import { afterAll, expect, test, vi } from 'vitest';
import { TestSite } from '../../testing/site.ts';

const site = await new TestSite().start();
afterAll(() => site.close());

test('a move sends only what changed in a private view, and the client keeps the rest as it was', async () => {
  const [ada] = await site.campaign(['Ada', 'Bo']);
  await ada.play(suggest(ada.snapshot.view));
  const [peer] = (await site.running.rooms.wake(ada.code)).roomPresence.socketsOf(ada.snapshot.person);
  const send = vi.spyOn(peer, 'send');
  const before = ada.snapshot.view;
  expect(await ada.play({ type: 'endMonth' })).toMatchObject({ ok: true });
  const after = ada.snapshot.view;

  const [, { change }] = send.mock.calls.find(([type]) => type === 'secret');
  expect(change).toEqual([
    { op: 'replace', path: '/secret/trainer/done', value: true },
    { op: 'add', path: '/undo', value: { command: { type: 'endMonth' }, steps: 1 } },
  ]);
  expect([before.secret.trainer.done, after.secret.trainer.done]).toEqual([false, true]);
  expect(after.secret.trainer.team).toBe(before.secret.trainer.team);
  expect(after.open).not.toBe(before.open);
  expect(after.open.almanac).toBe(before.open.almanac);
});
