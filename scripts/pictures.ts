// `npm run pictures [NAME…]`: the docs' screenshots and animation, the app's icons, and an invite link's picture.
import { writeFileSync } from 'node:fs';
import gifenc from 'gifenc';
import type { BrowserContextOptions, Locator, Page } from 'playwright-core';
import { PNG } from 'pngjs';
import { launch, newPerson, PHONE, stageThread } from '../e2e/support/browser.ts';
import { hostCampaign } from '../e2e/support/campaign.ts';
import { headStart, playedUntil } from '../e2e/support/head-start.ts';
import { button, choose, firstChoice, followSuggestions, hostGame } from '../e2e/support/play.ts';
import { startServer } from '../e2e/support/server.ts';
import { drawIcons } from './icons.ts';

const FRAME_MS = 70;
/** The animation shows so many rounds of a battle, each of which opens on the rival's tell. */
const ROUNDS = 2;
const ROUND_FRAMES = 42;
const TELL_FRAMES = 10;
/** The palette index of a pixel that is as it was in the frame before, which is what keeps the file small. */
const UNCHANGED = 255;
const server = await startServer();
const browser = await launch();
const save = (page: Page | Locator, name: string) =>
  page.screenshot({ path: `docs/pictures/${name}.jpg`, quality: 86 });

async function invite() {
  const page = await newPerson(browser, { viewport: { width: 1200, height: 630 }, bypassCSP: true });
  await page.goto(server.url, { waitUntil: 'networkidle' });
  const style = `.paper, footer, .hero p { display: none } .home main { display: block; width: 60rem; align-content: center }
    .hero h1 { font-size: 6.5rem } body { background: #1f4a3d }`;
  await page.screenshot({ path: 'apps/web/public/invite.png', style, animations: 'disabled' });
}

const icons = () => drawIcons(browser);

async function table() {
  const page = await newPerson(browser, { viewport: { width: 1440, height: 860 } });
  await hostGame(page, server.url, 'Robin');
  await choose(page, 'radio', 'Instant');
  await page.getByRole('slider', { name: 'Map width' }).fill('7');
  await page.getByRole('slider', { name: 'Map height' }).fill('5');
  for (let bot = 0; bot < 3; bot++) await button(page, 'Add bot').click();
  await button(page, 'Start game').click();
  const legend = page.getByRole('gridcell', { name: /Legendary/ });
  await followSuggestions(
    page,
    async () =>
      (await legend.count()) > 0 &&
      button(page, /^Travel/)
        .first()
        .isVisible(),
  );
  await page.locator('.sheet summary').nth(1).click();
  await page.locator('.stage-herald').waitFor({ state: 'detached' });
  await page.waitForTimeout(2000);
  await save(page, 'table');
}

async function review() {
  const page = await newPerson(browser, { viewport: { width: 1250, height: 900 } });
  await hostGame(page, server.url, 'Robin');
  await choose(page, 'radio', 'Instant');
  for (let bot = 0; bot < 3; bot++) await button(page, 'Add bot').click();
  await button(page, 'Start game').click();
  await button(page, 'Table menu').click();
  await button(page, 'Let a bot cover for me').click();
  await page.locator('.review').waitFor({ timeout: 300_000 });
  await save(page.locator('.victory-review'), 'review');
}

async function plains() {
  const start = headStart();
  start.give(playedUntil(({ month, trainers }) => month === 8 && !trainers.s1?.expedition, { trainers: 4 }));
  const campaigns = await startServer(...start.server);
  try {
    const page = await newPerson(browser, { viewport: { width: 1440, height: 860 } });
    await hostCampaign(page, campaigns.url, 'Robin');
    for (let bot = 0; bot < 3; bot++) await button(page, 'Add bot').click();
    await button(page, 'Start game').click();
    await firstChoice(page).waitFor();
    await page.waitForTimeout(6000);
    await save(page, 'plains');
  } finally {
    await campaigns.close();
  }
}

async function gallery() {
  const page = await newPerson(browser, { viewport: { width: 1250, height: 900 } });
  await page.goto(`${server.url}gallery`, { waitUntil: 'networkidle' });
  await save(page, 'gallery');
}

/** The lesson, at its first rival. Its dice are seeded, so it is the same battle every time. */
async function atRival(device: BrowserContextOptions) {
  const page = await newPerson(browser, device, { speed: 'normal', name: 'Robin' });
  await page.clock.install();
  await page.goto(`${server.url}learn`);
  await followSuggestions(page, () => page.getByRole('heading', { name: /looks set to/ }).isVisible());
  await page.locator('.stage-tell').waitFor();
  await page.waitForTimeout(1000);
  return page;
}

async function phone() {
  const page = await atRival({ ...PHONE, deviceScaleFactor: 2, viewport: { width: 390, height: 800 } });
  await firstChoice(page).click();
  await page.waitForTimeout(6000);
  await save(page, 'phone');
}

/** Runs in the page. CSS animations keep real time whatever the page's clock says, so they are stepped too. */
function stepStyles(ms: number) {
  for (const animation of document.getAnimations()) {
    animation.currentTime = animation.playState === 'paused' ? Number(animation.currentTime) + ms : ms;
    animation.pause();
  }
}

/** Runs in the stage's thread, whose clock then stands still between steps. Resolves once a frame has been drawn. */
async function stepStage(ms: number) {
  const now = performance.now() + ms;
  performance.now = () => now;
  for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
}

/** The page's clock is stepped a frame at a time, so the animation is smooth however slow the screenshots are. */
async function animation() {
  const page = await atRival({ viewport: { width: 880, height: 520 } });
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000);
  const clip = await page.locator('.board').boundingBox();
  if (!clip) throw new Error('The board is not on the page');
  const gif = gifenc.GIFEncoder();
  let before = new Uint32Array();
  for (let round = 0; round < ROUNDS && (await page.locator('.stage-tell').isVisible()); round++) {
    for (let frame = 0; frame < ROUND_FRAMES; frame++) {
      if (frame === TELL_FRAMES) await firstChoice(page).dispatchEvent('click');
      await page.clock.runFor(FRAME_MS);
      await page.evaluate(stepStyles, FRAME_MS);
      await stageThread(page).evaluate(stepStage, FRAME_MS);
      const { data, width, height } = PNG.sync.read(await page.screenshot({ clip }));
      const pixels = new Uint8Array(data);
      const palette = gifenc.quantize(pixels, UNCHANGED);
      const [now, was] = [new Uint32Array(pixels.buffer), before];
      const indices = gifenc
        .applyPalette(pixels, palette)
        .map((index, at) => (now[at] === was[at] ? UNCHANGED : index));
      const keep = { transparent: was.length > 0, transparentIndex: UNCHANGED, dispose: 1 };
      gif.writeFrame(indices, width, height, {
        palette: Array.from({ length: 256 }, (_, index) => palette[index] ?? [0, 0, 0]),
        delay: FRAME_MS,
        ...keep,
      });
      before = now;
    }
  }
  gif.finish();
  writeFileSync('docs/pictures/battle.gif', gif.bytes());
}

try {
  const asked = process.argv.slice(2);
  for (const make of [invite, icons, table, review, plains, gallery, phone, animation])
    if (asked.length === 0 || asked.includes(make.name)) await make();
} finally {
  await browser.close();
  await server.close();
}
