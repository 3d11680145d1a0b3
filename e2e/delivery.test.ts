import { expect, test } from 'vitest';
import {
  button,
  firstChoice,
  followSuggestions,
  hostGame,
  hurryBots,
  nextDecision,
  playSolo,
  pressEnter,
} from './support/play.ts';
import { startServer } from './support/server.ts';
import { useSite } from './support/suite.ts';
import { weighScripts } from './support/weight.ts';

const site = useSite();

/** Decisions enough for a few battles. A bot fights the later ones, which the page shows just the same. */
const BY_HAND = 20;

test('the home page takes at most 100 KB of script, and a whole solo game at most 450 KB', async () => {
  const page = await site.person();
  const scriptBytes = weighScripts(page);
  await page.goto(site.url);
  await page.locator('.parade img').first().waitFor();
  expect(await scriptBytes()).toBeGreaterThan(10_000);
  expect(await scriptBytes()).toBeLessThanOrEqual(100_000);

  await playSolo(page, site.url);
  await page.locator('canvas').waitFor();
  await hurryBots(page);
  await followSuggestions(page, (taken) => taken === BY_HAND);
  const autoBattle = button(page, /^Auto-battle/);
  while (await nextDecision(page)) await pressEnter((await autoBattle.isVisible()) ? autoBattle : firstChoice(page));
  await button(page, 'Verify the dice').waitFor();
  expect(await scriptBytes()).toBeLessThanOrEqual(450_000);
});

test('an invite link unfurls with a title and a picture', async () => {
  const page = await site.person();
  const html = await (await fetch(await hostGame(page, site.url, 'Ada'))).text();
  const meta = (name) => new RegExp(`property="og:${name}" content="([^"]+)"`).exec(html)[1];
  expect(meta('title')).toBe('Join Ada’s game of Monster Trainer');
  expect((await fetch(meta('image'))).headers.get('content-type')).toBe('image/png');
});

test('links use PUBLIC_URL, and then carry no warning', async () => {
  const server = await startServer({ PUBLIC_URL: 'https://games.example.org/monsters' });
  try {
    const page = await site.person();
    await hostGame(page, server.url, 'Ada');
    const link = page.getByRole('textbox', { name: 'Invite link' });
    await expect.poll(() => link.inputValue()).toMatch(/^https:\/\/games\.example\.org\/monsters\/g\/\w{6}$/);
    expect(await page.getByText('This link works only').count()).toBe(0);
    await page.context().grantPermissions(['clipboard-read']);
    await button(page, 'Copy link').click();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(await link.inputValue());
  } finally {
    await server.close();
  }
});
