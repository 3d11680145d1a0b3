// A table's dice secrets. Every table has a whole chain, so that its seal stands whichever game the host settles on.
import { commitmentOf, EPOCHS, isHiddenStream, secretOf } from '@monster-trainer/engine/core';
import { type FormerSeal, type Revealed, sealOf } from '@monster-trainer/protocol/table';
import type { Rules, Table } from './table.ts';

export interface DiceSecrets {
  /** The last secret of the chain, from which all the others follow. */
  root: string;
  /** The epoch in which the next move rolls, and its secret. */
  epoch: number;
  secret: string;
  /** How many rolls each dice stream has made, in all epochs together. */
  counters: Record<string, number>;
  /** The chains that restores have ended, oldest first, each with the epoch that it had reached. */
  formerChains?: { commitment: string; until: number; root: string; epoch: number }[];
}

const secretFrom = (root: string, epoch: number): string => secretOf(epoch, { epoch: EPOCHS, secret: root });

export const firstEpoch = (root: string): DiceSecrets => ({
  root,
  epoch: 1,
  secret: secretFrom(root, 1),
  counters: {},
});

/** Call it once a move has made all its rolls. What has been revealed is never rolled on again. */
export function turnEpoch(table: Table, rules: Rules): void {
  const epoch = Math.min(EPOCHS, (table.state && rules.epoch?.(table.state)) ?? 1);
  if (epoch > table.epoch) Object.assign(table, { epoch, secret: secretFrom(table.root, epoch) });
}

/** A replay makes a view for every move, and need not hash for each. */
let lastHashed = { secret: '', hash: '' };

export function revealedOf({ epoch, secret }: DiceSecrets): Revealed | null {
  if (epoch <= 1) return null;
  if (lastHashed.secret !== secret) lastHashed = { secret, hash: commitmentOf(secret) };
  return { epoch: epoch - 1, secret: lastHashed.hash };
}

/** A game of one epoch and no hidden world needs only the secret that the seal is the hash of. */
const needsRoot = (keys: DiceSecrets, rules: Rules): boolean =>
  !!rules.epoch || Object.keys(keys.counters).some(isHiddenStream);

export const finalSecret = (keys: DiceSecrets, rules: Rules): string =>
  needsRoot(keys, rules) ? keys.root : keys.secret;

/**
 * The table after the move that restores it. Whoever saw the old secrets in the moves that were lost cannot predict a
 * roll.
 */
export function resealed(table: Table, root: string): Table {
  const { commitment, epoch, formerChains = [] } = table;
  const former = { commitment, until: table.move + 1, root: table.root, epoch };
  return {
    ...table,
    move: former.until,
    root,
    secret: secretFrom(root, epoch),
    commitment: sealOf(secretFrom(root, 1), former),
    formerChains: [...formerChains, former],
  };
}

const NO_SEALS: FormerSeal[] = [];
/** A view is made for every move, and a secret can take a hundred hashes. */
const shownSeals = new WeakMap<object, { stage: number; seals: FormerSeal[] }>();

/** A former secret keys rolls that are still private, so it is shown no sooner than it would have been. */
export function formerSealsOf(table: Table, rules: Rules): FormerSeal[] {
  const chains = table.formerChains;
  if (!chains) return NO_SEALS;
  const over = table.phase === 'over';
  const stage = over ? 0 : table.epoch;
  const known = shownSeals.get(chains);
  if (known?.stage === stage) return known.seals;
  const seals = chains.map(({ commitment, until, root, epoch: reached }) => {
    const epoch = over ? (needsRoot(table, rules) ? EPOCHS : 1) : Math.min(reached, table.epoch - 1);
    return { commitment, until, revealed: epoch > 0 ? { epoch, secret: secretFrom(root, epoch) } : null };
  });
  shownSeals.set(chains, { stage, seals });
  return seals;
}
