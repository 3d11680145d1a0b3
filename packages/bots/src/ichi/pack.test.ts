import { readFileSync } from 'node:fs';
import { seededDice } from '@monster-trainer/engine/core';
import { DEFAULT_OPTIONS } from '@monster-trainer/engine/ichi';
import { ichiPlains, readPack } from '@monster-trainer/engine/ichi/host';
import { expect, test } from 'vitest';
import { suggest } from './suggest.ts';

const { pack } = readPack(readFileSync(new URL('../../../../docs/examples/sinkhole.yaml', import.meta.url)));

test('bots play two seasons with a pack of every kind of creation, and none of their commands is refused', () => {
  const world = { dice: seededDice(3), now: 0 };
  let { state } = ichiPlains.setup(
    { ...DEFAULT_OPTIONS, deadlineMinutes: null },
    ['s1', 's2', 's3', 's4'],
    world,
    pack,
  );
  const told = [];
  while (state.month <= 6) {
    const [seat] = ichiPlains.waitingOn(state);
    const applied = ichiPlains.apply(
      state,
      { by: 'seat', seat, command: suggest(ichiPlains.view(state, seat)) },
      world,
    );
    expect(applied.refusal).toBeUndefined();
    state = applied.state;
    told.push(...applied.events.map(({ event }) => JSON.stringify(event)));
  }
  expect(told.filter((event) => event.includes('placeFound'))).toHaveLength(1);
});
