// Verifying the dice of one post, against the secrets that its table has revealed.
import { committedDice, type Shapes } from '@monster-trainer/engine/core';
import type { TableView } from '../table.ts';
import { type PostDice, postStream } from '../threads.ts';
import { latestSecret, type Sealed, spansOf } from './seals.ts';

/** Null until their epoch has ended. Only a replay shows whether a roll was left out. */
export function verifyPostDice(
  table: Sealed & Pick<TableView<Shapes>, 'salts'>,
  thread: string,
  { move, epoch, rolls }: PostDice,
): boolean | null {
  if ((latestSecret(table)?.epoch ?? 0) < epoch) return null;
  const secret = spansOf(table)?.findLast(({ from }) => from <= move)?.secrets[epoch];
  if (!secret) return false;
  const stream = postStream(thread);
  return rolls.every(({ index, sides, faces }) => {
    const expected = committedDice({ secret, salts: table.salts }, { [stream]: index }).roll(
      stream,
      faces.length,
      sides,
    );
    return expected.every((face, at) => face === faces[at]);
  });
}
