// A game is a plug-in: Sealed Bids has only its own folders and a line in each registry, and gets the whole table.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { button, gameLog, nameBox, pressEnter, says, startGame, yourMove } from './support/play.ts';
import { useSite } from './support/suite.ts';
import { buildWithTestGames } from './support/test-games.ts';

const built = await buildWithTestGames();
afterAll(built.remove);
const site = useSite({}, built.program);

const bids = (page) => page.getByRole('region', { name: 'Bids' });
const dieOf = async (page) => /Your die shows (\d)/.exec(await bids(page).innerText())[1];
const hiddenRolls = async (page) => (await gameLog(page).innerText()).match(/\w+ rolls a hidden \d/g) ?? [];

async function enter(page, link, name, how) {
  await page.goto(link);
  await nameBox(page).fill(name);
  await button(page, how).click();
  await page.getByRole('radio', { name: /^Sealed Bids/, checked: true }).waitFor();
}

test('a third game is hosted, played, watched and replayed, with its dice verified', async () => {
  const [ada, bo, cy] = [await site.person(), await site.person(), await site.person()];
  await ada.goto(site.url);
  await nameBox(ada).fill('Ada');
  await ada.getByRole('radio', { name: /^Sealed Bids/ }).click();
  await button(ada, 'Host a game').click();
  const link = await ada.getByRole('textbox', { name: 'Invite link' }).inputValue();
  await enter(bo, link, 'Bo', 'Join');
  await enter(cy, link, 'Cy', 'Watch');
  await says(ada, 'Players (2 of 3)');
  await startGame(ada);

  for (const page of [ada, bo]) await yourMove(page).waitFor();
  const dice = { Ada: await dieOf(ada), Bo: await dieOf(bo) };
  expect(await hiddenRolls(ada)).toEqual([`Ada rolls a hidden ${dice.Ada}`]);
  expect(await hiddenRolls(bo)).toEqual([`Bo rolls a hidden ${dice.Bo}`]);

  await pressEnter(button(ada, 'Bid 10'));
  await says(ada, 'Your bid is 10.');
  for (const page of [bo, cy]) {
    await gameLog(page).getByText('Ada seals a bid.').waitFor();
    expect(await bids(page).innerText()).not.toContain('10');
  }
  expect(await bids(cy).locator('p').allInnerTexts()).toEqual(['Ada has bid.', 'Bo has not bid.']);
  expect(await hiddenRolls(cy)).toEqual([]);
  expect(await yourMove(cy).count()).toBe(0);

  await bo.reload();
  await button(bo, 'Bid 30').press('Enter');
  for (const page of [ada, bo, cy]) await page.getByRole('heading', { name: /Won by Bo$/ }).waitFor();
  expect(await dieOf(bo)).toBe(dice.Bo);

  await cy.getByRole('link', { name: 'Replay' }).click();
  await button(cy, 'Next move').waitFor();
  await says(cy, 'Ada has not bid.');
  await button(cy, 'Play replay').click();
  await cy.getByRole('heading', { name: /Won by Bo$/ }).waitFor();
  expect(await gameLog(cy).innerText()).toMatch(/Ada seals a bid\.\s+Bo seals a bid\.\s+The bidding closes\./);
  await button(cy, 'Dice and luck').click();
  await button(cy, 'Verify the dice').click();
  await says(cy, 'All 2 rolls (2 dice) follow from the secret that was sealed before the game.');
  await says(cy, 'The seal is the one that this browser saw at the table.');
});

test('the shipped build holds nothing of it', () => {
  const mentionsIn = (build) =>
    readdirSync(join(build, 'assets')).filter((name) =>
      /sealed.bids|Auction/i.test(name + readFileSync(join(build, 'assets', name), 'utf8')),
    );
  expect(mentionsIn(built.web)).not.toEqual([]);
  expect(mentionsIn('apps/web/dist')).toEqual([]);
});
