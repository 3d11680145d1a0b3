// `npm run weigh`: the script that the pages fetch, and a player's heap and textures over one long game.
import { launch, newPerson } from '../e2e/support/browser.ts';
import { button, choose, followSuggestions, hostGame } from '../e2e/support/play.ts';
import { startServer } from '../e2e/support/server.ts';
import { scriptBytes } from '../e2e/support/weight.ts';

const PLAYERS = 4;
/** Turns of the whole table. */
const TURNS = [10, 50, 100, 150, 200];

const server = await startServer();
const browser = await launch();
try {
  const page = await newPerson(browser, undefined, { speed: 'fast' });
  const tools = await page.context().newCDPSession(page);
  await page.goto(server.url, { waitUntil: 'networkidle' });
  const home = await scriptBytes(page);
  await hostGame(page, server.url, 'Robin');
  await page.getByRole('slider', { name: 'Champion Rank' }).fill('20');
  await choose(page, 'radio', 'Instant');
  for (let bot = 1; bot < PLAYERS; bot++) await button(page, 'Add bot').click();
  await button(page, 'Start game').click();

  const round = async () => Number(/\d+/.exec(await page.locator('.status span').innerText())?.[0] ?? 0);
  const rows = [];
  for (const turn of TURNS) {
    await followSuggestions(page, async () => {
      // Long enough for the stage to draw what happened, and so to make its textures.
      await page.waitForTimeout(250);
      return (await round()) >= Math.ceil(turn / PLAYERS);
    });
    await tools.send('HeapProfiler.collectGarbage');
    const { usedSize } = await tools.send('Runtime.getHeapUsage');
    const { nodes } = await tools.send('Memory.getDOMCounters');
    const textures = Number(await page.locator('.stage-root').getAttribute('data-textures'));
    rows.push({ turn, heapMB: Number((usedSize / 1e6).toFixed(1)), textures, nodes });
  }
  console.log(
    `Script: ${Math.round(home / 1000)} KB for the home page, ${Math.round((await scriptBytes(page)) / 1000)} KB with a game`,
  );
  console.table(rows);
} finally {
  await browser.close();
  await server.close();
}
