// One server and one browser for a test file, and a check after each test that no page went wrong.
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { launch, newPerson } from './browser.ts';
import { SEED, seedPage } from './chance.ts';
import { startServer } from './server.ts';
import { atRest } from './stage.ts';

export function useSite(settings = {}, program = undefined, browserFlags = []) {
  const pages = [];
  let people = 0;
  const site = {
    server: null,
    browser: null,
    get url() {
      return site.server.url;
    },
    async person(device, preferences) {
      const seeds = [SEED, ++people];
      const page = await newPerson(site.browser, device, preferences);
      pages.push(page);
      await page.context().addInitScript(seedPage, seeds);
      return page;
    },
    /** A page that lost a script to it would report that and reload, so these first finish loading their table. */
    async killServer(...atTable) {
      await Promise.all(atTable.map(atRest));
      await expect.poll(() => atTable.flatMap((page) => [...page.awaited])).toEqual([]);
      await site.server.kill();
    },
  };
  beforeAll(async () => {
    site.browser = await launch(browserFlags);
    site.server = await startServer(settings, program);
  });
  afterEach(async ({ task }) => {
    const used = pages.splice(0);
    people = 0;
    // Read first: Chromium reports an image that is set while a page closes as a forbidden connection.
    const faults = used.flatMap((page) => page.faults);
    for (const [index, page] of used.entries()) {
      const path = `e2e/output/${task.name.replace(/\W+/g, '-').slice(0, 60)}-${index}.png`;
      if (task.result?.state === 'fail' && !page.isClosed()) await page.screenshot({ path });
      // A test's handler that is still fetching would throw as its page closed.
      await page.context().unrouteAll({ behavior: 'ignoreErrors' });
      await page.context().close();
    }
    expect(faults).toEqual([]);
  });
  afterAll(async () => {
    await site.browser?.close();
    await site.server?.close();
  });
  return site;
}
