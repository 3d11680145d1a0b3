import { expect, test } from 'vitest';
import { PHONE } from './support/browser.ts';
import { hostCampaign, inMonth, nextPrompt } from './support/campaign.ts';
import { choose, firstChoice, followSuggestions, hostGame, setUpShortGame, startGame } from './support/play.ts';
import { useSite } from './support/suite.ts';
import { meantAndShown, translatePage } from './support/translator.ts';

const site = useSite();

async function expectLive(page) {
  const { meant, shown } = await page.evaluate(meantAndShown);
  expect(meant).toContain('Connected');
  expect(shown).toBe(meant);
}

test.each(['fonts', 'wraps', 'copies', 'inPlace'])(
  'a game’s text keeps up under a translator that works by %s',
  async (manner) => {
    const page = await site.person();
    await hostGame(page, site.url, 'Ada');
    await page.evaluate(translatePage, manner);
    await setUpShortGame(page, { bots: 2, champion: 10, pace: 'All at once' });
    await expectLive(page);
    await startGame(page);
    const thirdRound = page.getByRole('heading', { level: 1, name: /Round [3-9]/ });
    await followSuggestions(page, async () => {
      await expectLive(page);
      return thirdRound.isVisible();
    });
    expect(await thirdRound.count()).toBe(1);
  },
);

test('a campaign’s text keeps up under translation, and what has not changed is not translated again', async () => {
  const page = await site.person(PHONE);
  await hostCampaign(page, site.url, 'Ada');
  await page.evaluate(translatePage, 'fonts');
  await choose(page, 'radio', 'Instant');
  await startGame(page);
  await inMonth(page, /Early Thaw/);
  const unchanging = await page
    .locator('font', { hasText: /^Chat$/ })
    .first()
    .elementHandle();
  const laterMonth = page.getByRole('heading', { level: 1, name: /(High|Late) Thaw/ });
  while (!(await laterMonth.isVisible())) {
    await firstChoice(page).click();
    await nextPrompt(page);
    await expectLive(page);
  }
  expect(await laterMonth.locator('font').count()).toBeGreaterThan(0);
  expect(await unchanging.evaluate((font) => font.isConnected)).toBe(true);
});
