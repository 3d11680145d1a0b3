// The feud and the works, as two people meet them on their phones.

import { feuding } from '@monster-trainer/engine/ichi/testing';
import { expect, test } from 'vitest';
import { audit } from './support/audit.ts';
import { PHONE } from './support/browser.ts';
import { hostCampaign, inDialog, inMonth, offer, prompt } from './support/campaign.ts';
import { headStart } from './support/head-start.ts';
import { enter, startGame } from './support/play.ts';
import { useSite } from './support/suite.ts';

const start = headStart();
const site = useSite(...start.server);

test('two trainers take sides and build a bridge together, and the map bears their names', async () => {
  const { game } = feuding({ s1: { money: 2000 }, s2: {} });
  const unvisited = Object.entries(game.trainers).map(([seat, one]) => [
    seat,
    { ...one, folk: { ...one.folk, visits: {} } },
  ]);
  start.give({ ...game, trainers: Object.fromEntries(unvisited), closesAt: Date.now() + 86_400_000 });
  const [ada, bo] = [await site.person(PHONE), await site.person(PHONE)];
  await enter(bo, await hostCampaign(ada, site.url, 'Ada'), 'Bo');
  await startGame(ada);
  await inMonth(bo, /Thaw/);

  await prompt(ada, 'A Word').waitFor();
  await audit(ada, 'the magnates’ scene');
  await offer(ada, /^Pay.*\+4 sway for Horn/).click();
  await inDialog(bo, offer(bo, 'The whole story'), async (story) => {
    await story.getByText('Sway: 4 from Ada.').waitFor();
    await audit(bo, 'the story');
  });
  await offer(bo, 'Later').click();
  await offer(bo, /Horn 4.*Steel 3.*want a word/).waitFor();

  const give = (page, sum) =>
    inDialog(page, offer(page, 'Build'), async (works) => {
      await works.getByRole('button', { name: /^Bridge/ }).click();
      await works.getByRole('combobox', { name: 'Your gift' }).selectOption({ label: sum });
      await audit(page, 'the works');
      await works.getByRole('button', { name: `Give ${sum}` }).click();
      await works.getByText(/needs 500c more|Ada and Bo’s Bridge/).waitFor();
    });
  await give(ada, '1,500c');
  await give(bo, '500c');
  const lane = ada.getByRole('option', { name: /^Mill Lane.*Ada and Bo’s Bridge/ });
  await lane.waitFor();
  expect(await lane.count()).toBe(1);
});
