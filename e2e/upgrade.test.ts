// A tab that is left open while the server is upgraded.
import { expect, test } from 'vitest';
import { hostCampaign } from './support/campaign.ts';
import { button, hostGame, playSolo, says, startGame, yourMove } from './support/play.ts';
import { drawnBy } from './support/stage.ts';
import { useSite } from './support/suite.ts';

const site = useSite();

const firstTurn = (page) => page.getByRole('heading', { name: /^What will you do/ });

/**
 * From now on, the page sees a server whose scripts have all moved. With `stale`, a cache goes on giving reloads the old
 * document. Returns a count of the page's reloads.
 */
async function upgrade(page, { stale = false } = {}) {
  const seen = { reloads: 0, checks: 0 };
  // Chromium takes a document that the test has supplied for a public site's, and keeps it from loopback.
  await page.context().grantPermissions(['local-network-access']);
  await page.context().route(/\/(assets|g)\//, async (route) => {
    const request = route.request();
    const url = request.url();
    if (url.includes('/assets/next/'))
      return route.fulfill({ response: await route.fetch({ url: url.replace('/next/', '/') }) });
    if (url.includes('/assets/'))
      return stale && !url.includes('/stage-') ? route.continue() : route.fulfill({ status: 404 });
    seen[request.isNavigationRequest() ? 'reloads' : 'checks']++;
    if (stale && request.isNavigationRequest()) return route.continue();
    // A page also looks for an upgrade while the server is down.
    const response = await route.fetch().catch(() => null);
    if (!response) return route.abort();
    return route.fulfill({ response, body: (await response.text()).replaceAll('./assets/', './assets/next/') });
  });
  return seen;
}

/** The failed imports are reported, as they should be. */
function forgiveLostScripts(page) {
  page.faults = page.faults.filter(
    (fault) => !/dynamically imported module|preload CSS|worker could not be started/.test(fault),
  );
}

test.each([
  ['game', hostGame],
  ['campaign', hostCampaign],
])('a lobby left open across an upgrade draws its %s’s map, and keeps what was typed', async (_, host) => {
  const page = await site.person();
  await host(page, site.url, 'Ada');
  await page.getByPlaceholder('Say something').fill('half a thought');
  const seen = await upgrade(page);
  await startGame(page);
  await drawnBy(page, 'canvas');
  expect(seen.reloads).toBe(1);
  expect(await page.getByPlaceholder('Say something').inputValue()).toBe('half a thought');
  forgiveLostScripts(page);
});

test('a worker lost to an upgrade reloads the page, but not under somebody who is typing', async () => {
  const page = await site.person();
  await playSolo(page, site.url);
  await drawnBy(page, 'canvas');
  await button(page, 'Surprise me').click();
  await firstTurn(page).waitFor();
  const chat = page.getByPlaceholder('Say something');
  await chat.fill('wait for me');
  const seen = await upgrade(page);
  await button(page, 'Hint').click();
  await says(page, 'once you have finished what you are typing');
  expect(seen.reloads).toBe(0);
  await Promise.all([page.waitForEvent('load'), chat.press('Enter')]);
  await says(page, 'wait for me');
  await button(page, 'Hint').click();
  await page.locator('.hint b').waitFor();
});

test('a page that rejoins an upgraded server reloads unasked, and one that rejoins the same server does not', async () => {
  const page = await site.person();
  await playSolo(page, site.url);
  await drawnBy(page, 'canvas');
  const restart = async () => {
    await site.killServer(page);
    await says(page, 'Reconnecting…');
    await site.server.start();
  };
  await page.evaluate(() => Object.assign(window, { original: true }));
  await Promise.all([page.waitForResponse(page.url()), restart()]);
  await button(page, 'Surprise me').click();
  await firstTurn(page).waitFor();
  expect(await page.evaluate(() => window.original)).toBe(true);

  const seen = await upgrade(page);
  await Promise.all([page.waitForEvent('load'), restart()]);
  await firstTurn(page).waitFor();
  expect(seen.reloads).toBe(1);
});

test('a reload that brings the old page back is not tried again', async () => {
  const page = await site.person();
  await hostGame(page, site.url, 'Ada');
  const seen = await upgrade(page, { stale: true });
  await Promise.all([page.waitForEvent('load'), startGame(page)]);
  await page.locator('.stage-root[data-bare="true"]').waitFor();
  await button(page, 'Surprise me').click();
  await yourMove(page)
    .getByRole('button', { name: /^Hunt|^Move|^Train/ })
    .first()
    .waitFor();
  expect(seen.checks).toBeGreaterThan(2);
  expect(seen.reloads).toBe(1);
  forgiveLostScripts(page);
});

test('a script lost while the server was away is fetched once it is back', async () => {
  const page = await site.person();
  await page.goto(site.url);
  await page.locator('.parade img').first().waitFor();
  await site.server.kill();
  const checked = page.waitForEvent(
    'requestfailed',
    (request) => request.resourceType() === 'fetch' && request.url().endsWith('/rules'),
  );
  await page.locator('a[href="rules"]').first().click();
  await checked;
  await site.server.start();
  await page.getByRole('heading', { level: 2 }).first().waitFor();
  forgiveLostScripts(page);
});
