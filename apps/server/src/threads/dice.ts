// The dice that are rolled in threads. They follow from the table's secrets, on streams that the game never uses.
import { committedDice, type LoggedRoll, type SeatId } from '@monster-trainer/engine/core';
import { type AskedRoll, type PostDice, postStream } from '@monster-trainer/protocol/table';
import type { Table } from '../table/table.ts';
import { readersFor } from './access.ts';
import type { ThreadRows } from './rows.ts';

/** `made` is how many rolls the thread has had. */
export function rollIn(
  { secret, salts, move, epoch }: Table,
  thread: string,
  made: number,
  asked: AskedRoll[],
): PostDice {
  const stream = postStream(thread);
  const dice = committedDice({ secret, salts }, { [stream]: made });
  const rolls = asked.map(({ count, sides, plus }, at) => ({
    stream,
    index: made + at,
    sides,
    faces: dice.roll(stream, count, sides),
    plus,
  }));
  return { move, epoch, rolls };
}

/** For a replay: by the move that they came after, the rolls that a viewer may read whose secret has been revealed. */
export async function revealedPostRolls(
  rows: ThreadRows,
  table: Table,
  viewer: SeatId | null,
): Promise<Map<number, LoggedRoll[]>> {
  const byMove = new Map<number, LoggedRoll[]>();
  for (const { move, epoch, rolls } of await rows.diceFor(readersFor({ person: null, viewer }))) {
    if (table.phase !== 'over' && epoch >= table.epoch) continue;
    const after = byMove.get(move) ?? [];
    after.push(...rolls.map(({ plus: _, ...roll }) => roll));
    byMove.set(move, after);
  }
  return byMove;
}
