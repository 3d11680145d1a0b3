// A stored game as a replay. It is made of spectators' views, so it can hold nothing that a spectator may not see.
import type { Shapes } from '@monster-trainer/engine/core';
import { REPLAY_FORMAT, REPLAY_KIND, type Replay, type ReplayMove, type TableView } from '@monster-trainer/protocol';
import jsonpatch from 'fast-json-patch';
import { HttpRefusal } from '../http/refusal.ts';
import { heardOf } from '../rooms/gathering.ts';
import type { Services } from '../services.ts';
import { DamagedGame } from '../store/saves.ts';
import { viewOf } from '../table/table.ts';

export async function exportReplay(
  { store, catalogue }: Pick<Services, 'store' | 'catalogue'>,
  code: string,
): Promise<Replay<Shapes>> {
  const moves: ReplayMove<Shapes>[] = [];
  let view: TableView<Shapes> | undefined;
  for await (const { move, table } of store.history(code)) {
    const rules = catalogue.get(table.ruleset)?.ruleset;
    if (!rules) throw new DamagedGame(`Game ${code} is of an unknown ruleset, ${table.ruleset}`);
    const before = view ?? {};
    view = viewOf(table, rules);
    const { notices, events } = heardOf(move, null);
    moves.push({ at: move.at, notices, events, rolls: move.rolls, change: jsonpatch.compare(before, view) });
  }
  if (!view) throw new HttpRefusal('noSuchGame');
  // Raw rolls have no audience, and may decide hidden things.
  const shown = view.phase === 'over' ? moves : moves.map((move) => ({ ...move, rolls: [] }));
  return { kind: REPLAY_KIND, format: REPLAY_FORMAT, moves: shown };
}
