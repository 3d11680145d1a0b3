// What a player who comes back to a campaign is told of their absence.
import { frontier } from '@monster-trainer/engine/ichi/testing';
import { expect, test } from 'vitest';
import { holdRequests } from './support/browser.ts';
import { hostCampaign, offer } from './support/campaign.ts';
import { headStart } from './support/head-start.ts';
import { enter, says, startGame } from './support/play.ts';
import { useSite } from './support/suite.ts';

const start = headStart();
const site = useSite(...start.server);

test('a greeting that comes late leaves out what the player has seen for themselves since', async () => {
  start.give(frontier({ s1: {}, s2: {} }).game);
  const [ada, bo] = [await site.person(), await site.person()];
  const link = await hostCampaign(ada, site.url, 'Ada');
  await enter(bo, link, 'Bo');
  await startGame(ada);
  await offer(bo, /^Job/).waitFor();
  await bo.goto('about:blank');
  await offer(ada, /^Job/).click();
  await says(ada, 'Ada took on odd jobs.');

  const release = await holdRequests(bo, '**/journal');
  await bo.goto(link);
  await offer(bo, /^Job/).click();
  await says(bo, 'Bo took on odd jobs.');
  release();
  const told = await bo.getByRole('dialog', { name: 'While you were away' }).innerText();
  expect(told.match(/odd jobs/g)).toHaveLength(1);
  expect(told).toContain('Ada');
});
