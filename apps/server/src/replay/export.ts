// A stored game as a replay. It is made of spectators' views, and of the events that its viewer heard.
import { HIDDEN_STREAM, REFEREE, type SeatId, type Shapes } from '@monster-trainer/engine/core';
import { REPLAY_FORMAT, REPLAY_KIND, type Replay, type ReplayMove, type TableView } from '@monster-trainer/protocol';
import jsonpatch, { type Operation } from 'fast-json-patch';
import type { Catalogue } from '../catalogue.ts';
import { HttpRefusal } from '../http/refusal.ts';
import { heardOf } from '../rooms/history.ts';
import type { StoredMove } from '../store/records.ts';
import { DamagedGame } from '../store/saves.ts';
import type { Store } from '../store/store.ts';
import { viewOf } from '../table/table.ts';

export async function exportReplay(
  { store, catalogue }: { store: Store; catalogue: Catalogue },
  code: string,
  viewer: SeatId | null = null,
): Promise<Replay<Shapes>> {
  const steps: { move: StoredMove; epoch: number; change: Operation[] }[] = [];
  let view: TableView<Shapes> | undefined;
  let epoch = 1;
  let refereed = false;
  for await (const { move, table } of store.history(code)) {
    const rules = catalogue.get(table.ruleset)?.ruleset;
    if (!rules) throw new DamagedGame(`Game ${code} is of an unknown ruleset, ${table.ruleset}`);
    const before = view ?? {};
    view = viewOf(table, rules);
    steps.push({ move: { ...move, change: [] }, epoch, change: jsonpatch.compare(before, view) });
    epoch = table.epoch;
    refereed = rules.refereeOrders !== undefined;
  }
  if (!view) throw new HttpRefusal('noSuchGame');
  const over = view.phase === 'over';
  const moves = steps.map(({ move, change, epoch: rolledIn }): ReplayMove<Shapes> => {
    // What a referee would have heard is no secret once the game is over.
    const { notices, events } = heardOf(move, over && refereed ? REFEREE : viewer);
    // Raw rolls have no audience, and may decide hidden things.
    const rolls = move.rolls.filter(({ stream }) => over || (rolledIn < epoch && stream !== HIDDEN_STREAM));
    return { at: move.at, notices, events, rolls, change };
  });
  return { kind: REPLAY_KIND, format: REPLAY_FORMAT, moves };
}
