// Taking choices back, and a campaign by post: its set hour, a player who is away, and the orders that they leave.
import { expect, test } from 'vitest';
import { audit } from './support/audit.ts';
import { DESKTOP, PHONE } from './support/browser.ts';
import { hostCampaign, inDialog, inMonth, offer } from './support/campaign.ts';
import { button, choose, enter, firstChoice, gameLog, says, startGame, twoAtTable, yourMove } from './support/play.ts';
import { useSite } from './support/suite.ts';

const site = useSite();

test('a step is taken back from beside the choices, and the table hears of it', async () => {
  const { host: ada, friend: bo } = await twoAtTable({ url: site.url, person: () => site.person(PHONE) });
  await offer(ada, /^Travel/).click();
  await offer(ada, /^Stay/).click();
  await yourMove(ada).waitFor({ state: 'detached' });
  await audit(ada, 'a step to take back');
  await button(ada, 'Undo the step').click();
  await offer(ada, /^Stay/).waitFor();
  await gameLog(bo)
    .getByText(/takes back the step/)
    .waitFor({ state: 'attached' });
  expect(await button(ada, /^Undo/).count()).toBe(0);
});

test('by post: an hour in each player’s own time, undo after a reload, and orders followed while away', async () => {
  const ada = await site.person({ ...DESKTOP, timezoneId: 'Europe/London', locale: 'en-GB' });
  const bo = await site.person({ ...PHONE, timezoneId: 'Asia/Tokyo', locale: 'en-GB' });
  await enter(bo, await hostCampaign(ada, site.url, 'Ada'), 'Bo');
  await choose(ada, 'checkbox', 'Close at a set hour');
  const zone = ada.getByRole('textbox', { name: 'Time zone' });
  await zone.fill('Narnia');
  await zone.press('Enter');
  await says(ada, /No time zone has that name/);
  await zone.fill(' mumbai');
  await zone.press('Enter');
  await says(bo, 'Months close at 20:00, Kolkata time.');
  await says(bo, /would close on .*23:30, your time/);
  await startGame(ada);
  for (const page of [ada, bo]) await button(page, 'Surprise me').click();
  await says(bo, /This month closes on .*23:30, your time/);

  const purse = await bo.locator('.recap-purse').textContent();
  await inDialog(bo, offer(bo, 'Shop'), async (shop) => {
    for (const item of ['Kebble', 'Rope']) {
      await shop.getByRole('button', { name: new RegExp(`^Buy .*${item}`) }).click();
      await shop.getByRole('button', { name: new RegExp(`^Undo buying .*${item}`) }).waitFor();
    }
    await shop.getByRole('button', { name: /^Undo/ }).click();
    await shop.getByRole('button', { name: /^Undo buying .*Kebble/ }).waitFor();
  });
  await bo.reload();
  await button(bo, /^Undo buying .*Kebble/).click();
  await expect.poll(() => bo.locator('.recap-purse').textContent()).toBe(purse);

  await button(bo, 'Time away…').click();
  await bo.getByRole('combobox', { name: 'Away until' }).selectOption({ index: 10 });
  await button(bo, 'Write orders for a month').click();
  await audit(bo, 'time away');
  await button(bo, 'Save').click();
  await says(bo, /You are away until/);
  await offer(ada, /^End /).click();
  await inMonth(ada, /High Thaw/);
  await says(ada, /Bo: away until/);
  expect(await gameLog(ada).textContent()).not.toMatch(/took back|standing orders/);

  await says(bo, /Your orders were followed for 1 month/);
  await button(bo, 'I am back').click();
  await firstChoice(bo).waitFor();
});
