// The stage's thread cannot load a picture as the page does, and asks the page for it.
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { hostCampaign } from './support/campaign.ts';
import { headStart, playedUntil } from './support/head-start.ts';
import { button, startGame } from './support/play.ts';
import { atRest, stage } from './support/stage.ts';
import { useSite } from './support/suite.ts';

const start = headStart();
const site = useSite(...start.server);

const MAGENTA = Buffer.from([255, 0, 255, 255]);
const [KEPT, LOST] = ['a', 'b'].map((digit) => digit.repeat(64));

async function magentaPixels(page) {
  const { data } = PNG.sync.read(await stage(page).screenshot());
  let count = 0;
  for (let at = 0; at < data.length; at += 4) if (MAGENTA.equals(data.subarray(at, at + 4))) count++;
  return count;
}

test('a place’s uploaded picture is on its card, and one that cannot be had does not stop the map', async () => {
  const campaign = playedUntil(({ phase }) => phase === 'month');
  for (const [at, ruin] of Object.values(campaign.region.ruins).entries()) ruin.picture = at === 0 ? KEPT : LOST;
  start.give(campaign);
  const page = await site.person();
  const picture = new PNG({ width: 8, height: 8 });
  picture.data.fill(MAGENTA);
  await page.route(`**/api/pictures/${KEPT}`, (route) => route.fulfill({ body: PNG.sync.write(picture) }));
  await hostCampaign(page, site.url, 'Ada');
  await button(page, 'Add bot').click();
  await Promise.all([page.waitForResponse(`**/api/pictures/${LOST}`), startGame(page)]);
  await expect.poll(() => magentaPixels(page)).toBeGreaterThan(500);
  await atRest(page);
});
