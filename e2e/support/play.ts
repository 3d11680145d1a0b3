// What people do, in the names that they see on screen.
import type { Locator, Page } from 'playwright-core';

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: typeof name === 'string' });
export const yourMove = (page: Page) => page.getByRole('group', { name: 'Your move', exact: true });
export const firstChoice = (page: Page) => yourMove(page).getByRole('button').first();
export const victory = (page: Page) => page.getByRole('heading', { name: /is Champion|are Champions/ });
export const nameBox = (page: Page) => page.getByRole('textbox', { name: 'Your name' });

/** Controls that show the table's state are busy until the server answers, so they are clicked and then waited for. */
export async function choose(page: Page, role: 'radio' | 'checkbox' | 'switch', name: string | RegExp) {
  await page.getByRole(role, { name }).click();
  await page.locator('[aria-busy="true"]').first().waitFor({ state: 'detached' });
  await page.getByRole(role, { name, checked: true }).waitFor();
}

/** Enter does not wait for a button as a click does, and a choice ignores it until the last one has been answered. */
export const pressEnter = (control: Locator) =>
  control.and(control.page().locator(':not([aria-busy="true"])')).press('Enter');

/** By the keyboard, because the button ignores the pointer for a moment whenever a change in the lobby moves it. */
export const startGame = (host: Page) => pressEnter(button(host, 'Start game'));

/** A dialog that closes takes its entry off the history, and that would cut short a reload or a `goto` begun meanwhile. */
export const dialogsLeft = (page: Page, count: number) =>
  page.waitForFunction((open) => (history.state?.dialogs ?? 0) === open, count);

/** The topmost. */
export async function closeDialog(page: Page) {
  const open = await page.locator('dialog[open]').count();
  await page.keyboard.press('Escape');
  await dialogsLeft(page, open - 1);
}

/** The page's timers then run only when told to, so that no test races a guard. Needs `clock.install`. */
export async function stopTime({ clock }: Page) {
  // A running clock could pass the time at which it is to pause before it has been told.
  const now = Date.now();
  await clock.setFixedTime(now);
  await clock.pauseAt(now);
  await clock.setSystemTime(now);
}

/** Returns the invite link. */
export async function hostGame(page: Page, site: string, name: string) {
  await page.goto(site);
  await nameBox(page).fill(name);
  await button(page, 'Host a game').click();
  return page.getByRole('textbox', { name: 'Invite link' }).inputValue();
}

export async function enter(page: Page, link: string, name: string, how = 'Join') {
  await page.goto(link);
  await nameBox(page).fill(name);
  await button(page, how).click();
  await button(page, 'Rulebook').waitFor();
}

export async function setUpShortGame(host: Page, { bots = 0, champion = 3, pace = 'All at once' } = {}) {
  await choose(host, 'radio', /^Quick/);
  await host.getByRole('slider', { name: 'Champion Rank' }).fill(String(champion));
  await choose(host, 'radio', pace);
  await choose(host, 'radio', 'Instant');
  for (let bot = 0; bot < bots; bot++) await button(host, 'Add bot').click();
}

const SUGGESTED = '[aria-label="Your move"] > button:first-child';

/** Waits for a decision that can be answered, or for the end. True if it is a decision. */
export async function nextDecision(page: Page) {
  const found = await page.waitForFunction(
    (selector) => (document.querySelector('.celebration') ? 'over' : document.querySelector(selector) && 'decision'),
    `${SUGGESTED}[aria-busy="false"]`,
    { timeout: 120_000 },
  );
  return (await found.jsonValue()) === 'decision';
}

/** Takes the suggested choice until the game ends, or until `stop` says so. Returns how many it took. */
export async function followSuggestions(page: Page, stop = async (_taken: number) => false) {
  let taken = 0;
  while ((await nextDecision(page)) && !(await stop(taken))) {
    // Not by its role, which would be worked out for every line of the log.
    const choice = page.locator(SUGGESTED);
    // A button that has come under the pointer ignores it for a moment, and the keyboard need not wait.
    const settling = await choice.and(page.locator('.settling')).count();
    // The game can end under a player's hand, when another reaches Champion or resigns.
    await (settling ? choice.press('Enter') : choice.click()).catch(async (error) => {
      if (!(await victory(page).isVisible())) throw error;
    });
    taken++;
  }
  return taken;
}

export const gameLog = (page: Page) => page.getByRole('log');
export const says = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor({ state: 'attached' });

/** One press, from the home page. */
export async function playSolo(page: Page, site: string) {
  await page.goto(site);
  await button(page, 'Play against bots').click();
  await yourMove(page).waitFor();
}

/** Opens the table's menu, does something in it, and closes whatever is still open. */
export async function inMenu<Result>(page: Page, act: () => Promise<Result>) {
  await button(page, 'Table menu').click();
  const result = await act();
  while (await page.locator('dialog[open]').count()) await page.keyboard.press('Escape');
  await dialogsLeft(page, 0);
  return result;
}

export const hurryBots = (page: Page) =>
  inMenu(page, async () => {
    const instant = page.getByRole('group', { name: 'Bots’ speed' }).getByRole('radio', { name: 'Instant' });
    await instant.click();
    await instant.and(page.locator(':checked')).waitFor();
  });

/** A host and a friend, each with a Trainer built, at the start of round 1. */
export async function twoAtTable(site: { url: string; person(): Promise<Page> }, options = {}) {
  const [host, friend] = [await site.person(), await site.person()];
  const link = await hostGame(host, site.url, 'Ada');
  await enter(friend, link, 'Bo');
  await setUpShortGame(host, { champion: 10, ...options });
  await startGame(host);
  for (const page of [host, friend]) await button(page, 'Surprise me').click();
  for (const page of [host, friend]) await gameLog(page).getByText('Round 1').waitFor();
  return { host, friend, link };
}
