// Storing a long campaign quickly: bots play every seat through the table reducer, with no room or socket.

import { suggest } from '@monster-trainer/bots/ichi';
import { seededRandom } from '@monster-trainer/engine/core';
import { type Campaign, DEFAULT_OPTIONS, MONTHS_A_YEAR } from '@monster-trainer/engine/ichi';
import { ichiPlains } from '@monster-trainer/engine/ichi/host';
import { fresh, personOf } from '../../server/src/secrets.ts';
import type { Services } from '../../server/src/services.ts';
import { type Commit, commitOf, creationOf, SNAPSHOT_EVERY } from '../../server/src/store/records.ts';
import type { TableAct } from '../../server/src/table/commands.ts';
import { reduce } from '../../server/src/table/reduce.ts';
import { DEFAULT_SETTINGS, newTable, type Rules, type Table } from '../../server/src/table/table.ts';
import { UNATTENDED } from './unattended.ts';

/** `tokens` are the players', and the first hosts. It stops halfway between two snapshots, so that waking folds the same number of moves. */
export async function storeCampaign({ store, registry }: Services, tokens: string[], years: number): Promise<Table> {
  const rules = registry.get(ichiPlains.id)?.ruleset as Rules;
  const people = tokens.map(personOf);
  const [host = ''] = people;
  const options = { ...DEFAULT_OPTIONS, deadlineMinutes: null };
  const random = seededRandom(1);
  let table = newTable(fresh(), { ruleset: rules.id, host, options, settings: DEFAULT_SETTINGS });
  const commits: Commit[] = [creationOf(table, Date.now(), rules)];

  function make(act: TableAct): void {
    const now = Date.now();
    const result = reduce(table, act, { rules, registry, now, fresh, ...UNATTENDED });
    if (!result.ok) throw new Error(`${JSON.stringify(act.command)} was refused: ${result.refusal.code}`);
    commits.push(commitOf(table, result, { act, request: `${table.move}`, at: now }, rules));
    table = result.table;
  }

  for (const [at, by] of people.entries()) make({ by, command: { type: 'sit', name: `Trainer ${at}`, salt: by } });
  make({ by: host, command: { type: 'start' } });
  for (;;) {
    const state = table.state as Campaign;
    const [seat = ''] = ichiPlains.waitingOn(state);
    const idle = ichiPlains.delegated(state).length === 0;
    if (state.month > years * MONTHS_A_YEAR && idle && table.move % SNAPSHOT_EVERY === SNAPSHOT_EVERY / 2) break;
    const { person, decision = 0 } = table.seats[seat] ?? {};
    if (!person) make({ by: host, command: { type: 'order', order: { type: 'carryOn' } } });
    else {
      const command = suggest(ichiPlains.view(state, seat), 'normal', random);
      make({ by: person, command: { type: 'play', decision, command } });
    }
    if (commits.length >= SNAPSHOT_EVERY) await store.commit(commits.splice(0));
  }
  await store.commit(commits);
  return table;
}
