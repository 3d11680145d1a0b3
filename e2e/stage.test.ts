import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { audit } from './support/audit.ts';
import { DESKTOP, launch, newPerson, PHONE, stageThread } from './support/browser.ts';
import {
  button,
  enter,
  firstChoice,
  followSuggestions,
  gameLog,
  hostGame,
  inMenu,
  nextDecision,
  pressEnter,
  says,
  setUpShortGame,
  startGame,
  stopTime,
  twoAtTable,
  victory,
} from './support/play.ts';
import { atRest, drawnBy, frames, stage } from './support/stage.ts';
import { useSite } from './support/suite.ts';

const site = useSite();

/** The felt is dark green, so a stage with cards on it is one with a good share of pixels that hold much red. */
async function showsArt(page) {
  await atRest(page);
  const { data } = PNG.sync.read(await stage(page).screenshot());
  return data.filter((level, at) => at % 4 === 0 && level > 150).length > data.length / 4 / 10;
}

const fighting = (page) => button(page, /^Guard/).isVisible();

test('the stage stops drawing when nothing moves, on the map and in a battle', async () => {
  const page = await site.person(DESKTOP, { speed: 'normal' });
  await page.goto(`${site.url}learn`);
  await atRest(page);
  const resting = await frames(page);
  await followSuggestions(page, () => fighting(page));
  await page.locator('[data-view="battle"]').waitFor();
  await atRest(page);
  expect(await frames(page)).toBeGreaterThan(resting + 5);
});

test('a press on a card tells who stands there, as its name does, and the note fits a phone', async () => {
  const page = await site.person(PHONE);
  await page.goto(`${site.url}learn`);
  const city = page.getByRole('gridcell', { name: / city: / }).first();
  const [, rival] = /\. ([^.]+, Rank \d+)/.exec(await city.getAttribute('aria-label'));
  await city.press('Enter');
  const note = page.locator('.card-note');
  expect(await note.innerText()).toContain(rival);
  const [inner, outer] = [await note.boundingBox(), await stage(page).boundingBox()];
  expect(Math.min(inner.x - outer.x, inner.y - outer.y)).toBeGreaterThanOrEqual(0);
  expect(inner.x + inner.width).toBeLessThanOrEqual(outer.x + outer.width);
  expect(inner.y + inner.height).toBeLessThanOrEqual(outer.y + outer.height);
  await audit(page, 'card note');
  await note.tap();
  await note.waitFor({ state: 'detached' });
});

test('a tell gives way to both moves, the health bars wait for the dice, and a press never does', async () => {
  const page = await site.person(DESKTOP, { speed: 'normal' });
  await page.clock.install();
  await page.goto(`${site.url}learn`);
  await drawnBy(page, 'canvas');
  await followSuggestions(page, () => fighting(page));
  await page.clock.runFor(10_000);
  await stopTime(page);
  await page.clock.runFor(5000);
  const bars = () =>
    stage(page)
      .getByRole('meter')
      .evaluateAll((meters) => meters.map((meter) => meter.value));
  const [before, logged] = [await bars(), await gameLog(page).innerText()];
  expect(before).toHaveLength(2);
  const intent = await page.locator('.stage-tell b').innerText();
  await firstChoice(page).dispatchEvent('click');
  await page.clock.runFor(50);
  expect(await page.locator('.stage-shown b').allInnerTexts()).toEqual([expect.any(String), intent]);
  expect(await bars()).toEqual(before);
  expect((await gameLog(page).innerText()).slice(logged.length)).not.toMatch(/\d/);

  await firstChoice(page).dispatchEvent('click');
  expect((await gameLog(page).innerText()).slice(logged.length)).toMatch(/\d/);
  expect(await bars()).not.toEqual(before);
});

test('a tab that was hidden for twenty turns shows the present at once', async () => {
  const [host, spectator] = [await site.person(), await site.person(DESKTOP, { speed: 'relaxed' })];
  const link = await hostGame(host, site.url, 'Ada');
  await enter(spectator, link, 'Cy', 'Watch');
  await setUpShortGame(host, { bots: 3, champion: 20, pace: 'In turn' });
  await startGame(host);
  await drawnBy(spectator, 'canvas');
  const setHidden = (hidden) =>
    spectator.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  await setHidden(true);
  // The host takes the shortest turn there is, unless a bot has called them to a duel.
  const rest = button(host, /^Rest/);
  while ((await nextDecision(host)) && (await gameLog(host).getByText('Round 7').count()) === 0)
    await pressEnter((await rest.isVisible()) ? rest : firstChoice(host));
  // A chat line follows the moves down the same socket.
  await host.getByRole('textbox', { name: 'Message' }).fill('caught up?');
  await host.keyboard.press('Enter');
  await says(spectator, 'caught up?');
  await setHidden(false);
  const lastLines = async (page) => (await gameLog(page).locator('p').allInnerTexts()).slice(-20);
  expect(await lastLines(spectator)).toEqual(await lastLines(host));
});

test('my turn changes the title and rings a chime, and the mute is remembered', async () => {
  const { host, friend } = await twoAtTable(site);
  await host.evaluate(() => {
    window.tones = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function counted(...when) {
      window.tones++;
      start.apply(this, when);
    };
  });
  const tonesAtNextTurn = async () => {
    await button(host, /^Rest/).click();
    await host.waitForFunction(() => document.title.startsWith('Round'));
    const before = await host.evaluate(() => window.tones);
    await button(friend, /^Rest/).click();
    await host.waitForFunction(() => document.title.includes('Your turn'));
    return (await host.evaluate(() => window.tones)) - before;
  };
  expect(await tonesAtNextTurn()).toBeGreaterThan(0);
  await button(host, 'Mute sounds').click();
  expect(await tonesAtNextTurn()).toBe(0);
  await host.reload();
  await host.getByRole('button', { name: 'Mute sounds', pressed: true }).waitFor();
});

test('a spectator follows a player, switches between battles and the map, and opens the TV view', async () => {
  const { host, friend, link } = await twoAtTable(site);
  const spectator = await site.person();
  await enter(spectator, link, 'Cy', 'Watch');
  // Whoever reaches a battle first stays in it, and so holds the round open.
  let fighter = null;
  while (!fighter) {
    for (const [name, page] of [
      ['Ada', host],
      ['Bo', friend],
    ]) {
      if (await fighting(page)) fighter ??= name;
      else if (!fighter && (await firstChoice(page).isVisible())) await firstChoice(page).click();
      await page.locator('.offer[aria-disabled="true"]').first().waitFor({ state: 'detached' });
    }
  }
  const view = (kind) => spectator.locator(`.stage-root[data-view="${kind}"]`).waitFor();
  await view('battle');
  await button(spectator, 'Map').click();
  await view('map');
  await button(spectator, /^Watch .* battle/)
    .first()
    .click();
  await view('battle');
  await spectator.getByRole('radio', { name: 'The map' }).check();
  await view('map');
  await spectator.getByRole('radio', { name: fighter }).check();
  await view('battle');
  await inMenu(host, () => host.getByRole('list', { name: 'Spectators' }).getByText('Cy').waitFor());

  await inMenu(spectator, () => button(spectator, 'TV view').click());
  await spectator.waitForFunction(() => document.fullscreenElement);
  expect(await spectator.getByRole('textbox', { name: 'Message' }).count()).toBe(0);
  await button(spectator, 'Leave TV view').click();
  await spectator.getByRole('textbox', { name: 'Message' }).waitFor();
});

test('a whole game is drawn and played without WebGL', async () => {
  const browser = await launch(['--disable-3d-apis']);
  try {
    const page = await newPerson(browser);
    await page.goto(`${site.url}learn`);
    expect(await page.evaluate(() => document.createElement('canvas').getContext('webgl2'))).toBe(null);
    expect(await showsArt(page)).toBe(true);
    await followSuggestions(page);
    await victory(page).waitFor();
    expect(await page.locator('.winning-team').innerText()).toMatch(/Leg 2.*Leg 1/s);
    // This person has asked for reduced motion.
    const animated = (parts) => parts.filter((part) => getComputedStyle(part).animationName !== 'none').length;
    expect(await page.locator('.celebration *').evaluateAll(animated)).toBe(0);
    expect(page.faults).toEqual([]);
  } finally {
    await browser.close();
  }
});

/** The stage passes over WebGL that is drawn in software, which is all that a test machine may have. */
function passForHardware() {
  const { getContext } = OffscreenCanvas.prototype;
  OffscreenCanvas.prototype.getContext = function anySpeed(kind, options) {
    const context = getContext.call(this, kind, { ...options, failIfMajorPerformanceCaveat: false });
    if (kind === 'webgl2') self.latestGl = context;
    return context;
  };
  const { getParameter } = WebGL2RenderingContext.prototype;
  const UNMASKED_RENDERER = 0x9246;
  WebGL2RenderingContext.prototype.getParameter = function asHardware(name) {
    return name === UNMASKED_RENDERER ? 'A graphics card' : getParameter.call(this, name);
  };
}

test('the stage recovers from a lost WebGL context, and does without after a second', async () => {
  const page = await site.person();
  await page.context().route('**/stage-worker-*.js', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `${await response.text()}\n(${passForHardware})();` });
  });
  await page.goto(`${site.url}learn`);
  await drawnBy(page, 'webgl');
  for (const renderer of ['webgl', 'canvas']) {
    const lost = await page.locator('canvas').elementHandle();
    await stageThread(page).evaluate(() => {
      setTimeout(() => self.latestGl.getExtension('WEBGL_lose_context').loseContext(), 100);
    });
    await page.waitForFunction((canvas) => !canvas.isConnected && document.querySelector('canvas'), lost);
    await drawnBy(page, renderer);
    await expect.poll(() => showsArt(page)).toBe(true);
  }
});

test('the stage goes on drawing while the page’s own thread is held up', async () => {
  const page = await site.person(PHONE, { speed: 'normal' });
  await page.goto(`${site.url}learn`);
  await atRest(page);
  const fiveFrames = () =>
    new Promise((resolve) => {
      const ask = requestAnimationFrame;
      let asked = 0;
      self.requestAnimationFrame = (draw) => {
        if (++asked === 5) resolve();
        return ask(draw);
      };
    });
  const thread = stageThread(page);
  await thread.evaluate(`void (self.drawn = (${fiveFrames})())`);
  await page.route('**/held', async (route) => {
    await thread.evaluate('self.drawn');
    await route.fulfill({ body: 'released' });
  });
  const answer = await page.evaluate(() => {
    dispatchEvent(new KeyboardEvent('keydown'));
    const request = new XMLHttpRequest();
    request.open('GET', 'held', false);
    request.send();
    return request.responseText;
  });
  expect(answer).toBe('released');
});

test('a name in another script is written on the map in the game’s own face', async () => {
  const pages = [await site.person(), await site.person()];
  const [host, friend] = pages;
  await enter(friend, await hostGame(host, site.url, 'Юля'), 'Жанна');
  await setUpShortGame(host, { pace: 'In turn' });
  await startGame(host);
  for (const page of pages) await button(page, 'Surprise me').click();
  for (const page of pages) await drawnBy(page, 'canvas');
  // Whoever waits is shown the name of the one whose turn it is.
  const loaded = () => [...self.fonts].flatMap(({ family, status }) => (status === 'loaded' ? family : []));
  const faces = async () => (await Promise.all(pages.map((page) => stageThread(page).evaluate(loaded)))).join();
  await expect.poll(faces).toMatch(/Nunito/);
});
