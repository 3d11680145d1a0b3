// Pages in Chromium that each stand for one person on one device.
import type { Browser, BrowserContextOptions, Page, Worker } from 'playwright-core';

export { launch } from './chromium.ts';

export const DESKTOP = { viewport: { width: 1440, height: 860 } };
export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

/** Names under .test are mapped to loopback by the tests that use them. */
const OUR_OWN = /^(data:|blob:|https?:\/\/(127\.0\.0\.1|[\w.-]+\.test):)/;

/**
 * A page in a context of its own. `page.faults` gathers its errors, and anything it asks of another site.
 * `page.awaited` holds the scripts and styles that it has asked for and not yet been sent.
 */
export async function newPerson(
  browser: Browser,
  device: BrowserContextOptions = DESKTOP,
  { speed = 'instant', name = '' } = {},
) {
  // Drawing is most of what a test costs, so only those that ask for a speed have any motion.
  const context = await browser.newContext({ reducedMotion: speed === 'instant' ? 'reduce' : null, ...device });
  context.setDefaultTimeout(30_000);
  await context.addInitScript(
    (preferences) => {
      if (!location.protocol.startsWith('http')) return;
      for (const [key, value] of Object.entries(preferences))
        localStorage[`monster-trainer:${key}`] ??= JSON.stringify(value);
    },
    { speed, name },
  );
  const page = Object.assign(await context.newPage(), { faults: [] as string[], awaited: new Set<string>() });
  page.on('pageerror', (error) => page.faults.push(error.stack || error.message));
  page.on('console', (message) => {
    // Refused requests are logged by the browser itself, and tests provoke them.
    if (message.type() === 'error' && !/Failed to load resource|WebSocket connection/.test(message.text()))
      page.faults.push(message.text());
  });
  page.on('request', (request) => {
    if (!OUR_OWN.test(request.url())) page.faults.push(`Fetched ${request.url()}`);
    if (/\.(js|css)$/.test(request.url())) page.awaited.add(request.url());
  });
  page.on('requestfinished', (request) => page.awaited.delete(request.url()));
  page.on('requestfailed', (request) => page.awaited.delete(request.url()));
  page.on('domcontentloaded', () => page.awaited.clear());
  return page;
}

export function stageThread(page: Page): Worker {
  const thread = page.workers().findLast((worker) => worker.url().includes('/stage-worker'));
  if (!thread) throw new Error('The page has no stage');
  return thread;
}

/** The page's requests for `url` wait until the function that is returned is called. */
export async function holdRequests(page: Page, url: string | RegExp) {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route(url, (route) => released.then(() => route.continue()));
  return release;
}
