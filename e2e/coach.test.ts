// The coach is for a first game, for whoever asks, and for nobody at a table whose host says so.
import { expect, test } from 'vitest';
import { hostCampaign, nextPrompt } from './support/campaign.ts';
import { button, choose, inMenu, says, startGame, yourMove } from './support/play.ts';
import { useSite } from './support/suite.ts';

const site = useSite();

const COACH = /^Coach: suggest/;
const gold = (page) => yourMove(page).locator('.offer.main');

async function begin(page) {
  await startGame(page);
  await button(page, 'Surprise me').click();
  await page.getByRole('heading', { level: 2, name: /^In / }).waitFor();
  await nextPrompt(page);
}

test('the coach is on until a game is finished, then off until asked for, and the host can forbid it', async () => {
  const ada = await site.person();
  await hostCampaign(ada, site.url, 'Ada');
  await begin(ada);
  expect(await gold(ada).count()).toBe(1);

  await button(ada, 'Host').click();
  await button(ada, 'End the campaign').click();
  await button(ada, 'Yes, end the campaign').click();
  await button(ada, 'Rematch').click();
  expect(await ada.getByRole('checkbox', { name: COACH }).isChecked()).toBe(false);
  await begin(ada);
  expect([await gold(ada).count(), await button(ada, 'Hint').count()]).toEqual([0, 1]);

  await inMenu(ada, () => choose(ada, 'checkbox', COACH));
  await ada.reload();
  await gold(ada).waitFor();

  await inMenu(ada, async () => {
    await choose(ada, 'checkbox', 'No coach or hints, for anyone');
    await says(ada, 'The host has ruled out the coach');
  });
  expect([await gold(ada).count(), await button(ada, 'Hint').count()]).toEqual([0, 0]);
});
