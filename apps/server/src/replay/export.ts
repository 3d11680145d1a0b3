// A stored game as a replay. It is made of spectators' views, so it can hold nothing that a spectator may not see.
import { setImmediate } from 'node:timers/promises';
import type { Shapes } from '@monster-trainer/engine/core';
import { patched, REPLAY_FORMAT, REPLAY_KIND, type Replay, type ReplayMove } from '@monster-trainer/protocol';
import jsonpatch from 'fast-json-patch';
import { HttpRefusal } from '../http/refusal.ts';
import { heardOf } from '../rooms/gathering.ts';
import type { Services } from '../services.ts';
import { DamagedGame } from '../store/store.ts';
import { type Table, viewOf } from '../table/table.ts';

export async function exportReplay({ store, catalogue }: Services, code: string): Promise<Replay<Shapes>> {
  const moves: ReplayMove<Shapes>[] = [];
  let table: Table | undefined;
  let view: object = {};
  for await (const page of store.history(code)) {
    try {
      for (const move of page) {
        table = patched<Table>(table ?? {}, move.change);
        const rules = catalogue.get(table.ruleset)?.ruleset;
        if (!rules || table.move !== moves.length) throw new Error(`Move ${moves.length} is missing`);
        const before = view;
        view = viewOf(table, rules);
        const { notices, events } = heardOf(move, null);
        moves.push({ at: move.at, notices, events, rolls: move.rolls, change: jsonpatch.compare(before, view) });
      }
    } catch (cause) {
      throw new DamagedGame(`The moves of game ${code} are damaged`, { cause });
    }
    // Games in play get their turn between pages.
    await setImmediate();
  }
  if (!table) throw new HttpRefusal('noSuchGame');
  // Raw rolls have no audience, and may decide hidden things.
  const shown = table.phase === 'over' ? moves : moves.map((move) => ({ ...move, rolls: [] }));
  return { kind: REPLAY_KIND, format: REPLAY_FORMAT, moves: shown };
}
