import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { audit } from './support/audit.ts';
import { PHONE } from './support/browser.ts';
import { button, firstChoice, followSuggestions, gameLog, hostGame, says, setUpShortGame } from './support/play.ts';
import { useSite } from './support/suite.ts';

const site = useSite();

const upload = (page, text) =>
  page
    .getByLabel('Choose a replay file')
    .setInputFiles({ name: 'game.json', mimeType: 'application/json', buffer: Buffer.from(text) });

async function verify(page, verdict) {
  await button(page, 'Dice and luck').click();
  await button(page, 'Verify the dice').click();
  await says(page, verdict);
}

test('a finished game is reviewed, replayed, linked to, downloaded, opened from its file and verified', async () => {
  const [page, other] = [await site.person(), await site.person()];
  await hostGame(page, site.url, 'Ada');
  await setUpShortGame(page, { bots: 1 });
  await page.getByRole('combobox', { name: /^Level of/ }).selectOption('hard');
  await button(page, 'Start game').click();
  await says(page, 'Hard bot');
  await button(page, 'Surprise me').click();
  await firstChoice(page).filter({ hasNotText: 'Surprise me' }).waitFor();
  await button(page, 'Hint').click();
  const hinted = await page.locator('.hint b').innerText();
  expect(await firstChoice(page).innerText()).toContain(hinted.slice(0, -1));
  await followSuggestions(page);

  const chart = page.getByRole('slider', { name: 'Chance of winning over time' });
  await chart.press('Home');
  expect(await chart.getAttribute('aria-valuetext')).toMatch(/^At the start: \w+ \d+%, \w+ \d+%$/);
  await chart.press('End');
  expect(await chart.getAttribute('aria-valuetext')).toMatch(/ 100%, \w+ 0%$| 50%, \w+ 50%$/);
  const story = await page.locator('.turning-points').innerText();
  expect(story).toMatch(/Round \d+\. .+\s+.+’s chance (rises|falls) by \d+ points/);
  const link = page.getByRole('link', { name: 'Watch turning point 1' });
  const turned = /move=(\d+)/.exec(await link.getAttribute('href'))[1];
  await link.click();
  await says(page, `Move ${turned} of`);

  const seek = page.getByRole('slider', { name: 'Move' });
  const [first, last] = [Number(await seek.getAttribute('min')), Number(await seek.getAttribute('max'))];
  await seek.fill(String(first));
  await button(page, 'Next move').click();
  await says(page, `Move ${first + 1} of ${last}`);
  await button(page, 'Previous move').click();
  await says(page, `Move ${first} of ${last}`);
  await seek.fill(String(last - 2));
  expect(
    await gameLog(page)
      .getByText(/Champion/)
      .count(),
  ).toBe(0);
  await button(page, 'Play replay').click();
  await gameLog(page)
    .getByText(/Champion/)
    .waitFor();
  // Until it has stopped by itself, it would play on from wherever it was put.
  await button(page, 'Play replay').waitFor();

  await seek.fill(String(first + 6));
  await button(page, 'Link to this moment').click();
  await other.goto(await page.getByRole('textbox', { name: 'Link to this moment' }).inputValue());
  await says(other, `Move ${first + 6} of ${last}`);
  await expect.poll(() => gameLog(other).innerText(), { timeout: 30_000 }).toBe(await gameLog(page).innerText());

  const [download] = await Promise.all([
    other.waitForEvent('download'),
    other.getByRole('link', { name: 'Download' }).click(),
  ]);
  const text = readFileSync(await download.path(), 'utf8');
  await other.goto(`${site.url}replay`);
  await upload(other, text.slice(0, -20));
  await says(other, 'This is not a replay');
  await upload(other, `\ufeff${text}`);
  await other.setViewportSize(PHONE.viewport);
  await button(other, 'Review').click();
  await button(other, 'Watch turning point 1').waitFor();
  expect(await other.locator('.turning-points').innerText()).toBe(story);
  await audit(other, 'review');
  await button(other, 'Watch turning point 1').press('Enter');
  await says(other, `Move ${turned} of`);
  await verify(other, /All \d+ rolls/);

  const tampered = JSON.parse(text);
  const move = tampered.moves.findLastIndex(({ rolls }) => rolls[0]?.sides === 6);
  const { faces } = tampered.moves[move].rolls[0];
  faces[0] = (faces[0] % 6) + 1;
  await other.goto(`${site.url}replay`);
  await upload(other, JSON.stringify(tampered));
  await verify(other, `Move ${move} has an altered roll`);
});

test('a replay from earlier rules plays its battles on the stage, and its review shows only Ranks', async () => {
  const page = await site.person(PHONE);
  const text = readFileSync(new URL('../apps/server/fixtures/format-1/replay.json', import.meta.url), 'utf8');
  const blow = JSON.parse(text).moves.findIndex(({ events }) => events.at(-1)?.type === 'attacked');
  await page.goto(`${site.url}replay`);
  await upload(page, text);
  await page.getByRole('slider', { name: 'Move' }).fill(String(blow - 1));
  await button(page, 'Next move').click();
  await page
    .locator('[data-view="battle"] .stage-pools')
    .getByText(/Attacking/)
    .waitFor();
  await button(page, 'Review').click();
  await says(page, 'This game was played under earlier rules');
  await page.getByRole('slider', { name: 'Rank over time' }).waitFor();
  expect(await page.getByText(/Turning points|Chance of winning/).count()).toBe(0);
});

/** Answers the page's requests for a replay with whatever the test then sends. */
function holdReplays() {
  const bare = fetch;
  globalThis.fetch = async (url, init) => {
    if (!/api\/games\/\w+\/replay$/.test(url)) return bare(url, init);
    const start = (controller) => Object.assign(globalThis, { download: controller });
    return new Response(new ReadableStream({ start }).pipeThrough(new TextEncoderStream()));
  };
}

test('a replay plays while it arrives, and one that breaks off says so and is fetched again', async () => {
  const page = await site.person(PHONE);
  const file = new URL('../apps/server/fixtures/format-4/replay.json', import.meta.url);
  const { moves, ...heading } = JSON.parse(readFileSync(file, 'utf8'));
  const last = moves.length - 1;
  const lines = [
    `${JSON.stringify(heading).slice(0, -1)},"moves":[\n`,
    ...moves.map((move, at) => JSON.stringify(move) + (at < last ? ',\n' : '\n]}')),
  ];
  async function send(from, to) {
    await page.waitForFunction(() => globalThis.download);
    await page.evaluate((text) => globalThis.download.enqueue(text), lines.slice(from, to).join(''));
  }
  await page.addInitScript(holdReplays);
  await page.goto(`${site.url}g/CFH234/replay?move=10`);
  await send(0, 9);
  await says(page, 'Finding move 10');
  await send(9, 13);
  await says(page, `Move 10 of ${last}`);
  await says(page, /Loading, \d+%/);
  expect(await button(page, 'Download').isDisabled()).toBe(true);
  await button(page, 'Next move').click();
  await says(page, `Move 11 of ${last}`);
  await page.getByRole('slider', { name: 'Move' }).fill('15');
  await says(page, 'Finding move 15');
  await send(13, 18);
  await says(page, `Move 15 of ${last}`);
  await audit(page, 'a replay that is arriving');

  await page.evaluate(() => {
    globalThis.download.error(new TypeError('The network has gone'));
    globalThis.download = null;
  });
  await says(page, `The download broke off at move 16 of ${last}`);
  await button(page, 'Try again').click();
  await send(0, 18);
  await says(page, `Move 15 of ${last}`);
  await button(page, 'Dice and luck').click();
  await says(page, 'Waiting for the whole game');
  await send(18);
  await page.evaluate(() => globalThis.download.close());
  await button(page, 'Verify the dice').click();
  await says(page, /All \d+ rolls/);
});
