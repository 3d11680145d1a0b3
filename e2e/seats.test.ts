import { expect, test } from 'vitest';
import {
  button,
  choose,
  enter,
  firstChoice,
  gameLog,
  hostGame,
  inMenu,
  nameBox,
  nextDecision,
  says,
  twoAtTable,
  victory,
  yourMove,
} from './support/play.ts';
import { useSite } from './support/suite.ts';

const site = useSite({ HOST_GRACE_SECONDS: '8' });

const connection = (page, state) => page.getByRole('status').getByText(state, { exact: true }).waitFor();
const seatLink = (page) => page.getByRole('textbox', { name: 'Seat link' }).inputValue();

/** The estimates of winning arrive after their buttons. */
async function choicesOf(page) {
  await yourMove(page).filter({ hasNotText: '…' }).waitFor();
  return yourMove(page).innerText();
}

test('a refresh and a killed server both put a player back at the same decision, and a move made meanwhile is kept', async () => {
  const { host, friend } = await twoAtTable(site);
  await button(host, /^Travel/).click();
  await says(host, /Move up to/);
  const decision = await choicesOf(host);
  await host.reload();
  expect(await choicesOf(host)).toBe(decision);

  await site.killServer(host, friend);
  await connection(host, 'Reconnecting…');
  await site.server.start();
  await connection(host, 'Connected');
  expect(await choicesOf(host)).toBe(decision);

  await site.killServer(host, friend);
  await connection(host, 'Reconnecting…');
  await button(host, /^Stay in/).click();
  await site.server.start();
  await gameLog(host)
    .getByText(/Ada stays in/)
    .waitFor();
  expect(
    await gameLog(host)
      .getByText(/Ada stays in/)
      .count(),
  ).toBe(1);
});

test('a player plays from a second tab, and opens the television view beside their seat', async () => {
  const { host, link } = await twoAtTable(site);
  const tab = await host.context().newPage();
  await tab.goto(link);
  await button(tab, /^Travel/).click();
  await says(host, /Move up to/);
  await tab.goto(`${link}?tv`);
  await button(tab, 'Leave TV view').waitFor();
  await button(host, /^Stay in/).click();
  await says(tab, /Ada stays in/);
});

test('the host reissues a seat whose token was lost, and everyone is told', async () => {
  const { host, friend } = await twoAtTable(site);
  await friend.close();
  const ticket = await inMenu(host, async () => {
    await button(host, 'Manage Bo').click();
    await button(host, 'Reissue the seat').click();
    return seatLink(host);
  });
  const again = await site.person();
  await again.goto(ticket);
  await yourMove(again).waitFor();
  await says(host, 'The host has made a new link for Bo’s seat.');
  await says(host, 'Bo’s seat has been claimed');
});

test('a double click acts once, even when the next decision arrives between the clicks', async () => {
  const { host } = await twoAtTable(site);
  const { x, y } = await button(host, /^Travel/).boundingBox();
  // The browser's own clock decides what a double click is, so both clicks are stamped, however long the wait between.
  const input = await host.context().newCDPSession(host);
  const began = Date.now() / 1000;
  const click = async (at, clickCount) => {
    for (const type of ['mousePressed', 'mouseReleased']) {
      await input.send('Input.dispatchMouseEvent', {
        type,
        x: at.x + 20,
        y: at.y + 20,
        button: 'left',
        clickCount,
        timestamp: began + clickCount / 10,
      });
    }
  };
  await click({ x, y }, 1);
  await says(host, /Move up to/);
  await nextDecision(host);
  await click(await firstChoice(host).boundingBox(), 2);
  await host.getByRole('textbox', { name: 'Message' }).fill('after');
  await host.keyboard.press('Enter');
  await says(host, 'after');
  expect(
    await gameLog(host)
      .getByText(/Ada (travels|stays)/)
      .count(),
  ).toBe(0);
});

test('a bot covers for an absent player until they return; the host pauses; a player resigns', async () => {
  const { host, friend, link } = await twoAtTable(site);
  await friend.goto('about:blank');
  await button(host, /^Rest/).click();
  await button(host, 'Bo is away: let a bot cover').click();
  await gameLog(host).getByText('Round 2').or(host.getByText('Bo challenges you')).first().waitFor();
  await friend.goto(link);
  await says(host, 'Bo is back.');

  await inMenu(host, () => button(host, 'Pause the game').click());
  await says(friend, 'The host has paused the game.');
  expect(await yourMove(friend).count()).toBe(0);
  await button(host, 'Resume the game').click();
  await inMenu(friend, async () => {
    await button(friend, 'Resign').click();
    await button(friend, 'Yes, resign').click();
  });
  expect(await victory(friend).innerText()).toBe('Ada is Champion!');
});

test('a turn timer counts down for everyone, and then a bot decides', async () => {
  const { host, friend } = await twoAtTable(site);
  await inMenu(host, () => choose(host, 'radio', '20 s'));
  await friend.getByRole('region', { name: 'Play' }).getByRole('timer').waitFor();
  await gameLog(host).getByText('Bo ran out of time, so a bot decided.').waitFor({ timeout: 60_000 });
});

test('a seat is handed to a spectator, and hosting is lent when the host leaves', async () => {
  const { host, friend, link } = await twoAtTable(site);
  const spectator = await site.person();
  await enter(spectator, link, 'Cy', 'Watch');
  await inMenu(friend, async () => {
    await button(friend, 'Hand to Cy').click();
    await button(friend, /^Yes/).click();
  });
  await yourMove(spectator).waitFor();
  await friend.getByRole('group', { name: 'Follow' }).waitFor();
  await host.close();
  await says(friend, 'Cy hosts until Ada is back.');
});

test('the host mutes, removes and locks people out, and each is told why', async () => {
  const [host, pest, late] = [await site.person(), await site.person(), await site.person()];
  const link = await hostGame(host, site.url, 'Ada');
  await pest.goto(link);
  await nameBox(pest).fill(' ADA ');
  await button(pest, 'Join').click();
  await says(pest, 'Somebody here has that name.');
  await enter(pest, link, 'Pest');
  await button(host, 'Manage Pest').click();
  await button(host, 'Mute').click();
  await says(pest, 'Muted');
  const box = pest.getByRole('textbox', { name: 'Message' });
  await box.fill('spam');
  await box.press('Enter');
  await says(pest, 'The host has muted you.');
  expect(await box.inputValue()).toBe('spam');
  await button(host, 'Remove').click();
  await button(host, 'Yes, remove').click();
  await says(pest, 'The host has removed you from this game.');
  await choose(host, 'checkbox', /^Lock/);
  await late.goto(link);
  await says(late, 'This game is locked');
});
