// A replay is the same whether its changes of view were stored, kept from an earlier replay, or worked out afresh.
import { suggest } from '@monster-trainer/bots/ichi';
import { MONTHS_A_YEAR } from '@monster-trainer/engine/ichi';
import { patched } from '@monster-trainer/protocol/table';
import { sql } from 'kysely';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { insist, playUntil, skipTo } from '../../testing/campaign.ts';
import { eventually } from '../../testing/eventually.ts';
import { playOn, TestSite } from '../../testing/site.ts';
import { Formats } from '../store/format.ts';
import { resealGames } from '../store/reseal.ts';
import { Store } from '../store/store.ts';
import { TABLE_UPGRADES } from '../store/table-upgrades.ts';
import { viewOf } from '../table/table.ts';
import { exportReplay, replayText } from './export.ts';
import { KEPT_BYTES } from './view-changes.ts';

const LIMITS = { ...KEPT_BYTES };

let site: TestSite;
beforeEach(async () => {
  site = await new TestSite({ LOG_LEVEL: 'silent' }).start();
});
afterEach(async () => {
  vi.restoreAllMocks();
  Object.assign(KEPT_BYTES, LIMITS);
  await site.close();
});

const replayOf = (code, viewer?) => exportReplay(site.running, code, viewer);
/** From a store that has kept nothing. */
function afresh(code, viewer?) {
  const { store, registry } = site.running;
  return exportReplay({ store: new Store(store.db, store.formats), registry }, code, viewer);
}
const query = (text) => sql.raw(text).execute(site.running.store.db);
const rules = () => site.running.registry.get('ichi-plains').ruleset;

/** Its moves fill several pages and blocks. */
async function longGame() {
  const [ada] = await site.game(['Ada']);
  while (ada.snapshot.table.move < 320) await insist(ada, { type: 'pause', on: !ada.snapshot.table.paused });
  await site.running.store.packer.idle();
  return ada.code;
}

/** Each move, with the view that it leads to in place of its change. */
function framesOf({ moves }) {
  let view = {};
  return moves.map(({ change, ...move }) => {
    view = patched(view, change);
    return { ...move, view };
  });
}

test('a campaign’s stored changes of view give the replay that its tables do', async () => {
  let [ada, bo] = await site.campaign(['Ada', 'Bo']);
  const { code } = ada;
  const view = vi.spyOn(rules(), 'view');
  async function expectBothWaysAlike() {
    const { store, registry } = site.running;
    const views = [];
    for await (const { table } of store.history(code)) views.push({ ...viewOf(table, rules()), rematch: null });
    // To a later format, nothing that is stored is in the latest shape.
    const later = { store: new Store(store.db, new Formats(registry, [...TABLE_UPGRADES, {}])), registry };
    for (const viewer of ['s1', null]) {
      const frames = framesOf(await replayOf(code, viewer));
      expect(frames).toEqual(framesOf(await exportReplay(later, code, viewer)));
      expect(frames.map((frame) => frame.view)).toEqual(views);
    }
  }

  for (const player of [ada, bo]) await player.play(suggest(player.snapshot.view));
  await ada.play({ type: 'buy', thing: 'kebble', count: 2 });
  expect(await ada.undo()).toMatchObject({ ok: true });
  await playUntil(ada, ({ waiting }) => !waiting.includes('s1'));
  await insist(bo, { type: 'resign' });
  await skipTo(ada, MONTHS_A_YEAR + 1);
  await expectBothWaysAlike();
  view.mockClear();
  expect((await afresh(code, 's1')).moves.flatMap(({ rolls }) => rolls)).not.toEqual([]);
  // That of the move which starts the game.
  expect(view).toHaveBeenCalledOnce();

  for (const player of [ada, bo]) player.leave();
  await eventually(() => expect(site.running.rooms.isAwake(code)).toBe(false));
  await site.running.store.db.transaction().execute((db) => resealGames(db, site.running.store.formats));
  ada = await site.connectCampaign(code, ada.token);
  await skipTo(ada, 2 * MONTHS_A_YEAR + 1);
  await expectBothWaysAlike();
  await insist(ada, { type: 'order', order: { type: 'endCampaign' } });
  await insist(ada, { type: 'rematch' });
  await expectBothWaysAlike();
});

test('views that were not stored are worked out once, for all readers', async () => {
  const [ada] = await site.game(['Ada']);
  await playOn(ada, 3);
  await insist(ada, { type: 'pause', on: true });
  const first = await replayOf(ada.code);
  await insist(ada, { type: 'setFace', face: 1 });
  const view = vi.spyOn(site.running.registry.get('monster-trainer').ruleset, 'view');
  const later = await replayOf(ada.code, 's1');
  expect([later.moves.length, view.mock.calls.length]).toEqual([first.moves.length + 1, 1]);
  expect(later).toEqual(await afresh(ada.code, 's1'));
});

test('readers at once get the same replay, also of a game too long to keep', async () => {
  const code = await longGame();
  const expected = await afresh(code);
  KEPT_BYTES.changes = JSON.stringify(expected.moves.slice(0, 150).map(({ change }) => change)).length;
  expect(await Promise.all([replayOf(code), replayOf(code), replayOf(code)])).toEqual(Array(3).fill(expected));
  expect(await replayOf(code)).toEqual(expected);
});

test('moves that the database has lost, and that were made otherwise, are not shown from memory', async () => {
  const [ada] = await site.lobby(['Ada']);
  const { code } = ada;
  for (const table of ['games', 'moves']) await query(`CREATE TABLE earlier_${table} AS SELECT * FROM ${table}`);
  await insist(ada, { type: 'restyle', name: 'Eve', counter: 'sun' });
  expect(JSON.stringify(await replayOf(code))).toContain('Eve');
  ada.leave();
  await eventually(() => expect(site.running.rooms.isAwake(code)).toBe(false));
  for (const table of ['games', 'moves']) {
    await query(`DELETE FROM ${table}`);
    await query(`INSERT INTO ${table} SELECT * FROM earlier_${table}`);
  }
  await insist(await site.connect(code, ada.token), { type: 'restyle', name: 'Ida', counter: 'sun' });
  expect(await replayOf(code)).toEqual(await afresh(code));
});

test('damage far into a game is refused before the first piece, though its replay was made before', async () => {
  const code = await longGame();
  await replayOf(code);
  const firstPiece = () => replayText(site.running, code, null).next();
  await query('UPDATE blocks SET checksum = checksum + 1 WHERE first = 100');
  await expect(firstPiece()).rejects.toThrow('Move 100 is missing or has changed');
  await query('DELETE FROM blocks WHERE first = 100');
  await expect(firstPiece()).rejects.toThrow('Move 100 is missing or has changed');
  expect((await site.call(`games/${code}/replay`)).body.error.code).toBe('damaged');
});
