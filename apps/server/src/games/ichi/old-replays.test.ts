// Replays of campaigns, as earlier code served them for download.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { rollsIn } from '@monster-trainer/engine/ichi';
import { ichiRoom } from '@monster-trainer/protocol/ichi';
import { openReplay, verifyDice } from '@monster-trainer/protocol/table';
import { expect, test } from 'vitest';
import { FIXTURES, fixtureFile, fixtureIds, gamesIn } from '../../../testing/fixture.ts';

/** The campaign of the fixture of format 2, played on for a month and ended by the release that stored it. */
const FIRST = readFileSync(join(FIXTURES, 'replays', 'ichi-plains-version-1.json'), 'utf8');

test('a replay from before games had versions opens whole, and its dice verify', () => {
  const { table } = gamesIn(2).campaign;
  const frames = openReplay(FIRST, ichiRoom);
  expect(frames[table.move].table).toMatchObject(table);
  expect(frames.at(-1).table).toMatchObject({ phase: 'over', game: { month: 11 } });
  expect(verifyDice(frames, { rollsIn }, table.commitment)).toEqual({ is: 'fair', rolls: 667, dice: 701 });
});

test('a campaign from before the weather changed checks is shown with no such changes', () => {
  const replay = JSON.parse(FIRST);
  const deal = replay.moves.flatMap(({ change }) => change).find(({ path, value }) => path === '/game' && value);
  delete deal.value.rulings.weatherChecks;
  expect(openReplay(JSON.stringify(replay), ichiRoom).at(-1).table.game.rulings.weatherChecks).toEqual({});
});

test.each(fixtureIds().filter((id) => existsSync(fixtureFile(id, 'campaign-replay.json'))))(
  'the replay in the fixture of format %s opens whole, and its first year verifies',
  (id) => {
    const { table } = gamesIn(id).campaign;
    const frames = openReplay(readFileSync(fixtureFile(id, 'campaign-replay.json'), 'utf8'), ichiRoom);
    expect(frames.at(-1).table).toMatchObject(table);
    expect(verifyDice(frames, { rollsIn }, table.commitment)).toMatchObject({ is: 'fair', through: 1 });
  },
);
