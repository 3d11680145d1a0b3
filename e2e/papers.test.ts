// What surrounds a campaign: a content pack, a referee, players' designs, alerts, the papers and the replay.
import { readFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { MockService } from '../apps/server/testing/mock-service.ts';
import { audit } from './support/audit.ts';
import { DESKTOP, PHONE } from './support/browser.ts';
import { openPaper } from './support/campaign.ts';
import {
  button,
  choose,
  closeDialog,
  dialogsLeft,
  enter,
  gameLog,
  hostGame,
  says,
  startGame,
  yourMove,
} from './support/play.ts';
import { useSite } from './support/suite.ts';

const channel = await new MockService().start();
afterAll(() => channel.close());
const site = useSite({ ALERT_HOSTS: channel.origin });

const PACK = readFileSync('docs/examples/pack.yaml', 'utf8');
const NEWS = '<b>Dust</b> & *thunder* @everyone 嵐';
const NEWS_READ = NEWS.replaceAll('*', '');

const dialog = (page) => page.locator('dialog[open]').last();
const field = (page, name) => dialog(page).getByRole('textbox', { name, exact: true });

const loadPack = (page, buffer) =>
  page.locator('input[type=file]').setInputFiles({ name: 'pack.yaml', mimeType: 'text/yaml', buffer });

async function confirm(page, name) {
  await button(page, name).click();
  await button(page, /^Yes, /).click();
}

async function saved(page, control) {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return readFileSync(await download.path(), 'utf8');
}

test('a referee runs a campaign with a pack, and a player by post reads all about it', async () => {
  const [referee, player] = [await site.person(DESKTOP), await site.person(PHONE)];
  const link = await hostGame(referee, site.url, 'Ref');
  await referee.getByRole('radio', { name: /^Ichi Plains/ }).click();
  await says(referee, 'Content pack');

  await loadPack(referee, Buffer.from(PACK.replace('type: grass', 'type: gras')));
  await referee.getByRole('alert').getByText(/gras/).waitFor();
  await audit(referee, 'a pack with a mistake');
  // As Notepad saves it.
  await loadPack(referee, Buffer.from(`\ufeff${PACK.replaceAll('\n', '\r\n')}`));
  await says(referee, 'Piñon Country');
  await button(referee, 'Give up my seat').click();
  await confirm(referee, 'Be the referee');
  await referee.getByRole('list', { name: 'Spectators' }).getByText('Ref', { exact: true }).waitFor();
  await button(referee, 'Add bot').click();
  await choose(referee, 'radio', 'Instant');

  await enter(player, link, 'Bo');
  await says(player, 'Piñon Country');
  await button(player, 'Alerts').click();
  await field(player, 'Discord webhook address').fill('https://elsewhere.example/hook');
  await button(player, 'Post there').click();
  await dialog(player)
    .getByRole('alert')
    .getByText(/127\.0\.0\.1/)
    .waitFor();
  await field(player, 'Discord webhook address').fill(` ${channel.origin}/hook `);
  await button(player, 'Post there').click();
  await says(player, 'A new month begins');
  await audit(player, 'alerts');
  await closeDialog(player);

  await startGame(referee);
  await button(player, 'Surprise me').click();
  await gameLog(referee).getByText(/Bo/).first().waitFor();

  await openPaper(player, 'Designs');
  await field(player, 'Name').fill('The Singing Fence');
  await field(player, 'What stands in the way').fill('Ten miles of wire, all of it in tune.');
  await audit(player, 'designs');
  await button(player, 'Submit the design').click();
  await says(player, 'Yours, awaiting approval');
  await closeDialog(player);

  await openPaper(referee, 'Referee');
  await choose(referee, 'radio', 'Orders');
  await field(referee, 'What everyone should hear').fill(NEWS);
  await referee.mouse.click(5, 5);
  await dialog(referee).waitFor({ state: 'detached' });
  await dialogsLeft(referee, 0);
  await referee.reload();
  await says(referee, 'Bo designed');
  await openPaper(referee, 'Referee');
  await choose(referee, 'radio', 'Orders');
  expect(await field(referee, 'What everyone should hear').inputValue()).toBe(NEWS);
  await button(referee, 'Post the news').click();
  await says(referee, 'The news is on the board.');
  await field(referee, 'Title').fill('A roof is off');
  await field(referee, 'What the homesteader needs').fill('Nails, and somebody to hit them.');
  await button(referee, 'Post the call').click();
  await says(referee, 'The call is on the board.');
  await choose(referee, 'radio', 'Money');
  await dialog(referee).getByRole('combobox', { name: 'Trainer' }).selectOption({ label: 'Bo' });
  await field(referee, 'Amount (minus takes away)').fill(' 77 ');
  await field(referee, 'Reason, for everyone to read').fill('Found in a boot');
  await button(referee, 'Grant').click();
  await gameLog(player)
    .getByText(/Found in a boot/)
    .waitFor({ state: 'attached' });
  await audit(referee, 'the referee’s orders');
  for (const drawer of ['Trainers', 'World', 'In play', /^Inbox/]) {
    await choose(referee, 'radio', drawer);
    await audit(referee, `the referee’s ${drawer}`);
  }
  await button(referee, 'Approve The Singing Fence').click();
  await says(referee, 'Nothing awaits you');
  await closeDialog(referee);

  await openPaper(player, 'Notice board');
  await dialog(player).getByText(NEWS_READ).waitFor();
  await dialog(player).getByText('A roof is off').waitFor();
  await audit(player, 'notice board');
  await closeDialog(player);
  expect(await button(player, /^Referee/).count()).toBe(0);

  await player.goto('about:blank');
  await openPaper(referee, 'Host');
  await confirm(referee, 'Close the month');
  await expect.poll(() => channel.messages.join()).toContain('Month 2 of year 1 has begun');
  await player.goto(link);
  await says(player, 'A new month has begun.');
  await audit(player, 'while you were away');
  await button(player, 'Back to the plains').click();
  await yourMove(player).waitFor();

  await openPaper(player, 'Gazette');
  await dialog(player).getByText(NEWS_READ).waitFor();
  await audit(player, 'gazette');
  const gazette = await saved(player, button(player, 'Save all'));
  expect(gazette).toContain('\\<b\\>Dust\\</b\\> \\& thunder');
  expect(gazette).not.toContain('<b>');
  await closeDialog(player);
  await openPaper(player, 'Journal');
  expect(await saved(player, button(player, 'Save all'))).toContain('Found in a boot');
  await audit(player, 'journal');

  await openPaper(referee, 'Host');
  await confirm(referee, 'End the campaign');
  await referee.getByRole('link', { name: 'Replay' }).click();
  await button(referee, 'Next move').click();
  await audit(referee, 'a campaign’s replay');
  await button(referee, 'Dice and luck').click();
  await button(referee, 'Verify the dice').click();
  await says(referee, /All \d+ rolls/);
  await audit(referee, 'a campaign’s dice');
});
