// On a phone, a press does what was meant, typing is kept, and the screen says what is so.
import { frontier } from '@monster-trainer/engine/testing';
import { expect, test } from 'vitest';
import { PHONE } from './support/browser.ts';
import { hostCampaign, inMonth, offer, prompt } from './support/campaign.ts';
import { headStart } from './support/head-start.ts';
import { button, choose, enter, gameLog, inMenu, says } from './support/play.ts';
import { useSite } from './support/suite.ts';

const start = headStart();
const site = useSite(...start.server);

const recap = (page) => page.getByRole('region', { name: 'What happened to you' });
const field = (page, name) => page.getByRole('textbox', { name, exact: true });
const timeLeft = (page) => page.getByRole('region', { name: 'Calendar' }).getByRole('timer');
const noDialog = (page) => page.getByRole('dialog').waitFor({ state: 'detached' });

async function openPaper(page, name) {
  await button(page, /^Papers/).click();
  await page.getByRole('navigation', { name: 'Papers' }).getByRole('button', { name }).click();
}

/** Ada hosts, and both are in Dustwell with two days left of the first month. */
async function twoInTown(sketches) {
  start.give(frontier({ s1: {}, s2: {}, ...sketches }, { closesAt: Date.now() + 2 * 86_400_000 }).game);
  const [ada, bo] = [await site.person(PHONE), await site.person(PHONE)];
  await enter(bo, await hostCampaign(ada, site.url, 'Ada'), 'Bo');
  await button(ada, 'Start game').click();
  await inMonth(bo, /Early Thaw/);
  return { ada, bo };
}

/** Does something while all that the page sends is held back, as on a slow line. */
async function unanswered(page, act) {
  const release = await page.evaluateHandle(() => {
    const { send } = WebSocket.prototype;
    const held = [];
    WebSocket.prototype.send = function (message) {
      held.push(send.bind(this, message.slice()));
    };
    return () => {
      WebSocket.prototype.send = send;
      for (const sendNow of held) sendNow();
    };
  });
  await act();
  await release.evaluate((run) => run());
}

test('the shop counts every quick tap, sells by the quantity, and leaves the purchase and the purse in view', async () => {
  const { ada } = await twoInTown();
  await offer(ada, 'Shop').click();
  const kebble = button(ada, 'Buy Kebble for 50c');
  await unanswered(ada, async () => {
    await kebble.click({ clickCount: 5 });
    await says(ada, '5 on the way…');
  });
  await says(ada, 'You have 5');
  await ada.getByRole('combobox', { name: 'How many: Rope' }).selectOption('3');
  await button(ada, 'Buy Rope ×3 for 600c').click();
  await says(ada, 'You have 3');

  await choose(ada, 'radio', 'Sell');
  await button(ada, 'Sell Kebble for 25c').click({ clickCount: 7, delay: 30 });
  await says(ada, 'You have none');
  await ada.goBack();
  await noDialog(ada);
  const last = recap(ada).getByText('Ada sold Kebble for 25c.').last();
  const [line, strip] = [await last.boundingBox(), await recap(ada).boundingBox()];
  expect([line.y >= strip.y, line.y + line.height <= strip.y + strip.height]).toEqual([true, true]);
  expect(await recap(ada).locator('.money').innerText()).toBe('275c');
});

test("the host's orders touch only the month that they were meant for, and a pause stops its countdown", async () => {
  const { ada, bo } = await twoInTown();
  await offer(ada, /^End my month/).click();
  await openPaper(ada, 'Host');
  await choose(ada, 'radio', '10 minutes');
  await says(bo, 'The host set the deadline to 10 minutes, for the months to come.');
  expect(await timeLeft(bo).textContent()).toMatch(/1d 23h$/);

  await button(ada, 'Close the month').click();
  await says(ada, 'Early Thaw, Year 1 will close now.');
  await offer(bo, /^End my month/).click();
  await button(ada, 'Yes, close the month').waitFor({ state: 'detached' });
  await ada.keyboard.press('Escape');
  await inMonth(ada, /High Thaw/);

  await inMenu(ada, () => button(ada, /^Pause/).click());
  await inMonth(bo, /Paused/);
  const stoppedAt = await timeLeft(bo).textContent();
  await bo.clock.install();
  await bo.clock.fastForward('05:00');
  await button(bo, /^Team/).click();
  expect([stoppedAt, await timeLeft(bo).textContent()]).toEqual([expect.stringMatching(/9:\d\d$|10:00$/), stoppedAt]);
});

test('a new trainer and a design outlast a refresh, and the lost trainer keeps their place in the log', async () => {
  const plight = { cause: 'pit', route: 'lane', ruin: null, beacon: null };
  const { bo } = await twoInTown({ s2: { name: 'Dusty', plight } });
  await offer(bo, /^Train/).click();
  await openPaper(bo, 'Designs');
  await field(bo, 'Name').fill('The Singing Fence');
  await bo.goBack();
  await noDialog(bo);
  await button(bo, /^Play/).click();
  await button(bo, 'Give up').click();
  await button(bo, 'Yes, give up').click();

  await field(bo, 'Trainer’s name').fill('ADA');
  await says(bo, 'Another trainer has that name.');
  await field(bo, 'Trainer’s name').fill('Sage');
  await bo.reload();
  await offer(bo, /^Begin with/).click();
  await prompt(bo, /^In /).waitFor();
  await bo.reload();
  await says(bo, /Sage took up training/);
  expect(await gameLog(bo).textContent()).toMatch(/Dusty put Pup through its paces.*Dusty never came back/);
  await openPaper(bo, 'Designs');
  expect(await field(bo, 'Name').inputValue()).toBe('The Singing Fence');
});
