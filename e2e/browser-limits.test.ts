// Browsers that lack something, or hold something back.
import { expect, test } from 'vitest';
import { audit } from './support/audit.ts';
import { PHONE } from './support/browser.ts';
import { button, yourMove } from './support/play.ts';
import { useSite } from './support/suite.ts';

const site = useSite();

test.each(['Intl.Segmenter', 'String.prototype.toWellFormed'])(
  'a browser without %s is told which browsers work',
  async (feature) => {
    const page = await site.person(PHONE);
    await page.addInitScript(`delete ${feature}`);
    await page.goto(`${site.url}g/CFHK23`);
    expect(await page.locator('body').innerText()).toMatch(/^This browser is too old .* Firefox 125, or Safari 16\.4/);
    page.faults = page.faults.filter((fault) => !fault.includes('Segmenter'));
    await audit(page, 'an old browser');
  },
);

test('a browser with JavaScript turned off is told to turn it on, and nothing else', async () => {
  const page = await site.person({ ...PHONE, javaScriptEnabled: false });
  await page.goto(site.url);
  expect((await page.locator('body').innerText()).trim()).toMatch(/^Monster Trainer needs JavaScript\. [^\n]*$/);
});

/** Runs in the page. As in Safari, audio starts only while a tap is being handled, and can be interrupted. */
function lockAudio() {
  const audio = { state: 'suspended', heard: 0, heldBack: 0 };
  Object.defineProperty(AudioContext.prototype, 'state', { get: () => audio.state });
  AudioContext.prototype.resume = async () => {
    if (window.event?.isTrusted && ['touchend', 'click', 'keydown'].includes(window.event.type))
      audio.state = 'running';
  };
  OscillatorNode.prototype.start = () => audio[audio.state === 'running' ? 'heard' : 'heldBack']++;
  OscillatorNode.prototype.stop = () => {};
  window.audio = audio;
}

test('sound is unlocked by the tap that starts a game, and again by the first after an interruption', async () => {
  const page = await site.person(PHONE, { speed: 'fast' });
  await page.addInitScript(lockAudio);
  await page.goto(site.url);
  await button(page, 'Play against bots').tap();
  await yourMove(page).waitFor();
  expect(await page.evaluate(() => audio.state)).toBe('running');
  await page.evaluate(() => Object.assign(audio, { state: 'interrupted', heard: 0 }));
  await button(page, 'Surprise me').tap();
  await page.waitForFunction(() => audio.heard > 0);
  expect(await page.evaluate(() => audio.heldBack)).toBe(0);
});
