import { expect, test } from 'vitest';
import { audit } from './support/audit.ts';
import { PHONE } from './support/browser.ts';
import { button, choose, gameLog, inMenu, nameBox, says, twoAtTable, yourMove } from './support/play.ts';
import { useSite } from './support/suite.ts';

const site = useSite({ PATIENCE_SECONDS: '5' });

const notice = (page) => page.getByRole('complementary', { name: 'At the table' });

test('a host who walks away with the tab open is counted down, and gets their seat and hosting back', async () => {
  const { host, friend } = await twoAtTable(site);
  for (const page of [host, friend]) await page.setViewportSize(PHONE.viewport);
  await button(friend, /^Rest/).click();
  await notice(friend).getByText('Ada is taking a while.').waitFor();
  await audit(friend, 'notice-overdue');
  await button(friend, 'Start a countdown').click();
  await Promise.all([host, friend].map((page) => notice(page).getByRole('timer').waitFor()));
  await says(friend, 'Bo hosts until Ada is back.');
  await button(host, /take over$/).click();
  await says(friend, 'Ada is back, and hosts again.');
});

test('a player on a new device asks the table for their seat, locked or not, and the old device is told', async () => {
  const { host, friend, link } = await twoAtTable(site);
  const phone = await site.person(PHONE);
  await phone.goto(link);
  await nameBox(phone).fill('bo');
  await says(phone, 'has a seat here already');
  await audit(phone, 'door-already-playing');
  await button(phone, 'I am already playing').click();
  await audit(phone, 'ask-the-table');
  await button(phone, 'I am Bo').click();
  await notice(host)
    .getByText(await phone.getByRole('dialog').locator('.code').innerText())
    .waitFor();
  await button(host, 'Let them in').click();
  await yourMove(phone).waitFor();
  await notice(friend).getByText('has moved to another device').waitFor();
  await audit(friend, 'notice-replaced');

  await inMenu(host, () => choose(host, 'checkbox', /^Lock/));
  await host.close();
  const laptop = await site.person();
  await laptop.goto(link);
  await button(laptop, 'I am already playing').click();
  await laptop.getByRole('textbox', { name: 'Your name at this table' }).fill(' ADA ');
  await audit(laptop, 'ask-a-locked-table');
  await button(laptop, 'Ask for my seat').click();
  await button(phone, 'Let them in').waitFor();
  await audit(phone, 'notice-ask');
  await button(phone, 'Let them in').click();
  await gameLog(laptop).getByText('Ada now plays from a new device').waitFor();
  expect(await inMenu(laptop, () => button(laptop, 'Pause the game').count())).toBe(1);
});

test('a move that goes unanswered is not shown as connected', async () => {
  const { host } = await twoAtTable(site);
  site.server.signal('SIGSTOP');
  await button(host, /^Rest/).click();
  await says(host, 'Waiting for the server…').finally(() => site.server.signal('SIGCONT'));
  await says(host, 'Connected');
});
