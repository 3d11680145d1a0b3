// The far end of a campaign, which bots have played up to.
import { MONTHS_A_YEAR, QUALIFYING_RANK } from '@monster-trainer/engine/ichi';
import { frontier } from '@monster-trainer/engine/ichi/testing';
import { expect, test } from 'vitest';
import { audit } from './support/audit.ts';
import { DESKTOP, PHONE } from './support/browser.ts';
import { hostCampaign, inDialog, inMonth, nextPrompt, offer, prompt } from './support/campaign.ts';
import { eveOfTheLeague, headStart } from './support/head-start.ts';
import { button, choose, enter, firstChoice, says, startGame } from './support/play.ts';
import { useSite } from './support/suite.ts';
import { weighScripts } from './support/weight.ts';

const start = headStart();
const site = useSite(...start.server);

test('a qualified trainer fights in the league, a spectator follows the bracket, and the host ends the campaign', async () => {
  start.give(eveOfTheLeague());
  const [ada, onlooker] = [await site.person(DESKTOP), await site.person(PHONE)];
  const scriptBytes = weighScripts(ada);
  const link = await hostCampaign(ada, site.url, 'Ada');
  await button(ada, 'Add bot').click();
  await choose(ada, 'radio', 'Instant');
  await startGame(ada);
  await enter(onlooker, link, 'Cy', 'Watch');
  await nextPrompt(ada);
  await audit(ada, 'a veteran’s month');

  const [bracket, end] = [button(onlooker, 'See the bracket'), button(ada, 'End the campaign')];
  let followed = false;
  for (await firstChoice(ada).waitFor(); !(await end.isVisible()); await firstChoice(ada).or(end).waitFor()) {
    const title = await nextPrompt(ada);
    if (!followed && title?.includes('final against') && (await bracket.isVisible())) {
      await audit(ada, 'a league battle');
      await inDialog(onlooker, bracket, () => audit(onlooker, 'the bracket'));
      await onlooker.goto('about:blank');
      followed = true;
    }
    if (title) await (/final against/i.test(title) && followed ? button(ada, 'Auto-battle') : firstChoice(ada)).click();
    await nextPrompt(ada);
  }
  expect(followed).toBe(true);
  await audit(ada, 'the crowning');
  expect(await scriptBytes()).toBeLessThanOrEqual(450_000);

  await end.click();
  await button(ada, 'Yes, end the campaign').click();
  await onlooker.goto(link);
  for (const page of [ada, onlooker]) await says(page, /Champion of IPRIC, Year \d/);
  await audit(ada, 'the finale');
  await audit(onlooker, 'the finale on a phone');
});

test('when no player wins, the result is shown once, with the player’s placing', async () => {
  start.give(frontier({ s1: { rank: QUALIFYING_RANK } }, { month: MONTHS_A_YEAR }).game);
  const ada = await site.person(PHONE);
  await hostCampaign(ada, site.url, 'Ada');
  await startGame(ada);
  await offer(ada, /^End my month/).click();
  await inMonth(ada, /IPRIC, Year 1/);
  await prompt(ada, /^Quarter-final against/).waitFor();
  await button(ada, 'Auto-battle').click();

  const result = ada.getByRole('region', { name: 'The champion' });
  await result.getByText('Champion of IPRIC, Year 1').waitFor();
  const placing = result.getByRole('list', { name: 'How our trainers did' });
  expect(await placing.textContent()).toMatch(/^AdaJoint 5thLost to .+ in the quarter-final$/);
  await audit(ada, 'another’s crowning');
  await button(ada, 'On to Year 2').click();
  await ada.reload();
  await inMonth(ada, /Year 2/);
  expect(await result.count()).toBe(0);
});

test('a friend’s beacon heads the move panel, and leads to their rescue', async () => {
  const plight = { cause: 'pit', route: 'lane', ruin: null, beacon: null };
  start.give(frontier({ s1: {}, s2: { plight } }).play('s2', { type: 'sendBeacon' }).game);
  const ada = await site.person(PHONE);
  await hostCampaign(ada, site.url, 'Ada');
  await button(ada, 'Add bot').click();
  await startGame(ada);
  await nextPrompt(ada);
  const first = ada.getByRole('region', { name: 'Play' }).getByRole('button').first();
  expect(await first.textContent()).toMatch(/^Go to .+’s rescue$/);
  await audit(ada, 'a friend’s beacon');
  await first.click();
  await prompt(ada, /^Rescue /).waitFor();
});
