import { expect, test } from 'vitest';
import { audit } from './support/audit.ts';
import { PHONE } from './support/browser.ts';
import {
  button,
  enter,
  firstChoice,
  hostGame,
  inMenu,
  nameBox,
  says,
  setUpShortGame,
  startGame,
  victory,
} from './support/play.ts';
import { useSite } from './support/suite.ts';

const site = useSite({}, undefined, ['--host-resolver-rules=MAP *.test 127.0.0.1']);

const part = (page, name) => page.getByRole('region', { name, exact: true });
const heading = (page, name) => page.getByRole('heading', { name, exact: true }).waitFor();

test('a finished game becomes a club, whose members see its champion and each other’s tables, and keep their Monsters', async () => {
  const [ada, bo] = [await site.person(), await site.person(PHONE)];
  await enter(bo, await hostGame(ada, site.url, 'Ada'), 'Bo');
  await setUpShortGame(ada);
  await startGame(ada);
  await button(ada, 'Design my own').click();
  await ada.getByRole('textbox', { name: 'Monster’s name' }).fill('Biscuit');
  await button(ada, 'Keep as a favourite').click();
  await button(ada, /^Biscuit/).waitFor();
  await button(ada, 'Done').click();
  await firstChoice(ada).click();
  await button(bo, 'Surprise me').click();
  await says(bo, /Biscuit/);
  await inMenu(bo, async () => {
    await button(bo, /^Resign/).click();
    await button(bo, /^Yes, resign/).click();
  });
  await victory(ada).waitFor();

  await button(ada, 'Keep this group together').click();
  await ada.getByRole('textbox', { name: 'Club’s name' }).fill('<b>Paws</b>');
  await button(ada, 'Start the club').click();
  await button(bo, 'Join the club').click();
  await heading(bo, '<b>Paws</b>');
  await part(ada, 'Head to head').getByRole('cell', { name: '1–0' }).waitFor();
  await part(bo, 'Hall of champions').locator('.creature img').waitFor();
  expect(await part(bo, 'Hall of champions').innerText()).toMatch(/Ada\s+with Biscuit/);
  await audit(bo, 'club-phone');

  await button(ada, /^Start Monster Trainer/).click();
  await button(bo, 'Join').click();
  await heading(ada, 'Players (2 of 8)');
  await startGame(ada);
  await button(ada, 'Design my own').click();
  await button(ada, /^Biscuit/).click();
  expect(await ada.getByRole('textbox', { name: 'Monster’s name' }).inputValue()).toBe('Biscuit');

  await bo.goto(`${site.url}profile`);
  await bo.getByRole('link', { name: 'Open my collection' }).click();
  await part(bo, 'My teams').locator('.creature img').waitFor();
  await audit(bo, 'keepsakes-phone');
});

test('a club’s link lets a friend in until they are removed, and a phrase finds the club at a new address', async () => {
  const [ada, bo] = [await site.person(undefined, { name: 'Ada' }), await site.person(PHONE)];
  await ada.goto(site.url);
  await button(ada, 'Start a club').click();
  await button(ada, 'Start the club').click();
  await button(ada, 'Invite friends').click();
  const link = await ada.getByRole('textbox', { name: 'Club’s link' }).inputValue();
  await ada.keyboard.press('Escape');
  await bo.goto(`${link}).`);
  await nameBox(bo).fill('Bo');
  await audit(bo, 'club-door');
  await button(bo, 'Join the club').click();
  await heading(bo, 'Tables');

  await button(ada, 'Members').click();
  await button(ada, 'Remove Bo').click();
  await button(ada, 'Yes, remove').click();
  await says(bo, 'The owner has removed you');
  await expect.poll(() => ada.url()).not.toBe(link);
  await ada.keyboard.press('Escape');

  await button(ada, 'Show my recovery phrase').click();
  const phrase = await ada.getByRole('list', { name: 'Recovery phrase' }).innerText();
  await ada.goto(link.replace('127.0.0.1', 'new-name.test'));
  await button(ada, 'I am a member already').click();
  await ada.getByRole('textbox', { name: 'Recovery phrase' }).fill(phrase.replace(/\s+/g, ' '));
  await button(ada, 'Get my games back').click();
  await heading(ada, 'Ada’s club');
});
