// What people do in a campaign of Ichi Plains, in the names that they see on screen.
import type { Locator, Page } from 'playwright-core';
import { button, choose, closeDialog, firstChoice, nameBox, yourMove } from './play.ts';

export const LOADED_DICE = 'e2e/support/loaded-dice.ts';

export const offer = (page: Page, name: string | RegExp) =>
  yourMove(page).getByRole('button', { name, exact: typeof name === 'string' });
export const prompt = (page: Page, name: string | RegExp) => page.getByRole('heading', { level: 2, name });
export const inMonth = (page: Page, name: string | RegExp) => page.getByRole('heading', { level: 1, name }).waitFor();

/** Returns the invite link. */
export async function hostCampaign(page: Page, site: string, name: string) {
  await page.goto(site);
  await nameBox(page).fill(name);
  await choose(page, 'radio', /^Ichi Plains/);
  await button(page, 'Host a game').click();
  return page.getByRole('textbox', { name: 'Invite link' }).inputValue();
}

/** Waits until the last press has been answered. Returns the decision's heading, or null if none is owed. */
export async function nextPrompt(page: Page) {
  const found = await page.waitForFunction(() => {
    const group = document.querySelector('[aria-label="Your move"]');
    if (!group) return [null];
    return !group.querySelector('.offer[aria-disabled="true"]') && [document.querySelector('.prompt h2')?.textContent];
  });
  const heading = await found.jsonValue();
  if (!heading || heading[0] === undefined) throw new Error('The decision has no heading');
  return heading[0];
}

/** Takes the suggested choice until the trainer is in town, stuck, or owes nothing. `onPrompt` sees each decision. */
export async function followTheTrail(page: Page, onPrompt = async (_title: string) => {}) {
  for (let title = await nextPrompt(page); title && !/^(In |Stuck)/.test(title); title = await nextPrompt(page)) {
    await onPrompt(title);
    await firstChoice(page).click();
  }
}

/** Opens a dialog by its button, does something in it, and closes it. */
export async function inDialog(page: Page, opener: Locator, act: (dialog: Locator) => Promise<unknown>) {
  await opener.click();
  const dialog = page.getByRole('dialog');
  await dialog.locator('.dialog-body > *').first().waitFor();
  await act(dialog);
  await closeDialog(page);
}

/** A narrow screen keeps the papers behind a tab. */
export async function openPaper(page: Page, name: string | RegExp) {
  const [tab, dock] = [button(page, /^Papers/), page.getByRole('navigation', { name: 'Papers' })];
  await tab.or(dock).first().waitFor();
  if (await tab.isVisible()) await tab.click();
  await dock.getByRole('button', { name }).click();
}
