// Storing a long campaign quickly: bots play every seat through the table reducer, with no room or socket.
import { suggest } from '@monster-trainer/bots/ichi';
import { seededRandom } from '@monster-trainer/engine/core';
import { type Campaign, DEFAULT_OPTIONS, MONTHS_A_YEAR } from '@monster-trainer/engine/ichi';
import { ichiPlains } from '@monster-trainer/engine/ichi/host';
import { personOf } from '../../../../server/src/secrets.ts';
import type { Services } from '../../../../server/src/services.ts';
import { SNAPSHOT_EVERY } from '../../../../server/src/store/records.ts';
import type { Table } from '../../../../server/src/table/table.ts';
import { TableRecorder } from '../../table-recorder.ts';

/**
 * `tokens` are the players', and the first hosts. It stops halfway between two snapshots, so that waking any such
 * campaign replays the same number of moves. `stored` is called now and then, when all so far is stored and packed.
 */
export async function storeCampaign(
  { store }: Services,
  tokens: string[],
  years: number,
  stored?: (table: Table) => Promise<void>,
): Promise<Table> {
  const options = { ...DEFAULT_OPTIONS, deadlineMinutes: null };
  const recorder = new TableRecorder(ichiPlains.id, options, tokens.map(personOf));
  const random = seededRandom(1);
  for (;;) {
    const { table, commits } = recorder;
    const state = table.state as Campaign;
    const [seat] = ichiPlains.waitingOn(state);
    const idle = ichiPlains.delegated(state).length === 0;
    if (state.month > years * MONTHS_A_YEAR && idle && table.move % SNAPSHOT_EVERY === SNAPSHOT_EVERY / 2) break;
    if (seat) recorder.play(seat, suggest(ichiPlains.view(state, seat), 'normal', random));
    else recorder.make({ by: table.host, command: { type: 'order', order: { type: 'carryOn' } } });
    if (commits.length < SNAPSHOT_EVERY) continue;
    await store.commit(commits.splice(0));
    await store.packer.idle();
    await stored?.(recorder.table);
  }
  await store.commit(recorder.commits);
  await store.packer.idle();
  return recorder.table;
}
