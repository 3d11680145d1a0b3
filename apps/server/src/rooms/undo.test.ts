import { suggest } from '@monster-trainer/bots/ichi';
import { fetchJournal, fetchReplay } from '@monster-trainer/client/core';
import { withoutTakenBack } from '@monster-trainer/engine/core';
import { ichiPlains } from '@monster-trainer/engine/ichi/host';
import { ichiRoom } from '@monster-trainer/protocol/ichi';
import { openReplay, verifyDice } from '@monster-trainer/protocol/table';
import { afterAll, expect, test } from 'vitest';
import { insist } from '../../testing/campaign.ts';
import { TestSite } from '../../testing/site.ts';

const site = await new TestSite().start();
afterAll(() => site.close());

test('an undo is offered to its seat alone, outlasts a restart, and leaves a journal and dice that hold', async () => {
  const [ada, bo] = await site.campaign(['Ada', 'Bo']);
  for (const player of [ada, bo]) await player.play(suggest(player.snapshot.view));
  const heard = [];
  bo.on('moved', ({ events }) => heard.push(...events));
  const { trainer } = ada.snapshot.view.secret;
  const purchase = { type: 'buy', thing: 'kebble', count: 2 };
  await ada.play(purchase);
  await insist(bo, { type: 'away', until: Date.now() + 3_600_000 });
  expect([ada.snapshot.undo, bo.snapshot.undo]).toEqual([{ command: purchase, steps: 1 }, undefined]);

  await site.stop();
  await site.start();
  const again = await site.connectCampaign(ada.code, ada.token);
  expect(again.snapshot.table.seats.s2.awayUntil).toBeGreaterThan(0);
  const { move } = await again.undo();
  expect([again.snapshot.view.secret.trainer, again.snapshot.undo]).toEqual([trainer, undefined]);
  await bo.until(({ table }) => table.move >= move);
  expect(heard).toEqual([]);

  const typesIn = (entries) => entries.map(({ event }) => event.type).filter((type) => /bought|tookBack/.test(type));
  const journal = await fetchJournal(site.url, ada.code, { token: ada.token });
  expect([typesIn(journal), typesIn(withoutTakenBack(journal))]).toEqual([['bought', 'tookBack'], []]);
  expect(typesIn(await fetchJournal(site.url, ada.code, { token: bo.token }))).toEqual([]);

  await again.play({ type: 'job' });
  await insist(again, { type: 'order', order: { type: 'endCampaign' } });
  const frames = openReplay(await fetchReplay(site.url, ada.code), ichiRoom);
  expect(verifyDice(frames, ichiPlains, again.snapshot.table.commitment).is).toBe('fair');
});
