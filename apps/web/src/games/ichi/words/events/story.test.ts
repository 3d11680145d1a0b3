import { feuding } from '@monster-trainer/engine/ichi/testing';
import { expect, test } from 'vitest';
import { wordEvent } from '../events.ts';
import { playersNamed } from '../specimens.fixture.ts';

test('sway from a race is the trainer’s own, to put behind a side', () => {
  const context = { open: feuding({ ann: {} }).playerView().open, players: playersNamed({ ann: 'Ann' }) };
  const told = (side) => wordEvent({ type: 'swayed', seat: 'ann', side, amount: 2, cause: 'race' }, context);
  expect(told('baron')).toMatch(/made a name by outdoing the archaeologists, and put that name behind Horn: 2 sway/);
  expect(told(null)).toMatch(/archaeologists, which is worth 2 sway/);
});
