import { expect, test } from 'vitest';
import { DESKTOP, PHONE } from './support/browser.ts';
import { button, followSuggestions, yourMove } from './support/play.ts';
import { useSite } from './support/suite.ts';

const site = useSite();

/** Runs in the page, and notes each recording that is started or stopped. */
function listen() {
  window.heard = [];
  const { start, stop } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...given) {
    const { loop, loopStart, loopEnd, buffer } = this;
    this.noted = { loop, loopStart, loopEnd, seconds: buffer.duration, rate: buffer.sampleRate, stopped: false };
    heard.push(this.noted);
    start.apply(this, given);
  };
  AudioBufferSourceNode.prototype.stop = function (...given) {
    this.noted.stopped = true;
    stop.apply(this, given);
  };
}

const loops = (page) => page.evaluate(() => heard.filter(({ loop }) => loop));

test('music is fetched only when it is turned up, loops, and stops with the mute', async () => {
  const page = await site.person(PHONE);
  await page.addInitScript(listen);
  const scripts = [];
  page.on('request', (request) => /\/(player|worker)-/.test(request.url()) && scripts.push(request.url()));
  await page.goto(site.url);
  await button(page, 'Play against bots').tap();
  await button(page, 'Surprise me').tap();
  await yourMove(page).waitFor();
  await button(page, 'Table menu').tap();
  const music = page.getByRole('group', { name: 'Music' });
  expect(await music.getByRole('radio', { name: 'Off' }).isChecked()).toBe(true);
  expect(scripts).toEqual([]);

  await music.getByText('Medium').tap();
  await page.waitForFunction(() => heard.some(({ loop }) => loop));
  expect(scripts).not.toEqual([]);
  const [map] = await loops(page);
  expect(map.loopStart).toBeGreaterThan(0);
  expect(map).toMatchObject({ loopEnd: map.seconds, stopped: false });

  await page.keyboard.press('Escape');
  await button(page, 'Mute sounds').tap();
  await page.waitForFunction(() => heard.every(({ loop, stopped }) => !loop || stopped));
  await button(page, 'Mute sounds').press('Enter');
  await expect.poll(() => loops(page)).toHaveLength(2);
});

test('a Monster cries out when it is given a new look, and a foe as its battle begins', async () => {
  const page = await site.person(DESKTOP, { speed: 'fast' });
  await page.addInitScript(listen);
  const cries = () => page.evaluate(() => heard.filter(({ rate, loop }) => rate === 24_000 && !loop).length);
  await page.goto(site.url);
  await button(page, 'Play against bots').click();
  await button(page, 'Design my own').click();
  await button(page, 'New look').click();
  await expect.poll(cries).toBe(1);
  await page.keyboard.press('Escape');
  await button(page, 'Surprise me').click();
  await followSuggestions(page, () => button(page, /^Guard/).isVisible());
  await page.locator('[data-view="battle"]').waitFor();
  await expect.poll(cries).toBeGreaterThan(1);
});
