// What a player sees while the server keeps them waiting.
import { expect, test } from 'vitest';
import { audit } from './support/audit.ts';
import { holdRequests, PHONE } from './support/browser.ts';
import { button, hostGame, nameBox, playSolo, says } from './support/play.ts';
import { useSite } from './support/suite.ts';

const site = useSite();

const pending = (page) => page.locator('[data-pending]');

test('an invite offers Join before any of the table’s scripts have come, and honours the press', async () => {
  const [host, friend] = [await site.person(), await site.person(PHONE)];
  const link = await hostGame(host, site.url, 'Ada');
  const release = await holdRequests(friend, /\/api\/|\/assets\/(?!index-).*\.js$/);
  await friend.goto(link);
  await friend.getByRole('heading', { name: 'Ada’s table' }).waitFor();
  const { y, height } = await button(friend, 'Join').boundingBox();
  expect(y + height).toBeLessThan(PHONE.viewport.height);
  await button(friend, 'Join').click();
  await friend.locator('.toasts p').waitFor();
  expect(await pending(friend).count()).toBe(0);

  await nameBox(friend).fill('Bo');
  await button(friend, 'Join').click();
  expect(await pending(friend).innerText()).toBe('Join');
  await audit(friend, 'a door that is waiting for its table');
  release();
  await button(friend, 'Give up my seat').waitFor();
  await says(host, 'Players (2 of');
});

test('a choice stays pressed until the server answers', async () => {
  const page = await site.person(PHONE);
  await playSolo(page, site.url);
  await button(page, 'Surprise me').waitFor();
  site.server.signal('SIGSTOP');
  try {
    await button(page, 'Surprise me').click();
    await says(page, 'Waiting for the server');
    expect(await pending(page).innerText()).toContain('Surprise me');
  } finally {
    site.server.signal('SIGCONT');
  }
  await pending(page).waitFor({ state: 'detached' });
  await says(page, 'Round 1');
});
