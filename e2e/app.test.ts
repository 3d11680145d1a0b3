// The games that await a player, and the installed app.
import { expect, test } from 'vitest';
import { audit } from './support/audit.ts';
import { PHONE } from './support/browser.ts';
import { hostCampaign } from './support/campaign.ts';
import { button, enter, hostGame, says, startGame, yourMove } from './support/play.ts';
import { useSite } from './support/suite.ts';

const site = useSite();

const IPHONE = {
  ...PHONE,
  userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Version/17.0 Safari/604.1',
};
const link = (page, name) => page.getByRole('link', { name, exact: true });

/** The manifest as the browser itself fetches and reads it. */
async function manifestOf(page) {
  const { errors, manifest } = await (await page.context().newCDPSession(page)).send('Page.getAppManifest');
  expect(errors).toEqual([]);
  return manifest;
}

test('the home page leads with the games that await me, the tab counts them, and Next game goes there', async () => {
  const [ada, bo] = [await site.person(PHONE), await site.person()];
  await hostCampaign(ada, site.url, 'Ada');
  const campaign = ada.url();
  await startGame(ada);
  await yourMove(ada).waitFor();
  await hostGame(ada, site.url, 'Ada');
  const race = ada.url();
  await enter(bo, race, 'Bo');
  await says(ada, 'Players (2 of');
  await startGame(ada);
  await yourMove(ada).waitFor();

  await ada.goto(site.url);
  const waiting = ada.getByRole('region', { name: '2 games await you' });
  expect(await waiting.getByRole('listitem').first().innerText()).toMatch(
    /Ichi Plains\s+47 hours left\s+Early Thaw, Year 1/,
  );
  await ada.waitForFunction(() => document.querySelector('link[rel=icon]').href.startsWith('data:image/png'));
  await expect.poll(() => ada.title()).toBe('(2) Monster Trainer');
  await audit(ada, 'home, with games that await');

  await waiting.getByRole('link', { name: /^Monster Trainer/ }).click();
  await button(ada, 'Surprise me').click();
  await link(ada, 'Next game').waitFor();
  await expect.poll(() => ada.title()).toMatch(/^\(1\) /);
  await link(ada, 'Next game').click();
  await ada.waitForURL(campaign);
  await yourMove(ada).waitFor();
});

test('an iPhone’s installed app arrives with its profile, and its address signs nobody else in', async () => {
  const [safari, app, other] = [await site.person(IPHONE), await site.person(IPHONE), await site.person(IPHONE)];
  const code = (await hostGame(safari, site.url, 'Ada')).split('/').at(-1);
  await safari.goto(site.url);
  await link(safari, 'Install the app').click();
  await says(safari, 'Add to Home Screen');
  await audit(safari, 'installing');
  const { startUrl, icons } = await manifestOf(safari);
  for (const { url } of icons) expect((await fetch(url)).headers.get('content-type')).toBe('image/png');

  await other.goto(startUrl);
  await says(other, 'Go on only if you made it yourself');
  for (const page of [app, other]) await page.addInitScript(() => Object.assign(navigator, { standalone: true }));
  for (let launches = 0; launches < 2; launches++) {
    await app.goto('about:blank');
    await app.goto(startUrl);
    await app.getByRole('region', { name: 'My games' }).getByText(code).waitFor();
  }

  await other.reload();
  await says(other, 'Played here before?');
  await safari.goto(`${site.url}profile`);
  await button(safari, 'Add a device').click();
  const pasted = await safari.getByRole('textbox', { name: 'Device link' }).inputValue();
  await other.getByRole('textbox', { name: 'Recovery phrase' }).fill(pasted);
  await button(other, 'Get my games back').click();
  await other.getByRole('region', { name: 'My games' }).getByText(code).waitFor();
});
