// A TestTable whose deal and dice follow from a seed, and whose people play as the Normal bot would.
import { commitmentOf, seededRandom } from '@monster-trainer/engine/core';
import type { Settings } from '@monster-trainer/protocol/table';
import { firstEpoch } from '../src/table/epochs.ts';
import { TestTable } from './table.ts';

interface Terms {
  names?: string[];
  seed?: number;
  options?: object;
  settings?: Partial<Settings>;
  bots?: number;
}

export function seededTable(
  ruleset: string,
  { names = ['Ada', 'Bo'], seed = 1, options, settings, bots = 0 }: Terms = {},
) {
  const t = new TestTable(names, settings, ruleset);
  const keys = firstEpoch(commitmentOf(`seed ${seed}`));
  t.table = { ...t.table, ...keys, commitment: commitmentOf(keys.secret) };
  t.ask('Ada', { type: 'setOptions', options: { ...t.game.defaults, ...options } });
  for (let bot = 0; bot < bots; bot++) t.ask('Ada', { type: 'addBot' });
  t.start();
  const random = seededRandom(seed);
  const rules = t.game.ruleset;
  const stateNow = () => t.table.state ?? {};
  const seatOf = (name: string) => `s${names.indexOf(name) + 1}`;
  const view = (name: string) => rules.view(stateNow(), seatOf(name));
  return Object.assign(t, {
    random,
    view,
    /** The people who owe a decision. */
    owing: () => names.filter((name) => rules.waitingOn(stateNow()).includes(seatOf(name))),
    suggestion: (name: string) => t.game.bots.normal.decide(view(name), random),
    undo: (name: string) => t.ask(name, { type: 'undo', decision: t.seat(name)?.decision ?? 0 }),
    steps: (name: string) => t.table.undo?.[seatOf(name)]?.length ?? 0,
  });
}
