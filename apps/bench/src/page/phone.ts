// A phone in Chromium, with nothing cached or stored, and the probe in its page.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Browser, CDPSession, Page } from 'playwright-core';
import { weighScripts } from '../../../../e2e/support/weight.ts';

const SCREEN = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };
const PROBE = fileURLToPath(new URL('probe.js', import.meta.url));
const SLOW_WORKER = readFileSync(new URL('slow-worker.js', import.meta.url), 'utf8');
const PATIENCE_MS = 60_000;

type Point = { x: number; y: number };

export interface Frame {
  ms: number;
  /** Whether the stage was animating a move when it ended. */
  moving: boolean;
}

export interface Press {
  kind: 'choice' | 'card' | 'join';
  ms: number;
}

/** What probe.js offers. Times are from the start of the page's navigation. */
interface Probe {
  joinShown(): number;
  seatedAt(): number;
  pointAtChoice(watchMs: number): Point | null;
  pointAtCard(): Point | null;
  watchFrames(): void;
  frames(): { page: Frame[]; stage: Frame[] };
  seen(): string[];
  takePresses(): Press[];
}

/** A worker may be ended before it has been slowed. */
function unlessEnded(error: Error): void {
  if (!/closed/.test(error.message)) throw error;
}

export class Phone {
  private constructor(
    readonly page: Page,
    readonly tools: CDPSession,
    readonly scriptBytes = weighScripts(page),
  ) {}

  /** Its main thread and its workers are `slowdown` times slower than this machine's. */
  static async open(browser: Browser, slowdown: number, density = 2): Promise<Phone> {
    const context = await browser.newContext({ ...SCREEN, deviceScaleFactor: density });
    await context.addInitScript({ path: PROBE });
    const page = await context.newPage();
    const tools = await context.newCDPSession(page);
    await tools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
    page.on('worker', (worker) => worker.evaluate(`${SLOW_WORKER} slowBy(${slowdown})`).catch(unlessEnded));
    return new Phone(page, tools);
  }

  async ask<Name extends keyof Probe>(name: Name, ...given: Parameters<Probe[Name]>): Promise<ReturnType<Probe[Name]>> {
    // Closing the page is what fails a wait that would never end.
    const timer = setTimeout(() => this.page.close({ reason: `The page did not answer ${name}` }), PATIENCE_MS);
    return this.page
      .evaluate<ReturnType<Probe[Name]>>(`probe.${name}(...${JSON.stringify(given)})`)
      .finally(() => clearTimeout(timer));
  }

  async tap(point: Point | null): Promise<boolean> {
    if (point) await this.page.touchscreen.tap(point.x, point.y);
    return point !== null;
  }

  /** Opens an invite link, and joins as soon as it can. Returns when it could, and when it was seen to have a seat. */
  async join(link: string): Promise<{ joinMs: number; seatedMs: number }> {
    await this.page.goto(link, { waitUntil: 'commit' });
    const joinMs = await this.ask('joinShown');
    await this.page.locator('.with-face input').fill('Robin');
    await this.page.locator('form [type="submit"]').tap();
    return { joinMs, seatedMs: await this.ask('seatedAt') };
  }

  /** Takes the coach's choice, after watching the last move for at most `watchMs`. False if the game is over. */
  async choose(watchMs: number): Promise<boolean> {
    return this.tap(await this.ask('pointAtChoice', watchMs));
  }

  close(): Promise<void> {
    return this.page.context().close();
  }
}
