import type { Sealed } from '@monster-trainer/protocol/table';

/** Follows a sentence about the table's first seal. */
export function NewSeal({ table: { commitment, formerSeals } }: { table: Sealed }) {
  const until = formerSeals?.at(-1)?.until;
  if (until === undefined) return null;
  return (
    <>
      <br />
      At move {until} this game was restored from a backup, and its dice took a new seal:{' '}
      <span class="hash">{commitment}</span>
    </>
  );
}
