import { expect, test } from 'vitest';
import { DESKTOP, PHONE } from './support/browser.ts';
import {
  button,
  choose,
  enter,
  followSuggestions,
  gameLog,
  hostGame,
  nameBox,
  says,
  setUpShortGame,
  startGame,
  victory,
  yourMove,
} from './support/play.ts';
import { useSite } from './support/suite.ts';

const site = useSite();

const MARKUP = '<img src=x> 李 👩‍👩‍👧';

test('a host, a friend on a phone and a spectator go from the home page to the victory screen, and on to a rematch', async () => {
  const [host, friend, spectator] = [await site.person(DESKTOP), await site.person(PHONE), await site.person(DESKTOP)];
  const everyone = [host, friend, spectator];
  const link = await hostGame(host, site.url, 'Ada');
  expect(link).toMatch(/\/g\/[A-Z0-9]{6}$/);
  await says(host, 'This link works only on this computer.');
  await enter(friend, link, MARKUP);

  await spectator.goto(site.url);
  const code = link.slice(-6).toLowerCase();
  await spectator.getByRole('textbox', { name: 'Have a game code?' }).fill(` ${code.slice(0, 3)}-${code.slice(3)} `);
  await button(spectator, 'Find game').click();
  await button(spectator, 'Watch').waitFor();
  await nameBox(spectator).fill('Cy');
  await button(spectator, 'Watch').click();

  await spectator.getByRole('textbox', { name: 'Message' }).fill('<b>good luck</b>');
  await button(spectator, 'Send').click();
  for (const page of everyone) await says(page, '<b>good luck</b>');
  for (const page of everyone) await page.getByRole('list', { name: 'Players' }).getByText(MARKUP).waitFor();

  await setUpShortGame(host, { bots: 1, pace: 'In turn' });
  await choose(host, 'radio', 'Island');
  await friend.getByRole('radio', { name: 'Island', checked: true }).waitFor();
  await button(host, 'Start game').click();
  await spectator.locator('canvas').waitFor();
  await gameLog(spectator).getByText('The cards are dealt.').waitFor();
  expect(await yourMove(spectator).count()).toBe(0);

  const decisions = await Promise.all([host, friend].map((page) => followSuggestions(page)));
  for (const taken of decisions) expect(taken).toBeGreaterThan(2);
  const results = await Promise.all(everyone.map((page) => victory(page).innerText()));
  expect(new Set(results).size).toBe(1);
  for (const page of everyone) expect(await page.locator('img[src="x"]').count()).toBe(0);
  await button(friend, 'Verify the dice').click();
  await says(friend, /All \d+ rolls .* follow from the secret/);
  await says(friend, 'The seal is the one that this browser saw');

  await button(friend, 'Rematch').click();
  await button(friend, 'Start game').waitFor();
  await button(host, 'Rematch').click();
  await button(spectator, 'Rematch').click();
  await button(spectator, 'Join').click();
  await says(friend, 'Players (4 of 8)');
  expect(friend.url()).not.toBe(link);
});

test('a designed character begins on the card that was picked, with the words that were written', async () => {
  const page = await site.person(DESKTOP);
  await hostGame(page, site.url, 'Ada');
  await startGame(page);
  await button(page, 'Design my own').click();
  const picture = () => page.locator('.builder-preview img').getAttribute('src');
  const assign = (stat, dice) =>
    page.getByRole('group', { name: stat, exact: true }).getByRole('radio', { name: dice }).check();
  await page.getByRole('radio', { name: /^Digging/ }).check();
  await page.getByRole('radio', { name: 'Riding' }).check();
  await assign('Attacking', '3d');
  const pictures = [await picture()];
  await assign('Attacking', '9d');
  pictures.push(await picture());
  await button(page, 'New look').click();
  pictures.push(await picture());
  expect(new Set(pictures).size).toBe(3);
  await assign('Country', '7d');
  await page.getByRole('textbox', { name: 'Monster’s name' }).fill('  Mister   Spade ');
  await page.getByRole('textbox', { name: 'Country descriptor' }).fill('Born in a hedge');
  await page.getByRole('textbox', { name: 'Attacking descriptor' }).fill('Very sharp elbows');
  await button(page, 'Done').click();

  await page.getByRole('gridcell').nth(10).click();
  await button(page, /^Begin in/).click();
  await page.getByRole('gridcell').nth(10).and(page.getByLabel(/Ada/)).waitFor();
  expect(await button(page, /^Travel/).innerText()).toMatch(/“Born in a hedge”\s+7d Country \+2 Riding/);
  await button(page, /^Travel/).click();
  await gameLog(page)
    .getByText(/^Ada, born in a hedge, /)
    .waitFor();
  await button(page, /^Mister Spade/).click();
  await says(page, 'Very sharp elbows');
  await page.getByRole('textbox', { name: 'Monster’s name' }).fill('Spadey');
  await button(page, 'Rename').click();
  await says(page, 'Mister Spade is now called Spadey.');
});

test('a listed game is on the home page to join or watch, an unlisted one is not, and a latecomer can take a seat', async () => {
  const [host, stranger] = [await site.person(), await site.person(PHONE, { name: 'Dee' })];
  await hostGame(host, site.url, 'Listed Lou');
  await stranger.goto(site.url, { waitUntil: 'networkidle' });
  expect(await stranger.getByText('Listed Lou').count()).toBe(0);
  await choose(host, 'checkbox', 'List on the home page');
  await choose(host, 'checkbox', 'Latecomers may take a seat');
  await startGame(host);
  await button(host, 'Surprise me').click();

  await stranger.reload();
  await stranger.getByRole('link', { name: 'Join' }).waitFor();
  await stranger.getByRole('link', { name: 'Watch' }).click();
  await button(stranger, 'Hooray!').click();
  await says(host, 'Dee: Hooray!');
  await button(stranger, 'Take a seat').click();
  await button(stranger, 'Join').click();
  await button(stranger, 'Surprise me').click();
  await gameLog(host)
    .getByText(/Dee sets out/)
    .waitFor();

  await host.goto(site.url);
  const mine = host.getByRole('region', { name: 'My games' });
  await mine.getByText('Your turn').waitFor();
  await mine.getByRole('link', { name: 'Continue' }).click();
  await yourMove(host).waitFor();
});

test('Auto-battle finishes a fight with no more presses', async () => {
  const page = await site.person();
  await hostGame(page, site.url, 'Ada');
  await setUpShortGame(page, { champion: 10 });
  await startGame(page);
  await followSuggestions(page, () => button(page, /^Auto-battle/).isVisible());
  const endings = gameLog(page).getByText(/faints\.|is gone\.|catches|undecided/);
  const before = await endings.count();
  await button(page, /^Auto-battle/).click();
  await endings.nth(before).waitFor();
  await yourMove(page).waitFor();
  expect(await button(page, /^Attack/).count()).toBe(0);
});
