// A person in a browser that Playwright cannot drive. They find controls by their words, and use a real pointer and keys.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { expect, vi } from 'vitest';
import { SEED, seedPage } from './chance.ts';

const PATIENCE = { timeout: 30_000, interval: 100 };
const STILL_MS = 150;
const MOST_AIMS = 3;
/** By then, a new screen has finished coming in. */
const ENTRANCE_MS = 2000;

/** Runs in the page. The middle of the first such control that is enabled, at rest and under nothing else. */
function pointAt(selector, words) {
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  const control = [...scope.querySelectorAll(selector)].find(
    (element) => element.offsetWidth > 0 && new RegExp(words).test((element.ariaLabel ?? element.textContent).trim()),
  );
  if (!control || control.matches(':disabled, [aria-disabled="true"]')) return null;
  const isMoving = ({ playState, effect }) =>
    playState === 'running' && effect.target.contains(control) && effect.getComputedTiming().endTime !== Infinity;
  if (document.getAnimations().some(isMoving)) return null;
  control.scrollIntoView({ block: 'nearest', behavior: 'instant' });
  const { left, top, width, height } = control.getBoundingClientRect();
  const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
  window.aimedAt = control;
  return control.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
}

/** Runs in the page. The next click does nothing unless it lands on the control that was last pointed at. */
function watchAim() {
  window.missed = false;
  const judge = (click) => {
    window.missed = !window.aimedAt.contains(click.target);
    if (!window.missed) return;
    click.preventDefault();
    click.stopImmediatePropagation();
  };
  addEventListener('click', judge, { capture: true, once: true });
}

/** Runs in the page, since WebKit's driver reports no errors. */
function gatherFaults() {
  window.faults = [];
  console.error = (...said) => faults.push(said.join(' '));
  addEventListener('error', ({ message }) => faults.push(message));
  addEventListener('unhandledrejection', ({ reason }) => faults.push(`${reason} ${reason?.stack}`));
  addEventListener('securitypolicyviolation', (event) => faults.push(`${event.violatedDirective} ${event.blockedURI}`));
}

export class Player {
  /** `person` tells their luck from another's. */
  constructor(browser, driver, person) {
    this.person = person;
    this.browser = browser;
    this.driver = driver;
  }

  async goto(url) {
    await this.expectNoFaults();
    await this.driver.goto(url);
    await this.driver.evaluate(gatherFaults);
    await this.driver.evaluate(seedPage, [SEED, this.person]);
  }

  async expectNoFaults() {
    expect(await this.driver.evaluate(() => window.faults ?? []), `faults in ${this.browser}`).toEqual([]);
  }

  /** Resolves with the first truthy value that `script` gives in the page. */
  until(script, ...args) {
    return vi.waitFor(async () => {
      const value = await this.driver.evaluate(script, ...args);
      if (!value) throw new Error(`${this.browser} waited in vain for ${script.name || script} ${args.join(' ')}`);
      return value;
    }, PATIENCE);
  }

  read() {
    // biome-ignore lint/performance/useDomNodeTextContent: what is hidden must not count as read
    return this.driver.evaluate(() => document.body.innerText);
  }

  /** Resolves with the words on the page that match. */
  sees(words) {
    return vi.waitFor(async () => {
      const page = await this.read();
      expect(page, `the page in ${this.browser}`).toMatch(words);
      return words.exec(page)[0];
    }, PATIENCE);
  }

  /**
   * A page that is still filling in moves its controls. So this waits for one to stay in its place, and aims again if
   * it has moved all the same by the time of the click.
   */
  async press({ source }, selector = 'button, a, label') {
    const locate = () => this.until(pointAt, selector, source);
    for (let aims = 0; aims < MOST_AIMS; aims++) {
      let [before, point] = [null, await locate()];
      while (!isDeepStrictEqual(before, point)) [before, point] = [point, await sleep(STILL_MS).then(locate)];
      await this.driver.evaluate(watchAim);
      await this.driver.click(point);
      if (!(await this.driver.evaluate(() => window.missed === true))) return;
    }
    throw new Error(`In ${this.browser}, every click missed ${source}`);
  }

  /** Where a control is, or null if it cannot be pressed just now. */
  find({ source }, selector) {
    return this.driver.evaluate(pointAt, selector, source);
  }

  /** Checks that the page fits its window, and keeps a picture of it if `SCREENSHOTS` names a folder. */
  async look(screen) {
    if (process.env.SCREENSHOTS) await sleep(ENTRANCE_MS).then(() => this.photograph(process.env.SCREENSHOTS, screen));
    const overflow = await this.driver.evaluate(() => document.documentElement.scrollWidth - innerWidth);
    expect.soft(overflow, `${screen} in ${this.browser} scrolls sideways`).toBeLessThanOrEqual(0);
  }

  async photograph(folder, screen) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, `${screen}, ${this.browser}.png`), await this.driver.screenshot());
  }
}
