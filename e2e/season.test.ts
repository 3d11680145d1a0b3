// A referee and three players, one of them on a phone, through a season by post and across a restart.
import { frontier } from '@monster-trainer/engine/ichi/testing';
import { expect, test } from 'vitest';
import { audit } from './support/audit.ts';
import { DESKTOP, PHONE } from './support/browser.ts';
import { hostCampaign, inMonth, offer, openPaper, prompt } from './support/campaign.ts';
import { headStart } from './support/head-start.ts';
import { button, choose, closeDialog, dialogsLeft, enter, gameLog, inMenu, says, startGame } from './support/play.ts';
import { useSite } from './support/suite.ts';

const start = headStart();
const site = useSite(...start.server);

const dialog = (page) => page.locator('dialog[open]').last();
const ruling = (page) => page.getByRole('region', { name: 'The ruling' });

async function fill(page, texts) {
  for (const [name, text] of Object.entries(texts)) await page.getByRole('textbox', { name, exact: true }).fill(text);
}

async function confirm(page, name) {
  await button(page, name).click();
  await button(page, /^Yes, /).click();
}

async function atDesk(referee, drawer, act) {
  await button(referee, /^Your desk/).click();
  await choose(referee, 'radio', drawer);
  await act();
  await dialogsLeft(referee, 1);
  await closeDialog(referee);
}

async function sendPlan(page, words) {
  await offer(page, 'Try something else…').click();
  await fill(page, { 'Your plan': words });
  await button(page, 'Send the plan').click();
  await says(page, 'Your plan is with the referee');
}

async function tell(referee, words) {
  await fill(referee, { 'What happens': words });
  await button(referee, 'Tell it and apply').click();
  await says(referee, 'Nothing awaits you');
}

async function endMonth(players, next) {
  for (const page of players) await offer(page, /^End my month/).click();
  await inMonth(players[0], next);
}

test('a party, a plan and its ruling, a creation, a quest, a thread and a letter', async () => {
  // The referee gives up the first seat.
  start.give(frontier({ s2: {}, s3: {}, s4: {} }).game);
  const [rex, ada, bo, cy] = await Promise.all([DESKTOP, DESKTOP, PHONE, DESKTOP].map((device) => site.person(device)));
  const link = await hostCampaign(rex, site.url, 'Rex');
  await button(rex, 'Give up my seat').click();
  await confirm(rex, 'Be the referee');
  await enter(ada, link, 'Ada');
  await enter(bo, link, 'Bo');
  await enter(cy, link, 'Cy');
  await startGame(rex);

  // The first month. The referee writes a quest that only one party can finish, and leaves.
  await atDesk(rex, 'Workshop', async () => {
    await button(rex, 'New quest').click();
    await fill(rex, {
      Title: 'Down the Sinkhole',
      'What its notice says': 'Our Tilly went after a goat.',
      'Who asks': 'Widow Harrow',
      'Scene’s title': 'The Edge',
      'What the trainer comes upon': 'A whistle comes up from the dark.',
      'Words on its button': 'Climb down',
      'What happens': 'You bring her up.',
      'Ending’s name': 'Home for supper',
      'How it ends': 'The widow lays two more places.',
    });
    await button(rex, 'Save').click();
    await button(rex, 'Post: Down the Sinkhole').click();
    await button(rex, 'Post the quest').click();
    await rex.getByRole('dialog', { name: 'Down the Sinkhole' }).waitFor({ state: 'detached' });
  });
  await rex.goto('about:blank');

  await offer(ada, 'Calls').click();
  await offer(ada, /^Quest: .*Down the Sinkhole/).click();
  await button(ada, 'Invite Bo').click();
  await button(bo, 'Join the party').click();
  await offer(ada, /^Set out together/).click();
  await prompt(bo, 'The Edge').waitFor();
  await button(ada, 'Party').click();
  await ada.getByPlaceholder('Say something').fill('Have you any **ideas**?');
  await ada.keyboard.press('Enter');
  await sendPlan(bo, 'We rig a pulley from the windlass, and lower the goat’s bucket.');
  await audit(bo, 'a plan that waits');
  await says(ada, /Bo.?’s plan is with the referee/);
  await says(cy, /Somebody is out on that quest/);

  await site.killServer(ada, bo, cy);
  await site.server.start();
  for (const page of [ada, bo, cy]) await page.reload();

  await rex.goto(site.url);
  await rex
    .getByRole('region', { name: '1 game awaits you' })
    .getByRole('link', { name: /^Ichi Plains/ })
    .click();
  await button(rex, 'Back to the plains').click();
  await atDesk(rex, /^Inbox/, async () => {
    await dialog(rex).getByText('lower the goat’s bucket').waitFor();
    expect(await rex.getByRole('radio', { name: /^Mend/ }).isChecked()).toBe(true);
    await audit(rex, 'a plan to rule on');
    await choose(rex, 'checkbox', 'It needs no roll');
    await button(rex, 'Let it work').click();
    await tell(rex, 'Up she comes, *singing*.');
  });
  for (const page of [ada, bo]) await ruling(page).locator('em', { hasText: 'singing' }).waitFor();
  await audit(bo, 'a ruling');
  await says(gameLog(ada), 'The widow lays two more places.');
  await says(gameLog(cy), /Ada.* and .*Bo.* finished the quest .*Home for supper/);
  await says(cy, 'That quest has been finished.');

  await button(bo, /^Chat/).click();
  await button(bo, /^Party/).click();
  await bo.getByRole('region', { name: 'Chat' }).locator('strong', { hasText: 'ideas' }).waitFor();
  await button(bo, /^Play/).click();
  await endMonth([ada, bo, cy], /High Thaw/);

  // The second month. Cy's plan is rolled for during a pause, and Ada writes him a letter.
  await sendPlan(cy, 'I sell tickets to see the sinkhole.');
  await inMenu(rex, () => button(rex, 'Pause the game').click());
  await atDesk(rex, /^Inbox/, async () => {
    await rex.getByLabel('Add: If it fails').selectOption({ label: '−200c' });
    await button(rex, 'Roll Charm, 1 in 6').click();
    await tell(rex, 'The town makes up its mind.');
  });
  await inMenu(rex, () => button(dialog(rex), 'Resume the game').click());
  const die = await ruling(cy)
    .getByRole('img', { name: /^Rolled/ })
    .getAttribute('aria-label');
  await says(gameLog(ada), `Charm, 1 in 6: ${die.toLowerCase()}`);
  await says(gameLog(cy), die === 'Rolled 1' ? /made 300c on the plan/ : /parted with 200c on the plan/);

  await button(ada, /^Letters/).click();
  await button(dialog(ada), 'Cy').click();
  await dialog(ada).getByRole('textbox').fill('Half the takings, or I tell the widow.');
  await button(dialog(ada), 'Send').click();
  await dialog(ada).locator('.post').waitFor();
  await closeDialog(ada);
  await button(cy, /^Letters ?, unread/).click();
  await button(dialog(cy), /^Ada/).click();
  await dialog(cy).locator('.post').getByText('Half the takings').waitFor();
  await closeDialog(cy);
  await endMonth([ada, bo, cy], /Late Thaw/);

  // The third month. The referee makes a scene for Bo, and closes the month on a plan of Cy's.
  await atDesk(rex, 'Workshop', async () => {
    await button(rex, 'New scene').click();
    await fill(rex, {
      'Scene’s title': 'A Grateful Goat',
      'What the trainer comes upon': 'It has followed you home.',
      'Words on its button': 'Scratch its ears',
      'What happens': 'It eats your hat.',
    });
    await button(rex, 'Save').click();
    await button(rex, 'Send or leave: A Grateful Goat').click();
    await dialog(rex).getByLabel('To', { exact: true }).selectOption({ index: 1 });
    await button(rex, 'Send it').click();
    await rex.getByRole('dialog', { name: 'A Grateful Goat' }).waitFor({ state: 'detached' });
  });
  await offer(bo, /A Grateful Goat/).click();
  await offer(bo, /^Scratch its ears/).click();
  await says(bo, 'It eats your hat.');
  await sendPlan(cy, 'I dig a sinkhole of my own.');
  await openPaper(rex, 'Host');
  await confirm(rex, 'Close the month');
  for (const page of [ada, bo, cy]) await inMonth(page, /Early Scorch/);
  await says(ruling(cy), 'Your plan lapsed');

  const kept = { ideas: [cy], 'goat’s bucket': [cy], 'Half the takings': [rex, bo], 'eats your hat': [ada, cy] };
  for (const [words, outsiders] of Object.entries(kept))
    for (const page of outsiders) expect(await page.content()).not.toContain(words);
});
