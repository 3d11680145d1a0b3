import { expect, test } from 'vitest';
import { PHONE } from './support/browser.ts';
import { button, closeDialog, enter, hostGame, says, startGame } from './support/play.ts';
import { useSite } from './support/suite.ts';

const site = useSite({}, undefined, ['--host-resolver-rules=MAP *.test 127.0.0.1']);

const textOf = (page, name) => page.getByRole('textbox', { name }).inputValue();
const seated = (page) => button(page, 'Give up my seat').waitFor();
const stored = (page) => page.evaluate(() => JSON.stringify({ ...localStorage }));
const codeOf = (link) => link.slice(-6);

async function linkFrom(page, name) {
  await button(page, 'Move to another device').click();
  const link = await textOf(page, name);
  await closeDialog(page);
  return link;
}

/** A browser that keeps no cookie, and with `storage: false` nothing else either. */
async function blocked({ storage }) {
  const page = await site.person(PHONE);
  await page.addInitScript((storage) => {
    Object.defineProperty(navigator, 'cookieEnabled', { value: false });
    const get = () => {
      throw new DOMException('Access is denied', 'SecurityError');
    };
    if (!storage) for (const name of ['localStorage', 'sessionStorage']) Object.defineProperty(window, name, { get });
  }, storage);
  return page;
}

test('a seat outlasts script storage, and its phrase brings it back at another address on plain HTTP', async () => {
  const ada = await site.person();
  const link = await hostGame(ada, site.url, 'Ada');
  await ada.evaluate(() => localStorage.clear());
  await ada.reload();
  await button(ada, 'Show my recovery phrase').click();
  const phrase = await ada.getByRole('list', { name: 'Recovery phrase' }).innerText();

  await ada.goto(site.url.replace('127.0.0.1', 'new-name.test'));
  await ada.getByRole('link', { name: /^Played before/ }).click();
  await ada.getByRole('textbox', { name: 'Recovery phrase' }).fill(phrase.toUpperCase().replace(/\s+/g, ' '));
  await button(ada, 'Get my games back').click();
  await ada.getByRole('link', { name: 'Continue' }).click();
  await seated(ada);
  expect([codeOf(ada.url()), await ada.evaluate(() => document.cookie)]).toEqual([codeOf(link), '']);
});

test('a device link brings the seat to a phone and keeps the phone’s games; signing it out ends its play', async () => {
  const [ada, phone] = [await site.person(), await site.person(PHONE)];
  const link = await hostGame(ada, site.url, 'Ada');
  const own = await hostGame(phone, site.url, 'Ada');
  await phone.goto(await linkFrom(ada, 'Device link'));
  await button(phone, 'Use my profile here').click();
  await seated(phone);
  await phone.waitForURL(link);

  await ada.goto(site.url);
  await ada.getByRole('region', { name: 'My games' }).getByText(codeOf(own)).waitFor();
  await ada.getByRole('link', { name: 'My devices' }).click();
  await button(ada, /^Sign out Chrome/).click();
  await button(ada, 'Yes, sign out').click();
  await says(phone, /signed out/);
  await phone.reload();
  await button(phone, 'Join').waitFor();
});

test('a token in storage joins the profile and is forgotten, and a seat link never replaces a host unasked', async () => {
  const [host, bo] = [await site.person(), await blocked({ storage: true })];
  const link = await hostGame(host, site.url, 'Ada');
  await enter(bo, link, 'Bo');
  const seatLink = await linkFrom(bo, 'Seat link');
  const token = seatLink.split('=')[1];

  const upgraded = await site.person();
  await upgraded.goto(`${site.url}healthz`);
  await upgraded.evaluate((kept) => Object.assign(localStorage, JSON.parse(kept)), await stored(bo));
  expect(await stored(upgraded)).toContain(token);
  await upgraded.goto(site.url);
  await expect.poll(() => stored(upgraded)).not.toContain(token);
  await upgraded.getByRole('link', { name: 'Continue' }).click();
  await seated(upgraded);

  await button(host, 'Give up my seat').click();
  await button(host, 'Give up my seat').waitFor({ state: 'detached' });
  await host.goto(seatLink.slice(0, -9));
  await says(host, 'That link is cut short');
  await host.goto(seatLink);
  await button(host, 'Stay the host').click();
  await button(host, 'Start game').waitFor();
  await host.goto(seatLink);
  await button(host, 'Take the link’s seat').click();
  await seated(host);
  await button(host, 'Swap to my other place').click();
  await button(host, 'Go on as the host').click();
  await button(host, 'Start game').waitFor();
});

test('a browser that can store nothing says so, shows its seat’s link, and keeps the seat through a refresh', async () => {
  const [ada, bo] = [await site.person(), await blocked({ storage: false })];
  const link = await hostGame(ada, site.url, 'Ada');
  await enter(bo, link, 'Bo');
  await says(bo, 'This browser cannot remember you');
  const seatLink = await textOf(bo, 'Seat link');
  await bo.reload();
  expect(await textOf(bo, 'Seat link')).toBe(seatLink);
  await button(bo, 'I have saved it').click();
  await seated(bo);
  expect(bo.url()).toBe(link);
});

test('a locked table’s replay opens for its player, and tells a stranger why not', async () => {
  const [ada, stranger] = [await site.person(), await site.person()];
  const link = await hostGame(ada, site.url, 'Ada');
  await ada.getByRole('checkbox', { name: /^Lock/ }).click();
  await button(ada, 'Add bot').click();
  await startGame(ada);
  await button(ada, 'Table menu').waitFor();
  for (const page of [ada, stranger]) await page.goto(`${link}/replay`);
  await button(ada, 'Next move').waitFor();
  expect(
    await stranger
      .getByRole('alert')
      .getByText(/locked/)
      .innerText(),
  ).toMatch(/only the people at its table/);
});
