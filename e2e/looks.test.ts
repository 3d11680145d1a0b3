// Making a Monster and a face one's own, on a phone, and sharing a card of them.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { audit } from './support/audit.ts';
import { PHONE } from './support/browser.ts';
import { button, choose, firstChoice, hostGame, startGame } from './support/play.ts';
import { useSite } from './support/suite.ts';

const site = useSite();

const radio = (page, name) => page.getByRole('radio', { name, exact: true });
const has = (page, name) => page.getByRole('radio', { name, exact: true, checked: true }).waitFor();
const sourceOf = (image) => image.first().getAttribute('src');

test('words propose a look and a face, a lock holds a part, and both outlast the browser’s storage', async () => {
  const page = await site.person(PHONE);
  await hostGame(page, site.url, 'Ada');
  await button(page, 'Add bot').click();
  await startGame(page);
  await button(page, 'Design my own').click();
  const description = page.getByRole('textbox', { name: 'Monster’s description' });
  await description.fill('A black cross between a dog and a bat');
  await has(page, 'Hound');
  await audit(page, 'the look editor');

  await button(page, 'Lock body').click();
  await button(page, 'New look').click();
  await description.fill('a shaggy green owl with antlers');
  await has(page, 'Hound');
  await choose(page, 'radio', 'Horns');
  await has(page, 'Antlers');
  await button(page, 'Reroll horns').click();
  expect(await radio(page, 'Antlers').isChecked()).toBe(false);
  await radio(page, 'Nasal').check();
  await description.fill('a shaggy green owl with antlers. It naps.');
  await has(page, 'Nasal');
  await page.getByRole('textbox', { name: 'Monster’s name' }).fill('../<b>Hoot</b>');
  await page.getByRole('textbox', { name: 'Looks and personality' }).fill('a pirate with a ginger beard');
  const designed = await sourceOf(page.locator('.builder-preview .portrait'));
  const kept = page.waitForResponse(/profile\/face/);
  await button(page, 'Done').click();
  await kept;
  await firstChoice(page).click();
  await page.getByRole('heading', { name: /What will you do/ }).waitFor();

  await page.evaluate(() => localStorage.removeItem('monster-trainer:face'));
  await page.reload();
  await button(page, /^Trainers/).click();
  await expect.poll(() => sourceOf(page.locator('.member .portrait'))).toBe(designed);
  expect(decodeURIComponent(await sourceOf(page.locator('.sheet .avatar')))).toContain('#c9622f');
  await button(page, 'Change my face').click();
  await radio(page, 'Hat').check();
  await has(page, 'Pirate');
  await audit(page, 'the face editor');
  await button(page, 'Done').click();

  await page.locator('button.member').first().click();
  const saving = page.waitForEvent('download');
  await button(page, 'Share its card').click();
  const download = await saving;
  const png = readFileSync(await download.path());
  expect([download.suggestedFilename(), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([
    'b-Hoot-b.png',
    1080,
    1350,
  ]);

  await page.evaluate(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files: [{ type, size }] }) => Object.assign(window, { shared: { type, size } });
  });
  await button(page, 'Share its card').click();
  const shared = await (await page.waitForFunction(() => window.shared)).jsonValue();
  expect(shared).toEqual({ type: 'image/png', size: png.length });
});
