import { expect, test } from 'vitest';
import { focused, press, tabTo } from './support/keys.ts';
import { gameLog, nextDecision, victory } from './support/play.ts';
import { drawnBy } from './support/stage.ts';
import { useSite } from './support/suite.ts';

const site = useSite();

test('a whole game is hosted and played by keyboard alone, with the map as a grid', async () => {
  const page = await site.person();
  const { keyboard } = page;
  await page.goto(site.url);
  await tabTo(page, /^Your name/);
  await keyboard.type('Kay');
  await keyboard.press('Enter');
  await page.getByRole('heading', { name: 'Invite friends' }).waitFor();
  await press(page, /^Add bot/);
  await tabTo(page, /^Champion Rank/);
  await keyboard.press('Home');
  await tabTo(page, /^Brisk/);
  await keyboard.press('ArrowRight');
  await page.getByRole('radio', { name: 'Instant', checked: true }).waitFor();
  await press(page, /^Start game/);

  await nextDecision(page);
  expect(await focused(page)).toMatch(/^Surprise me/);
  await keyboard.press('Enter');
  while ((await nextDecision(page)) && !(await page.getByRole('button', { name: /^Travel/ }).count()))
    await keyboard.press('Enter');
  await press(page, /^Travel/);
  await page.getByRole('heading', { name: /^Move up to/ }).waitFor();
  await drawnBy(page, 'canvas');
  await tabTo(page, /can be picked/i, 'Shift+Tab');
  const start = await focused(page);
  const [away, back] =
    (await page.evaluate(() => Number(document.activeElement.dataset.place))) < 7
      ? ['ArrowDown', 'ArrowUp']
      : ['ArrowUp', 'ArrowDown'];
  await keyboard.press(away);
  expect(await focused(page)).not.toBe(start);
  await keyboard.press(back);
  expect(await focused(page)).toBe(start);
  await keyboard.press('Enter');
  await page.getByRole('button', { name: 'Show every choice' }).waitFor();
  await keyboard.press('Enter');
  await gameLog(page)
    .getByText(/Kay (travels to|stays in|sends)/)
    .first()
    .waitFor();

  // From here focus must be on the suggestion at every decision, with no tabbing at all.
  while (await nextDecision(page)) {
    expect(await page.evaluate(() => document.activeElement.matches('[aria-label="Your move"] > :first-child'))).toBe(
      true,
    );
    await keyboard.press('Enter');
  }
  await victory(page).and(page.locator(':focus')).waitFor();
  await press(page, /^Rematch/);
  await page.getByRole('heading', { name: 'Invite friends' }).waitFor();
});
