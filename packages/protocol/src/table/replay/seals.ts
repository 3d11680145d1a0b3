// A table's seals. It takes a new one each time that it is restored from a backup, whose secrets may since have been
// shown.
import { commitmentOf, EPOCHS, type Shapes } from '@monster-trainer/engine/core';
import type { Revealed, TableView } from '../table.ts';

export interface FormerSeal {
  commitment: string;
  /** The move that restored the table, and put the next seal in this one's place. */
  until: number;
  /** The latest of its secrets that may be shown. */
  revealed: Revealed | null;
}

export type Sealed = Pick<TableView<Shapes>, 'commitment' | 'secret' | 'revealed'> & { formerSeals?: FormerSeal[] };

/** A later seal covers the one before and the move that ended it, so whoever has seen it can trust both. */
export const sealOf = (firstSecret: string, after?: Pick<FormerSeal, 'commitment' | 'until'>): string =>
  commitmentOf(after ? `${after.commitment}:${after.until}:${firstSecret}` : firstSecret);

/** The seal that the table was made with. */
export const firstSealOf = ({ commitment, formerSeals }: Sealed): string => formerSeals?.[0]?.commitment ?? commitment;

/** A stretch of the game under one seal. */
export interface Span {
  seal: string;
  /** Its first move. */
  from: number;
  /** By epoch, as far as they have been shown. There is no epoch 0. */
  secrets: (string | undefined)[];
}

/** The latest secret that a table shows. One that does not make the seal can only be the root of a chain. */
export function latestSecret({ secret, revealed, commitment, formerSeals }: Sealed): Revealed | null {
  if (!secret) return revealed;
  return { epoch: sealOf(secret, formerSeals?.at(-1)) === commitment ? 1 : EPOCHS, secret };
}

/** Null if a secret that the table shows does not lead to its seal. */
export function spansOf(table: Sealed): Span[] | null {
  const { formerSeals = [] } = table;
  const spans: Span[] = [];
  const seals = [...formerSeals, { commitment: table.commitment, revealed: latestSecret(table) }];
  for (const [at, { commitment: seal, revealed }] of seals.entries()) {
    const before = formerSeals[at - 1];
    const from = before?.until ?? 0;
    if (!revealed || from <= (spans.at(-1)?.from ?? -1)) return null;
    if (!Number.isInteger(revealed.epoch) || revealed.epoch < 1 || revealed.epoch > EPOCHS) return null;
    const secrets: [string, ...string[]] = [revealed.secret];
    while (secrets.length < revealed.epoch) secrets.unshift(commitmentOf(secrets[0]));
    if (sealOf(secrets[0], before) !== seal) return null;
    spans.push({ seal, from, secrets: [undefined, ...secrets] });
  }
  return spans;
}
