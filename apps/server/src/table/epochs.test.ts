import { commitmentOf, committedDice, EPOCHS, HIDDEN_STREAM } from '@monster-trainer/engine/core';
import { expect, test } from 'vitest';
import { finalSecret, firstEpoch, revealedOf, turnEpoch } from './epochs.ts';

const ROOT = 'ab'.repeat(32);

function keysIn(...years) {
  const table = { ...firstEpoch(ROOT), state: {} };
  for (const year of years) turnEpoch(table, { epoch: () => year });
  return table;
}

test("each epoch's secret is the hash of the next one's, and is revealed when the next begins", () => {
  expect(revealedOf(keysIn(1))).toBe(null);
  for (const year of [1, 2, EPOCHS - 1]) {
    expect(keysIn(year).secret).toBe(commitmentOf(keysIn(year + 1).secret));
    expect(revealedOf(keysIn(year + 1))).toEqual({ epoch: year, secret: keysIn(year).secret });
  }
});

test('past the end of the chain the last epoch goes on, and its secret waits for the end of the game', () => {
  expect(keysIn(EPOCHS + 50)).toMatchObject({ epoch: EPOCHS, secret: ROOT });
  expect(revealedOf(keysIn(EPOCHS + 50))).toEqual({ epoch: EPOCHS - 1, secret: commitmentOf(ROOT) });
});

test('an epoch that has been revealed never comes back', () => {
  expect(keysIn(3, 2)).toEqual(keysIn(3));
});

test('the hidden stream rolls alike in every epoch, and cannot be worked out from any of their secrets', () => {
  const roll = (keys, stream) => committedDice({ ...keys, salts: [] }).roll(stream, 20, 6);
  expect(roll(keysIn(1), HIDDEN_STREAM)).toEqual(roll(keysIn(2), HIDDEN_STREAM));
  expect(roll(keysIn(1), 's1')).not.toEqual(roll(keysIn(2), 's1'));
  expect(roll({ secret: keysIn(1).secret }, HIDDEN_STREAM)).not.toEqual(roll(keysIn(1), HIDDEN_STREAM));
});

test('a game ends by revealing the root only if it has epochs or a hidden stream', () => {
  const keys = keysIn();
  const hidden = { ...keys, counters: { [HIDDEN_STREAM]: 1 } };
  expect([finalSecret(keys, {}), finalSecret(keys, { epoch: () => 1 }), finalSecret(hidden, {})]).toEqual([
    keys.secret,
    ROOT,
    ROOT,
  ]);
});
