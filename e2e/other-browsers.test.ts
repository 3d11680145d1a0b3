// Firefox and WebKit at one table. Each hosts one game at a desk, and joins the other in a narrow window.
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { DESKTOP, PHONE } from './support/browser.ts';
import { openFirefox } from './support/firefox.ts';
import { eveOfTheLeague, headStart } from './support/head-start.ts';
import { Player } from './support/player.ts';
import { startServer } from './support/server.ts';
import { openWebKit } from './support/webkit.ts';

const CHOICE = '[aria-label="Your move"] button';

const start = headStart();
let server: Awaited<ReturnType<typeof startServer>>;
let firefox: Player;
let webkit: Player;

beforeAll(async () => {
  server = await startServer(...start.server);
  firefox = new Player('Firefox', await openFirefox(), 1);
  webkit = new Player('WebKit', await openWebKit(), 2);
}, 120_000);

afterEach(async ({ task }) => {
  for (const player of [firefox, webkit]) {
    if (task.result?.state === 'fail') await player.photograph('e2e/output', task.name.slice(0, 40));
  }
  for (const player of [firefox, webkit]) await player.expectNoFaults();
});

afterAll(() => Promise.all([firefox?.driver.close(), webkit?.driver.close(), server?.close()]));

/** As Safari does after a week. What is left is a cookie that no script can read. */
async function forgetAndOpen(player, url, speed = 'instant') {
  await player.goto(`${server.url}healthz`);
  await player.driver.evaluate((speed) => {
    localStorage.clear();
    sessionStorage.clear();
    localStorage['monster-trainer:speed'] = JSON.stringify(speed);
  }, speed);
  await player.goto(url);
}

async function arrive(player, device, url, name) {
  await player.driver.resize(device.viewport);
  await forgetAndOpen(player, url);
  await player.press(/^Your name/);
  await player.until(() => document.activeElement.matches('input'));
  await player.driver.type(name);
  await player.until((typed) => document.activeElement.value === typed, name);
}

async function meet(host, peer, game) {
  await arrive(host, DESKTOP, server.url, 'Ada');
  await host.press(game, 'label');
  await host.look(`home, ${game.source.slice(1)}`);
  await host.press(/^Host a game/);
  const link = await host.until(
    () => [...document.querySelectorAll('input')].find(({ value }) => /\/g\//.test(value))?.value,
  );
  await arrive(peer, PHONE, link, 'Bo');
  await peer.press(/^Join$/);
  await host.sees(/Players \(2 of/);
  for (const player of [host, peer]) await player.look(`lobby, ${game.source.slice(1)}`);
}

/** With script storage emptied, My games still leads to the seat, and the stage is drawn. */
async function comeBack(player, speed) {
  const table = await player.driver.evaluate(() => location.href);
  await forgetAndOpen(player, server.url, speed);
  await player.sees(/Keep your seat/);
  await player.press(/^Continue/);
  await player.until((choice) => !!document.querySelector(choice), CHOICE);
  await player.until(() => !!document.querySelector('.stage-root[data-frames] canvas'));
  expect(await player.driver.evaluate(() => [location.href, document.cookie])).toEqual([table, '']);
}

/** Takes the suggested choice until the page says `end`. The first blow is struck by hand, and a bot strikes the rest. */
async function playUntil(player, end, game) {
  let [taken, fought] = [0, false];
  for (;;) {
    const [choice, autoBattle] = [await player.find(/./, CHOICE), await player.find(/^Auto-battle/, 'button')];
    // Read last, or a choice that came with the end could be pressed.
    if (end.test(await player.read())) return { taken, fought };
    if (choice && autoBattle && !fought) await player.look(`battle, ${game}`);
    const point = (fought && autoBattle) || choice;
    if (point) {
      await player.driver.click(point);
      taken++;
      fought ||= !!autoBattle;
    }
    await sleep(100);
  }
}

test('a game of Monster Trainer is played to its Champion, and its dice are verified', async () => {
  const players = [firefox, webkit];
  await meet(firefox, webkit, /^Monster Trainer/);
  await firefox.press(/^Quick/);
  await firefox.press(/^All at once/);
  await firefox.until(() => !document.querySelector('[aria-busy="true"]'));
  await firefox.press(/^Start game/);
  for (const player of players) await player.press(/^Surprise me/);
  for (const player of players) {
    await player.sees(/What will you do/);
    await comeBack(player, 'fast');
    await player.press(/^Hint/);
    await player.until(() => !!document.querySelector('.hint b'));
    await player.look('a turn');
  }

  // These browsers draw slowly, and two rounds show them the map, the battles and the victory.
  await firefox.press(/^Table menu/);
  await firefox.press(/^Call the last round/);
  await firefox.press(/^Yes/);
  await webkit.until(() => /will be the last/.test(document.body.textContent));
  await firefox.press(/^Close/);

  const crowned = /.* (is Champion|are Champions)/;
  const played = await Promise.all(players.map((player) => playUntil(player, /Verify the dice/, 'Monster Trainer')));
  expect(played).toMatchObject([{ fought: true }, { fought: true }]);
  expect(await webkit.sees(crowned)).toBe(await firefox.sees(crowned));
  for (const player of players) {
    // The review is worked out last, and pushes the rest down the page.
    await player.sees(/Turning points/);
    await player.look('victory');
    await player.press(/^Verify the dice/);
    await player.sees(/All \d+ rolls .* follow from the secret/);
  }
});

test('a campaign of Ichi Plains is played from its last month, through the league, to its end', async () => {
  const players = [webkit, firefox];
  start.give(eveOfTheLeague());
  await meet(webkit, firefox, /^Ichi Plains/);
  await webkit.press(/^Instant/);
  await webkit.press(/^Start game/);
  for (const player of players) {
    await player.until((choice) => !!document.querySelector(choice), CHOICE);
    await comeBack(player, 'instant');
    await player.look('a month');
  }

  const crowned = /The crowning/;
  const [ada, bo] = await Promise.all(players.map((player) => playUntil(player, crowned, 'Ichi Plains')));
  expect(Math.min(ada.taken, bo.taken)).toBeGreaterThan(2);
  expect(ada.fought).toBe(true);
  await webkit.press(/^End the campaign/);
  await webkit.press(/^Yes, end the campaign/);
  for (const player of players) {
    await player.sees(/Champion of IPRIC, Year \d/i);
    await player.look('the finale');
  }
});
