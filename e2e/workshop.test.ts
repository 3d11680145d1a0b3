// Making things with forms: in the pack editor on a phone, and at the referee's desk in mid-campaign.
import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { readPack } from '../packages/engine/src/ichi/host.ts';
import { audit } from './support/audit.ts';
import { DESKTOP, PHONE } from './support/browser.ts';
import { hostCampaign, openPaper } from './support/campaign.ts';
import { button, enter, says, startGame } from './support/play.ts';
import { useSite } from './support/suite.ts';

const site = useSite();

const photo = await sharp({ create: { width: 900, height: 600, channels: 3, background: '#27c' } })
  .withMetadata({ orientation: 6 })
  .jpeg()
  .toBuffer();

const field = (within, name) => within.getByRole('textbox', { name, exact: true });
const give = (page, label, buffer) =>
  page.getByLabel(label).first().setInputFiles({ name: 'file', mimeType: 'image/jpeg', buffer });
const preview = (page) => page.getByRole('region', { name: 'Preview' });

/** Waits for the picture to load. */
async function sizeOf(image) {
  await image.evaluate((element) => element.decode());
  return image.evaluate(({ naturalWidth, naturalHeight }) => [naturalWidth, naturalHeight]);
}

async function fill(within, texts) {
  for (const [name, text] of Object.entries(texts)) await field(within, name).fill(text);
}

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await download.path());
}

test('a branching scene with a picture is made on a phone, across a refresh, and saved as a pack', async () => {
  const page = await site.person(PHONE);
  await page.goto(`${site.url}packs`);
  await button(page, 'New scene').click();
  await fill(page, {
    'Scene’s title': 'The Ford',
    'What the trainer comes upon': 'Brown water.',
    'Words on its button': 'Wade',
    'What happens': 'Across.',
  });
  await give(page, 'Add a picture', photo);
  await page.getByLabel('Change the picture').waitFor();
  await page.getByLabel('Then').selectOption('A further scene');
  await page.reload();

  await button(page, 'Save').click();
  await says(page, 'Before it can be saved');
  await expect
    .poll(() => field(page, 'Scene’s title').evaluate((box) => box === document.activeElement && box.value))
    .toBe('');
  await audit(page, 'a scene with something to mend');
  await fill(page, {
    'Scene’s title': 'The Far Bank',
    'What the trainer comes upon': 'Mud.',
    'Words on its button': 'Climb',
    'What happens': 'Up.',
  });
  await button(page, 'Preview').click();
  await preview(page)
    .getByRole('button', { name: /^Climb/ })
    .click();
  await preview(page).getByText('Up.').waitFor();
  expect(await sizeOf(preview(page).locator('img'))).toEqual([427, 640]);
  await audit(page, 'a scene’s preview');
  await button(page, 'Save').click();
  await button(page, 'Edit The Ford').waitFor();

  const { pack, pictures } = readPack(await downloaded(page, 'Save as a file'));
  expect(pack.encounters['pack-1']).toMatchObject({
    picture: pictures[0].id,
    approaches: [{ label: 'Wade', success: { effects: [{ is: 'next', scene: { title: 'The Far Bank' } }] } }],
  });
  await page.reload();
  await button(page, 'Edit The Ford').waitFor();
  await audit(page, 'the pack editor');
});

test('a referee makes an item that a player then buys, and carries the desk over to another campaign', async () => {
  const [referee, player] = [await site.person(DESKTOP), await site.person(PHONE)];
  const link = await hostCampaign(referee, site.url, 'Ref');
  await button(referee, 'Give up my seat').click();
  await button(referee, 'Be the referee').click();
  await button(referee, /^Yes, /).click();
  await enter(player, link, 'Ada');
  await startGame(referee);
  await button(player, 'Surprise me').click();

  await openPaper(referee, /^Referee/);
  await referee.getByRole('radio', { name: 'Workshop' }).click();
  await give(referee, 'Bring in a pack', readFileSync('docs/examples/sinkhole.yaml'));
  await says(referee, 'brought 8 creations');
  await button(referee, 'Delete Old Plumb').click();
  // The answer to that comes when another form has been opened, and must leave it open.
  site.server.signal('SIGSTOP');
  await button(referee, /^Yes, /).click();
  await button(referee, 'New item').click();
  site.server.signal('SIGCONT');
  await fill(referee, { Name: 'Blue Stone', Description: 'It hums.', 'Price, in coins': '50' });
  // As when the tab is closed, and the table opened in another.
  await referee.evaluate(() => sessionStorage.clear());
  await referee.reload();
  await button(referee, /^Your desk/).click();
  expect(await field(referee, 'Description').inputValue()).toBe('It hums.');
  await give(referee, 'Add a picture', photo);
  expect(await sizeOf(preview(referee).locator('img'))).toEqual([427, 640]);
  await audit(referee, 'an item’s form');
  await button(referee, 'Save').click();
  await button(referee, 'Let loose Blue Stone').click();
  await button(referee, /^Yes, /).click();

  await button(player, /^Shop/).click();
  await player.getByRole('radio', { name: 'Curios' }).click();
  await button(player, /^Buy .?Blue Stone.? for 50c/).click();
  expect(
    await sizeOf(
      player
        .getByRole('dialog')
        .getByRole('img', { name: /Blue Stone/ })
        .locator('img'),
    ),
  ).toEqual([427, 640]);
  expect(await player.content()).not.toContain('Miner’s Tea');

  const file = await downloaded(referee, 'Export');
  await hostCampaign(referee, site.url, 'Ref');
  await give(referee, 'Load a pack', file);
  await says(referee, 'adds 1 species, 1 move, 1 encounter and 5 other creations');
});
