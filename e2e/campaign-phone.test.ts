// On a phone, a press does what was meant, typing is kept, and the screen says what is so.
import { suggest } from '@monster-trainer/bots/ichi';
import { ichiPlains } from '@monster-trainer/engine/ichi/host';
import { frontier, legamon } from '@monster-trainer/engine/ichi/testing';
import { expect, test } from 'vitest';
import { PHONE } from './support/browser.ts';
import { hostCampaign, inMonth, offer, openPaper, prompt } from './support/campaign.ts';
import { headStart } from './support/head-start.ts';
import { button, choose, enter, firstChoice, gameLog, inMenu, says, startGame, stopTime } from './support/play.ts';
import { useSite } from './support/suite.ts';

const start = headStart();
const site = useSite(...start.server);

const recap = (page) => page.getByRole('region', { name: 'What happened to you' });
const field = (page, name) => page.getByRole('textbox', { name, exact: true });
const timeLeft = (page) => page.getByRole('region', { name: 'Calendar' }).getByRole('timer');
const noDialog = (page) => page.getByRole('dialog').waitFor({ state: 'detached' });

/** Ada hosts, and both are in Dustwell with two days left of the first month. */
async function twoInTown(sketches) {
  start.give(frontier({ s1: {}, s2: {}, ...sketches }, { closesAt: Date.now() + 2 * 86_400_000 }).game);
  const [ada, bo] = [await site.person(PHONE), await site.person(PHONE)];
  await bo.clock.install();
  await enter(bo, await hostCampaign(ada, site.url, 'Ada'), 'Bo');
  await startGame(ada);
  await inMonth(bo, /Early Thaw/);
  return { ada, bo };
}

/** The recap's lines that are wholly in view. */
const readable = (page) =>
  recap(page)
    .locator('.recap-lines')
    .evaluate((strip) => {
      const { top, bottom } = strip.getBoundingClientRect();
      const fits = (box) => box.top >= top - 1 && box.bottom <= bottom + 1;
      return [...strip.querySelectorAll('p')].flatMap((line) =>
        fits(line.getBoundingClientRect()) ? line.textContent : [],
      );
    });

/** Returns a tap on the place where `target` is now, too slow to be half of a double tap, and too quick for a guard. */
async function tapperAt(page, target, across = 0.5) {
  const { x, y, width, height } = await target.boundingBox();
  await stopTime(page);
  return async () => {
    await page.touchscreen.tap(x + width * across, y + height / 2);
    // The browser tells a double tap by its own clock, and the page times its guards by the stopped one.
    await Promise.all([page.waitForTimeout(400), page.clock.runFor(400)]);
  };
}

const GIANT = { level: 10, stats: { hd: 60, stamina: 9 } };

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
  expect((await readable(ada)).at(-1)).toBe('Ada sold Kebble for 25c.');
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
  await bo.clock.fastForward('05:00');
  await button(bo, /^Team/).click();
  expect([stoppedAt, await timeLeft(bo).textContent()]).toEqual([expect.stringMatching(/9:\d\d$|10:00$/), stoppedAt]);
});

test('tapping on in a duel does not hand it to a bot, and its loser can read what it cost', async () => {
  const { ada, bo } = await twoInTown({
    s1: { team: [legamon(GIANT)] },
    s2: { team: [legamon({ id: 'runt', hp: 1, stats: { stamina: 12 } })] },
  });
  await offer(ada, 'Trade or duel').click();
  await button(ada, 'Duel with Bo').click();
  await button(bo, 'Accept').click();
  await prompt(bo, /^Battle/).waitFor();
  await button(bo, 'Got it').click();
  const tap = await tapperAt(bo, firstChoice(bo));
  await tap();
  await tap();
  await bo.clock.resume();
  await inMonth(bo, /Waiting for Ada/);
  expect(await button(bo, 'Auto-battle').isVisible()).toBe(true);

  for (const page of [bo, ada]) await button(page, 'Auto-battle').click();
  await prompt(bo, /^In /).waitFor();
  await expect.poll(() => readable(bo)).toContain('Bo parted with 500c on the battle.');
  expect(await recap(bo).locator('.money').innerText()).toBe('500c');
});

test('taps that go on past the end of the final neither end the campaign nor carry it on', async () => {
  const table = frontier({ s1: { rank: 100, team: [legamon(GIANT)] }, s2: {} }, { month: 9 }).loose();
  table.now = Date.now();
  table.endMonth();
  for (;;) {
    const { away } = table.battle('s1');
    away.team = [{ ...away.team[away.active], hp: 1 }];
    away.active = 0;
    if (table.game.bracket.rounds.length === 3) break;
    table.play('s1', suggest(ichiPlains.view(table.game, 's1')));
  }
  start.give(table.game);
  const ada = await site.person(PHONE);
  await ada.clock.install();
  await hostCampaign(ada, site.url, 'Ada');
  await button(ada, 'Add bot').click();
  await startGame(ada);
  await button(ada, 'Got it').click();
  const tap = await tapperAt(ada, firstChoice(ada), 0.25);
  while (await prompt(ada, /^Battle/).isVisible()) await tap();
  for (let taps = 0; taps < 5; taps++) await tap();
  expect(await ada.getByRole('heading', { level: 1 }).textContent()).toContain('The crowning');
});

test('whoever is handed a seat reads its recap at once, and its old moves keep the old name', async () => {
  const { ada, bo } = await twoInTown();
  const cy = await site.person(PHONE);
  await enter(cy, ada.url(), 'Cy', 'Watch');
  await offer(bo, /^Job/).click();
  await says(cy, 'Bo took on odd jobs.');
  await button(bo, 'Table menu').click();
  await button(bo, 'Hand to Cy').click();
  await button(bo, /^Yes/).click();
  await expect.poll(() => readable(cy)).toEqual(['Bo took on odd jobs.']);
  await ada.reload();
  await says(ada, 'Bo took on odd jobs.');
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
