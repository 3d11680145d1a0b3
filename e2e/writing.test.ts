// Threads, letters, notes and the saved story, as two players use them.
import { readFileSync } from 'node:fs';
import { frontier } from '@monster-trainer/engine/ichi/testing';
import { expect, test } from 'vitest';
import { audit } from './support/audit.ts';
import { DESKTOP, PHONE } from './support/browser.ts';
import { hostCampaign, inMonth } from './support/campaign.ts';
import { headStart } from './support/head-start.ts';
import { button, choose, enter, startGame } from './support/play.ts';
import { useSite } from './support/suite.ts';

const start = headStart();
const site = useSite(...start.server);

const MARKUP = '<img src="x" onerror="alert(1)"></style></title>';
const chat = (page) => page.getByRole('region', { name: 'Chat' });
const box = (page) => page.getByPlaceholder('Say something');
const dialog = (page) => page.getByRole('dialog', { name: 'Letters and threads' });

async function say(page, text) {
  await box(page).fill(text);
  await box(page).press('Enter');
}

async function write(page, text, send) {
  await dialog(page).getByRole('textbox').fill(text);
  await button(dialog(page), send).click();
  await dialog(page).locator('.post').first().waitFor();
}

async function saveStory(page, ...extras) {
  await button(page, /^All/).click();
  await button(page, 'Save the story').click();
  for (const extra of extras) await choose(page, 'checkbox', extra);
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save the page').click()]);
  await page.keyboard.press('Escape');
  return readFileSync(await download.path(), 'utf8');
}

test('two players talk, roll, write letters and notes, and each saves a story of their own', async () => {
  const party = { rosters: { first: { month: 1, towards: 'Millbrook', seats: ['s1', 's2'] } } };
  start.give(frontier({ s1: {}, s2: {} }, party).game);
  const [ada, bo] = [await site.person(DESKTOP), await site.person(PHONE)];
  await enter(bo, await hostCampaign(ada, site.url, 'Ada'), 'Bo');
  await say(bo, 'Ready when you are');
  await chat(ada).getByText('Ready when you are').waitFor();
  await startGame(ada);
  await inMonth(bo, /Early Thaw/);

  await button(ada, 'Table').waitFor();
  await chat(ada).getByText('Ready when you are').waitFor();
  await box(ada).fill('The **north** road, @b');
  await button(ada, '@Bo').click();
  await box(ada).press('Enter');
  await say(ada, '/roll two dice');
  await ada.getByText('Write a roll like').waitFor();
  expect(await box(ada).inputValue()).toBe('/roll two dice');
  await say(ada, '/roll 2d6+1');
  await button(ada, 'Party').click();
  await button(ada, 'In character').click();
  await say(ada, `I tip my hat. ${MARKUP}`);
  await chat(ada).getByText(MARKUP).waitFor();
  await audit(ada, 'threads-panel');

  await button(ada, 'Notes').click();
  await write(ada, 'Bo owes me 100c', 'Keep');
  await button(ada, /^Edit: /).click();
  await ada.getByRole('textbox', { name: 'What it should say' }).fill('Bo owes me 200c');
  await button(ada, 'Save').click();
  await dialog(ada).locator('.prose').getByText('200c').waitFor();
  await button(dialog(ada), 'Bo').click();
  await write(ada, 'Dear Bo,\n\n- bring a *rope*', 'Send');
  await audit(ada, 'threads-dialog');
  await ada.keyboard.press('Escape');

  await button(bo, /^Chat ?4$/).click();
  await chat(bo).locator('strong', { hasText: 'north' }).waitFor();
  await chat(bo)
    .getByText(/^= \d+$/)
    .waitFor();
  await audit(bo, 'threads-panel-phone');
  await button(bo, /^Letters ?, unread: ?1$/).click();
  await button(dialog(bo), /^Ada/).click();
  await dialog(bo).locator('li em', { hasText: 'rope' }).waitFor();
  await audit(bo, 'letter-phone');
  // Only the party's post is still unread.
  await bo.reload();
  await button(bo, /^Chat ?1$/).click();

  const [hers, plain, his] = [
    await saveStory(ada, 'With my letters', 'With my notes'),
    await saveStory(ada),
    await saveStory(bo, 'With my letters', 'With my notes'),
  ];
  const held = (story) => ['I tip my hat', 'bring a', 'owes me'].map((words) => story.includes(words));
  expect([hers, plain, his].map(held)).toEqual([
    [true, true, true],
    [true, false, false],
    [true, true, false],
  ]);

  const reader = await site.person(PHONE);
  const asked = [];
  reader.on('request', (request) => request.url().startsWith('data:') || asked.push(request.url()));
  await reader.setContent(hers);
  await reader.getByText(MARKUP).waitFor();
  expect([asked, await reader.locator('img, script').count()]).toEqual([[], 0]);
  expect(await reader.locator('.story-plate use').count()).toBeGreaterThan(2);
  expect(await reader.evaluate(() => document.documentElement.scrollWidth)).toBe(reader.viewportSize().width);
});
