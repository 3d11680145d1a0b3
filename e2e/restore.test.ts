import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, test } from 'vitest';
import { backUp, restore } from '../apps/server/src/store/backups.ts';
import {
  button,
  firstChoice,
  followSuggestions,
  hostGame,
  inMenu,
  says,
  setUpShortGame,
  startGame,
} from './support/play.ts';
import { useSite } from './support/suite.ts';

const folder = mkdtempSync(join(tmpdir(), 'monster-trainer-restore-'));
afterAll(() => rmSync(folder, { recursive: true }));
const [dataDir, backup] = [join(folder, 'data'), join(folder, 'backup.sqlite')];
// Unseeded, since a restore must bring a new secret.
const site = useSite({ DATA_DIR: dataDir, DICE_SEED: '', LOG_LEVEL: 'error' });

test('an open page goes back with a restore, is told of the new seal, and verifies against both', async () => {
  const page = await site.person();
  await hostGame(page, site.url, 'Ada');
  await setUpShortGame(page);
  await startGame(page);
  await button(page, 'Surprise me').waitFor();
  await backUp(dataDir, backup);
  await button(page, 'Surprise me').click();
  await firstChoice(page).filter({ hasNotText: 'Surprise me' }).waitFor();

  await site.killServer(page);
  await restore(dataDir, backup);
  await site.server.start();
  await button(page, 'Surprise me').waitFor();
  await says(page, /restored from a backup/);
  await followSuggestions(page, (taken) => taken === 1);
  await inMenu(page, async () => {
    await button(page, 'Call the last round').click();
    await button(page, /^Yes/).press('Enter');
  });
  await button(page, /^Travel/).click();
  await followSuggestions(page);
  await button(page, 'Verify the dice').click();
  await says(page, /follow from the game’s 2 seals\. At move \d+ the game was restored/);
  await says(page, 'This browser saw both the first seal and the last');
});
