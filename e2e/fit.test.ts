// The audit's own checks, shown to fail on screens that are spoiled on purpose.
import { frontier } from '@monster-trainer/engine/ichi/testing';
import { expect, test } from 'vitest';
import { FITS, misfits, seriousFindings } from './support/audit.ts';
import { PHONE } from './support/browser.ts';
import { hostCampaign, nextPrompt } from './support/campaign.ts';
import { headStart } from './support/head-start.ts';
import { button, startGame } from './support/play.ts';
import { useSite } from './support/suite.ts';

const start = headStart();
const site = useSite(...start.server);

const restyle = (locator, style) =>
  locator.evaluateAll((all, style) => all.map((one) => Object.assign(one.style, style)), style);

async function firstMonth() {
  start.give(frontier({ s1: {} }).game);
  const page = await site.person(PHONE);
  await hostCampaign(page, site.url, 'Ada');
  await startGame(page);
  await nextPrompt(page);
  return page;
}

test('text is cut by an ellipsis, a clamp, a box, the window or a field, and not by a scroll', async () => {
  const page = await site.person(PHONE);
  const cutIn = async (html) => {
    await page.setContent(`<meta name="viewport" content="width=device-width"><main class="case">${html}</main>`);
    return (await misfits(page)).cut.length;
  };
  const [words, name] = ['The campaign is over', 'Wolfeschlegelsteinhausen'];
  const narrow = 'display: block; width: 60px; overflow: hidden; white-space: nowrap; text-overflow: ellipsis';
  const clamp = 'display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 1';
  for (const html of [
    `<p style="${narrow}">${words}</p>`,
    `<p style="${clamp}; width: 60px; overflow: hidden">${words}</p>`,
    `<div style="height: 8px; overflow: clip"><b>${words}</b></div>`,
    `<p style="position: fixed; left: -30px">${words}</p>`,
    `<select style="width: 60px"><option>${words}</select>`,
    `<input style="width: 60px" placeholder="${words}">`,
    `<bdi style="${narrow}">${name}</bdi>`,
    `<bdi style="${narrow}">Sister Teasel</bdi> <p>Sister Teasel</p>`,
  ])
    expect(await cutIn(html), html).toBe(1);
  for (const html of [
    `<p style="width: 60px; height: 20px; overflow: auto">${words}</p>`,
    `<p style="width: 1px; height: 1px; overflow: hidden">${words}</p>`,
    `<bdi style="${narrow}">${name}</bdi> <p>${name} wins</p>`,
  ])
    expect(await cutIn(html), html).toBe(0);
});

test('axe finds a button with no name, and faint text', async () => {
  const page = await site.person(PHONE);
  await page.setContent('<html lang="en"><title>Case</title><button></button> <p style="color: #ccc">Faint</p>');
  const rules = (await seriousFindings(page)).map((finding) => finding.split(':')[0]);
  expect(rules).toEqual(['button-name', 'color-contrast']);
});

test('motion that was not wanted is found, and so is a control that only a pointer can use', async () => {
  const page = await site.person(PHONE);
  await page.setContent(`<p style="animation: spin 1s">Spins</p> <p style="transition: left 1s">Glides</p>
    <p style="cursor: pointer">Press</p> <label style="cursor: pointer">Pick <input hidden></label>
    <label style="cursor: pointer">Type <input></label> <button style="cursor: pointer"><b>Press</b></button>`);
  const two = [expect.any(String), expect.any(String)];
  expect(await misfits(page)).toMatchObject({ moving: two, pointerOnly: two });
});

test('a card in reach that is small, or that another lies over, is found', async () => {
  const page = await firstMonth();
  const lit = page.getByRole('option', { selected: true });
  await lit.nth(1).waitFor();
  await expect.poll(() => misfits(page)).toEqual(FITS);
  await restyle(lit.first(), { width: '40px' });
  expect((await misfits(page)).cards).toEqual([expect.stringMatching(/^40 px for /)]);
  await restyle(lit, { left: '50px', top: '50px', width: '50px', height: '50px' });
  expect((await misfits(page)).cards).toHaveLength(await lit.count());
});

test('the dock leaves no button alone at any width, and one that is left alone is found', async () => {
  const page = await firstMonth();
  await button(page, 'Papers').click();
  for (const width of [320, 375, 700, 1152, 1200, 1280, 1366, 1440, 1920]) {
    await page.setViewportSize({ width, height: 800 });
    expect((await misfits(page)).lone, `${width} px`).toEqual([]);
  }
  await page.setViewportSize(PHONE.viewport);
  await restyle(button(page, 'Host'), { gridColumn: '1 / -1' });
  expect((await misfits(page)).lone).toContain('Host');
});
