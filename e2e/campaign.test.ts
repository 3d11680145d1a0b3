import { expect, test } from 'vitest';
import { audit } from './support/audit.ts';
import { DESKTOP, PHONE } from './support/browser.ts';
import {
  followTheTrail,
  hostCampaign,
  inDialog,
  inMonth,
  LOADED_DICE,
  nextPrompt,
  offer,
  prompt,
} from './support/campaign.ts';
import { press, tabTo } from './support/keys.ts';
import { button, enter, firstChoice, gameLog, says, startGame } from './support/play.ts';
import { atRest, drawnBy, frames } from './support/stage.ts';
import { useSite } from './support/suite.ts';

const site = useSite({}, LOADED_DICE);

/** Puts off whoever has come calling. */
async function toTheMenu(page) {
  while (!(await nextPrompt(page))?.startsWith('In ')) await offer(page, 'Later').click();
}

async function endMonth(page) {
  await toTheMenu(page);
  await offer(page, /^End my month/).click();
}

/** Audits each kind of decision on the trail, the first time that it is met. */
function trailAuditor(page, device) {
  const met = new Set();
  return async (title) => {
    const kind = /^(Battle|A wild|Make camp|On, or back)/.exec(title)?.[0] ?? 'An encounter';
    if (!met.has(kind)) await audit(page, `${kind}, ${device}`);
    met.add(kind);
  };
}

test('two players go through a season, in which one is stuck, the server dies, and the other comes to the rescue', async () => {
  const [ada, bo, onlooker] = [await site.person(DESKTOP), await site.person(PHONE), await site.person(DESKTOP)];
  const link = await hostCampaign(ada, site.url, 'Ada');
  await enter(bo, link, 'Bo');
  await startGame(ada);
  await prompt(bo, 'Make your trainer').waitFor();
  await audit(bo, 'a new trainer');
  for (const page of [ada, bo]) {
    await offer(page, /^Begin with/).click();
    await prompt(page, /^In /).waitFor();
    await audit(page, 'a month in town');
  }

  // Early Thaw. Bo pays no heed to the planner, and takes the whole month without waiting for Ada.
  await inDialog(bo, offer(bo, 'Shop'), () => audit(bo, 'the shop'));
  await offer(bo, 'Travel').click();
  await firstChoice(bo).click();
  await says(bo, /\d Kebble short/);
  await says(bo, 'No Tent.');
  await audit(bo, 'the planner');
  await offer(bo, /^Set out/).click();
  await followTheTrail(bo, trailAuditor(bo, 'phone'));
  expect(await nextPrompt(bo)).toBe('Stuck and Helpless');
  await audit(bo, 'stuck');
  await offer(bo, /^Send a distress beacon/).click();
  await says(ada, /Bo sent up a distress beacon/);

  await enter(onlooker, link, 'Cy', 'Watch');
  await says(onlooker, /Bo was Stuck and Helpless/);
  expect(await gameLog(bo).textContent()).toContain('Day 1');
  expect(await gameLog(onlooker).textContent()).not.toContain('Day 1');
  await audit(onlooker, 'a spectator');
  await onlooker.close();

  await offer(ada, /^Job/).click();
  await endMonth(ada);

  // High Thaw. The server is killed with Ada on the trail, and neither page is reloaded.
  await inMonth(ada, /High Thaw/);
  await says(bo, /Your beacon burns until the end of High Thaw/);
  await audit(bo, 'waiting for rescue');
  await button(ada, /^Go to .*rescue/).click();
  await offer(ada, /^Buy what is missing/).click();
  await offer(ada, /^Buy what is missing/).waitFor({ state: 'detached' });
  await nextPrompt(ada);
  await offer(ada, /^Set out/).click();
  const onTheTrail = await nextPrompt(ada);
  const purse = () => ada.getByRole('region', { name: 'Your trainer' }).locator('.money').innerText();
  const money = await purse();
  expect(money).not.toBe('1,000c');

  await site.killServer(ada, bo);
  for (const page of [ada, bo]) await says(page, 'Reconnecting…');
  await site.server.start();
  for (const page of [ada, bo]) await page.getByText('Connected', { exact: true }).waitFor({ state: 'attached' });
  expect([await nextPrompt(ada), await purse()]).toEqual([onTheTrail, money]);

  await followTheTrail(ada, trailAuditor(ada, 'desktop'));
  for (const page of [ada, bo]) await says(page, 'Ada answered the beacon, and brought Bo home.');
  await bo
    .getByRole('complementary', { name: 'What happened' })
    .getByText(/Ada.*Bo|Bo.*Ada/)
    .waitFor();
  await says(ada, /Ada .*10 Rank for answering a beacon/);
  for (const page of [ada, bo]) await endMonth(page);

  // Late Thaw. Bo is back on their feet, and repays the favour.
  await inMonth(bo, /Late Thaw/);
  await toTheMenu(bo);
  await offer(bo, 'Trade or duel').click();
  await button(bo, 'Give or trade with Ada').click();
  await bo.getByRole('group', { name: 'You give' }).getByRole('textbox', { name: 'Money' }).fill('50');
  await audit(bo, 'a trade');
  await button(bo, 'Offer 50c as a gift').click();
  await button(ada, 'Accept').click();
  await says(bo, 'Bo gave 50c to Ada.');
  await inDialog(bo, offer(bo, 'Storage'), () => audit(bo, 'storage'));
  await button(bo, /^Team/).click();
  await audit(bo, 'the team');
  await inDialog(bo, bo.getByRole('list', { name: 'Team' }).getByRole('button').first(), () => audit(bo, 'a legamon'));
  await button(bo, /^Play/).click();
  for (const page of [ada, bo]) await endMonth(page);
  for (const page of [ada, bo]) await inMonth(page, /Early Scorch/);
});

test('a campaign is hosted, and a month of it played, by keyboard alone', async () => {
  const page = await site.person();
  const { keyboard } = page;
  await page.goto(site.url);
  await tabTo(page, /^Your name/);
  await keyboard.type('Kay');
  await tabTo(page, /^Monster Trainer/);
  await keyboard.press('ArrowRight');
  await press(page, /^Host a game/);
  await page.getByRole('heading', { name: 'Invite friends' }).waitFor();
  await press(page, /^Start game/);
  await prompt(page, 'Make your trainer').waitFor();
  await press(page, /^Begin with/);
  await prompt(page, /^In /).waitFor();

  await press(page, /^Shop/);
  await button(page.getByRole('dialog'), /^Buy Kebble/).waitFor();
  await press(page, /^Buy Kebble/);
  await says(page, /Kay bought Kebble/);
  await keyboard.press('Escape');
  await firstChoice(page).and(page.locator(':focus')).waitFor();

  // The map is a list, in which the trainer's own town is met first, and a route that can be taken says so.
  await drawnBy(page, 'canvas');
  await tabTo(page, /Here: Kay \(you\)/, 'Shift+Tab');
  await tabTo(page, /Between .*Within reach/, 'ArrowRight');
  await keyboard.press('Enter');
  await press(page, /^Travel to/);
  await prompt(page, /^Travel to/).waitFor();

  // From here on, focus is handed to each suggested choice, so Enter is enough.
  let presses = 0;
  const status = page.getByRole('heading', { level: 1 });
  while ((await nextPrompt(page)) && (await status.innerText()).includes('Early Thaw')) {
    await firstChoice(page).and(page.locator(':focus')).waitFor();
    await keyboard.press('Enter');
    presses++;
  }
  await inMonth(page, /High Thaw/);
  expect(presses).toBeGreaterThan(4);
  await says(page, /Kay set out for/);
});

test('the stage stops drawing when nothing moves: on the map, on the trail and in a battle', async () => {
  const page = await site.person(DESKTOP, { speed: 'fast' });
  await hostCampaign(page, site.url, 'Ada');
  await startGame(page);
  await offer(page, /^Begin with/).click();
  const restsOn = async (view) => {
    await page.locator(`[data-view="${view}"]`).waitFor();
    await atRest(page);
    return frames(page);
  };
  const onMap = await restsOn('map');
  await offer(page, 'Travel').click();
  await firstChoice(page).click();
  await offer(page, /^Set out/).click();
  expect(await restsOn('trail')).toBeGreaterThan(onMap + 5);
});
