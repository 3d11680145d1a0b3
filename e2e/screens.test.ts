import { expect, test } from 'vitest';
import { audit } from './support/audit.ts';
import { DESKTOP, PHONE } from './support/browser.ts';
import {
  button,
  enter,
  followSuggestions,
  hostGame,
  inMenu,
  says,
  setUpShortGame,
  startGame,
  victory,
} from './support/play.ts';
import { useSite } from './support/suite.ts';

const site = useSite();

const DEVICES = [
  ['phone', PHONE],
  ['desktop', DESKTOP],
];

test.each(DEVICES)('%s: the pages outside a game pass the audit', async (_, device) => {
  const page = await site.person(device);
  const pages = {
    '': 'Public games',
    rules: 'Rewards',
    gallery: 'Both decks',
    replay: 'Choose a replay file',
    profile: 'Played here before?',
    'g/KKKKKK': 'There is no such game',
  };
  for (const [path, text] of Object.entries(pages)) {
    await page.goto(site.url + path);
    await says(page, text);
    await audit(page, `/${path}`);
    if (path === 'gallery')
      expect(await page.locator('.gallery-monsters img, .gallery-cards img').count()).toBe(60 + 104);
  }
});

test.each(DEVICES)('%s: every screen of a table passes the audit', async (name, device) => {
  const [host, spectator] = [await site.person(device), await site.person(device)];
  const link = await hostGame(host, site.url, 'Ada');
  await spectator.goto(link);
  await button(spectator, 'Watch').waitFor();
  await audit(spectator, 'door');
  await enter(spectator, link, 'Cy', 'Watch');
  await setUpShortGame(host, { bots: 1, champion: 10 });
  await audit(host, 'lobby');
  await audit(spectator, 'lobby, watching');
  await button(host, 'Show my recovery phrase').click();
  await host.getByRole('dialog').getByRole('listitem').first().waitFor();
  await audit(host, 'recovery phrase');
  await host.keyboard.press('Escape');
  await startGame(host);
  await button(host, 'Design my own').click();
  await button(host, 'New look').waitFor();
  await audit(host, 'builder');
  await button(host, 'Done').click();
  await followSuggestions(host, (taken) => taken === 1);
  await audit(spectator, 'game, watching');
  await inMenu(host, () => audit(host, 'menu'));
  if (name === 'phone') await button(host, 'Trainers').click();
  await audit(host, 'sheets');
  await host.locator('button.member').first().click();
  await audit(host, 'monster');
  await host.keyboard.press('Escape');
  if (name === 'phone') await button(host, /^Play/).click();

  await inMenu(host, async () => {
    await button(host, 'Call the last round').click();
    await button(host, /^Yes/).click();
  });
  await followSuggestions(host);
  await button(host, 'Verify the dice').click();
  await audit(host, 'victory');
  await host.getByRole('link', { name: 'Replay' }).click();
  await button(host, 'Play replay').waitFor();
  await audit(host, 'replay');
  await host.goto(`${site.url}profile`);
  await button(host, 'Delete my profile').waitFor();
  await audit(host, 'profile');
  await button(host, 'Add a device').click();
  await host.getByRole('dialog').getByRole('textbox').waitFor();
  await audit(host, 'add a device');
});

test.each(DEVICES)(
  '%s: the lesson guides a newcomer to victory, and each kind of decision passes the audit',
  async (_, device) => {
    const page = await site.person(device);
    await page.goto(site.url);
    await page.getByRole('link', { name: /Learn in five minutes/ }).click();
    await button(page, 'Hint').click();
    await says(page, 'A wild Monster gives marks when beaten');
    await page.getByRole('list', { name: 'Not possible now' }).getByText('Only in a city.').waitFor();
    await page.getByRole('link', { name: /^What will you do/ }).click();
    await page.getByRole('dialog').getByRole('heading', { name: 'Your turn' }).and(page.locator(':focus')).waitFor();
    await audit(page, 'rulebook');
    await page.keyboard.press('Escape');

    const seen = new Set();
    const tips = new Set();
    await followSuggestions(page, async () => {
      const title = await page.locator('.prompt h2').innerText();
      const kind = /will (?!you)|looks set|might/.exec(title)?.[0] ?? title.slice(0, 12);
      tips.add(await page.locator('.guide').innerText());
      if (kind === 'looks set' && !seen.has(kind)) {
        await page.reload();
        await page.getByRole('heading', { name: title }).waitFor();
      }
      if (kind.startsWith('Battle one')) await says(page, /^[≈<>]\d+%$/);
      if (!seen.has(kind)) await audit(page, kind);
      seen.add(kind);
      return false;
    });
    expect(seen.size).toBeGreaterThan(4);
    expect([...tips].join()).toContain('Attack beats Outflank');
    await victory(page).waitFor();
    await audit(page, 'lesson complete');
  },
);

test.each([
  ['a phone on its side', { ...PHONE, viewport: { width: 667, height: 375 } }],
  ['a tablet', { viewport: { width: 820, height: 1180 }, hasTouch: true }],
  ['a 4K screen', { viewport: { width: 3840, height: 2160 } }],
])('on %s the board and the suggested move are both in view', async (name, device) => {
  const page = await site.person(device);
  await page.goto(`${site.url}learn`);
  const { width, height } = device.viewport;
  await page.locator('canvas').waitFor();
  for (const part of [page.locator('.stage-root'), button(page, /^Hunt/)]) {
    const box = await part.boundingBox();
    expect(Math.min(box.x, box.y, width - box.x - box.width, height - box.y - box.height)).toBeGreaterThanOrEqual(0);
    expect(box.width).toBeGreaterThan(width / 7);
  }
  await audit(page, name);
});
