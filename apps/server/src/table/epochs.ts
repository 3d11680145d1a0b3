// A table's dice secrets. Every table has a whole chain, so that its seal stands whichever game the host settles on.
import { commitmentOf, EPOCHS, HIDDEN_STREAM, secretOf } from '@monster-trainer/engine/core';
import type { Revealed } from '@monster-trainer/protocol';
import type { Rules, Table } from './table.ts';

export interface Keys {
  /** The last secret of the chain, from which all the others follow. */
  root: string;
  /** The epoch in which the next move rolls, and its secret. */
  epoch: number;
  secret: string;
  /** How many rolls each dice stream has made, in all epochs together. */
  counters: Record<string, number>;
}

const secretFrom = (root: string, epoch: number): string => secretOf(epoch, { epoch: EPOCHS, secret: root });

export const firstEpoch = (root: string): Keys => ({ root, epoch: 1, secret: secretFrom(root, 1), counters: {} });

/** Call it once a move has made all its rolls. What has been revealed is never rolled on again. */
export function turnEpoch(table: Table, rules: Rules): void {
  const epoch = Math.min(EPOCHS, (table.state && rules.epoch?.(table.state)) ?? 1);
  if (epoch > table.epoch) Object.assign(table, { epoch, secret: secretFrom(table.root, epoch) });
}

export const revealedOf = ({ epoch, secret }: Keys): Revealed | null =>
  epoch > 1 ? { epoch: epoch - 1, secret: commitmentOf(secret) } : null;

/** A game of one epoch and no hidden world needs only the secret that the seal is the hash of. */
export const finalSecret = (keys: Keys, rules: Rules): string =>
  rules.epoch || HIDDEN_STREAM in keys.counters ? keys.root : keys.secret;
