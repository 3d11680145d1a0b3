// Presses that were not meant, typing that must not be lost, and controls that must tell the truth.
import { expect, test } from 'vitest';
import { PHONE } from './support/browser.ts';
import {
  button,
  choose,
  dialogsLeft,
  enter,
  firstChoice,
  followSuggestions,
  gameLog,
  hostGame,
  inMenu,
  says,
  setUpShortGame,
  startGame,
  stopTime,
  yourMove,
} from './support/play.ts';
import { useSite } from './support/suite.ts';

const site = useSite();
const dialogs = (page) => page.locator('dialog[open]');
const chatBox = (page) => page.getByPlaceholder('Say something');
const recap = (page) => page.getByRole('region', { name: 'What happened to you' });

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

test('Back closes one dialog at a time, and however dialogs were closed the next Back leaves the table', async () => {
  const [host, friend] = [await site.person(), await site.person()];
  const link = await hostGame(host, site.url, 'Ada');
  await enter(friend, link, 'Bo');
  const table = host.url();
  const askToRemove = async () => {
    await button(host, 'Manage Bo').click();
    await button(host, 'Remove').click();
    await dialogsLeft(host, 2);
  };
  await askToRemove();
  for (const left of [1, 0]) {
    await host.goBack();
    await expect.poll(() => dialogs(host).count()).toBe(left);
  }
  expect(host.url()).toBe(table);

  await button(host, 'Rulebook').click();
  await host.mouse.move(...(await centreOf(dialogs(host))));
  await host.mouse.down();
  await host.mouse.move(3, 3);
  await host.mouse.up();
  expect(await dialogs(host).count()).toBe(1);
  await host.reload();
  await button(host, 'Rulebook').click();
  await dialogsLeft(host, 1);
  await host.mouse.click(3, 3);
  await dialogsLeft(host, 0);

  // Both dialogs go with Bo's row.
  await askToRemove();
  await button(host, 'Yes, remove').click();
  await dialogsLeft(host, 0);
  await button(host, 'Rulebook').click();
  await dialogs(host).evaluate((dialog) => {
    const link = Object.assign(document.createElement('a'), { href: 'rules' });
    dialog.append(link);
    link.click();
  });
  await host.waitForURL(/rules$/);
  await host.goBack();
  await host.getByRole('heading', { name: 'Invite friends' }).waitFor();
  await host.goBack();
  await button(host, 'Host a game').waitFor();
});

test('quick taps each add a bot, taps do not land on a button that has just come, and a refused change is undone', async () => {
  const host = await site.person();
  await host.clock.install();
  await hostGame(host, site.url, 'Ada');
  await button(host, 'Add bot').click({ clickCount: 3 });
  await host.getByRole('heading', { name: /^Players \(4/ }).waitFor();

  // The server refuses a request that it has never heard of.
  await host.evaluate(() => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (frame) {
      const text = String.fromCharCode(...new Uint8Array(frame)).replace('setSettings', 'setNothings');
      send.call(
        this,
        Uint8Array.from(text, (byte) => byte.charCodeAt(0)),
      );
    };
  });
  for (const [role, name] of [
    ['checkbox', /^Lock/],
    ['radio', '45 s'],
  ]) {
    await host.getByRole(role, { name }).click();
    await host.getByRole(role, { name, checked: false }).waitFor();
  }
  await host.getByRole('radio', { name: 'Off', checked: true }).waitFor();

  await startGame(host);
  await button(host, 'Table menu').click();
  await button(host, 'Call the last round').waitFor();
  await stopTime(host);
  await button(host, 'Call the last round').dispatchEvent('click');
  const yes = await centreOf(button(host, /^Yes, /));
  for (let taps = 0; taps < 5; taps++) {
    await host.mouse.click(...yes);
    await host.clock.runFor(400);
  }
  expect(await dialogs(host).count()).toBe(2);
  await host.clock.runFor(1000);
  await host.mouse.click(...yes);
  await host.clock.resume();
  await gameLog(host)
    .getByText(/will be the last/)
    .waitFor();
});

test('taps that go on after a battle has ended do not answer the next decision', async () => {
  const page = await site.person(PHONE);
  await page.clock.install();
  await page.goto(`${site.url}learn`);
  const capture = firstChoice(page).filter({ hasText: /^Capture/ });
  await followSuggestions(page, () => capture.isVisible());
  const [x, y] = await centreOf(capture);
  await stopTime(page);
  const tap = async () => {
    await page.mouse.click(x, y);
    await page.clock.runFor(400);
  };
  await page.clock.runFor(1500);
  await tap();
  await says(page, /joins .* team/);
  const told = await gameLog(page).textContent();
  for (let taps = 0; taps < 5; taps++) await tap();
  expect(await gameLog(page).textContent()).toBe(told);
  await page.clock.runFor(1000);
  await tap();
  expect(await gameLog(page).textContent()).not.toBe(told);
});

test('options outlive a look at the other game, and a message being typed outlives the start', async () => {
  const [host, friend] = [await site.person(), await site.person(PHONE)];
  await enter(friend, await hostGame(host, site.url, 'Ada'), 'Bo');
  await setUpShortGame(host, { champion: 7 });
  await choose(host, 'radio', /^Ichi Plains/);
  await choose(host, 'radio', /^Live/);
  await choose(host, 'radio', /^Monster Trainer/);
  expect(await friend.getByRole('slider', { name: 'Champion Rank' }).inputValue()).toBe('7');

  await chatBox(friend).pressSequentially('Wait for');
  await startGame(host);
  await friend.locator('.panel-chat input:focus').waitFor();
  await friend.keyboard.type(' my tea\n');
  await host.getByRole('region', { name: 'Chat' }).getByText('Wait for my tea').waitFor();
  await button(friend, /^Play/).click();
  await button(friend, 'Surprise me').waitFor();
});

test('whoever is handed a seat sees its past, which a refresh and the replay leave under the old name', async () => {
  const [host, heir] = [await site.person(), await site.person(PHONE)];
  const link = await hostGame(host, site.url, 'Ada');
  await enter(heir, link, 'Cy', 'Watch');
  await setUpShortGame(host, { champion: 10 });
  await startGame(host);
  await button(host, 'Surprise me').click();
  await inMenu(host, async () => {
    await button(host, 'Hand to Cy').click();
    await button(host, /^Yes/).press('Enter');
  });
  await recap(heir).getByText('Ada sets out').waitFor();
  await button(heir, /^Rest/).click();
  await recap(heir)
    .getByText(/Cy (rests|makes camp)/)
    .waitFor();
  for (const address of [link, `${link}/replay?move=99`]) {
    await heir.goto(address);
    await says(heir, /Cy (rests|makes camp)/);
    expect(await gameLog(heir).textContent()).toContain('Ada sets out');
  }
});

test('a chat draft and a half-made Monster outlive a refresh, and the Monster is built when time runs out', async () => {
  const [host, watcher] = [await site.person(), await site.person()];
  await host.clock.install();
  const link = await hostGame(host, site.url, 'Ada');
  await enter(watcher, link, 'Wes', 'Watch');
  await chatBox(watcher).fill('Good luck');
  await watcher.keyboard.press('Enter');
  await host.getByRole('region', { name: 'Chat' }).getByText('Wes Watching Good luck').waitFor();
  await setUpShortGame(host, { bots: 1 });
  await choose(host, 'radio', '20 s');
  await chatBox(host).fill('Half a thou');
  await startGame(host);
  await button(host, 'Design my own').click();
  const name = host.getByRole('textbox', { name: 'Monster’s name' });
  await name.fill('Thistlewick');
  await host.reload();
  expect(await name.inputValue()).toBe('Thistlewick');
  expect(await chatBox(host).inputValue()).toBe('Half a thou');

  const timer = dialogs(host).getByRole('timer');
  await host.clock.setSystemTime(Date.now() + 3_600_000);
  await host.clock.runFor(1000);
  expect(await timer.textContent()).toMatch(/^[12]:\d\d$/);
  await host.keyboard.press('Escape');
  await inMenu(host, () => button(host, 'Pause the game').click());
  await host.getByText('Paused', { exact: true }).waitFor();
  expect(await host.getByRole('timer').count()).toBe(0);
  await button(host, 'Resume the game').click();

  await button(host, 'Change my design').click();
  await host.clock.fastForward(180_000);
  await gameLog(watcher)
    .getByText(/Ada sets out from .* with .?Thistlewick/)
    .waitFor();
});

test('on a phone a turn leaves an open sheet in view, and the last result and the purse stay beside the choices', async () => {
  const [host, friend] = [await site.person(PHONE), await site.person()];
  await enter(friend, await hostGame(host, site.url, 'Ada'), 'Bo');
  await setUpShortGame(host, { champion: 10 });
  await startGame(host);
  await button(host, 'Surprise me').click();
  await button(host, 'Trainers').click();
  await host.locator('button.member').first().click();
  const name = host.getByRole('textbox', { name: 'Monster’s name' });
  await name.fill('Bramble');
  await button(friend, 'Surprise me').click();
  await host.locator('[data-tab="play"]').waitFor();
  await button(host, 'Rename').click();
  await button(host, 'Close').click();

  await button(host, /^Rest/).click();
  await button(friend, /^Rest/).click();
  await yourMove(host).waitFor();
  const [strip, line] = [
    await recap(host).boundingBox(),
    await recap(host)
      .getByText(/Ada (rests|makes camp)/)
      .boundingBox(),
  ];
  expect(line.y).toBeGreaterThanOrEqual(strip.y);
  expect(line.y + line.height).toBeLessThanOrEqual(strip.y + strip.height);
  expect(
    await recap(host)
      .getByText(/^\d+ coins?$/)
      .isVisible(),
  ).toBe(true);
});
