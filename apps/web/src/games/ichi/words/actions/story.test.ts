import { feuding } from '@monster-trainer/engine/ichi/testing';
import { expect, test } from 'vitest';
import { wordCommand } from './index.ts';

test.each([
  ['favours', 500, ['+1 sway']],
  ['favours', 250, []],
  ['relics', 500, []],
])('in a feud of %s, a gift of %ic promises the sway that it earns', (deeds, amount, promised) => {
  const game = feuding({ ann: {} }, { deeds });
  const gift = { type: 'give', work: 'waystation:lane', amount };
  expect(wordCommand(gift, game.playerView()).gains).toEqual(promised);
  expect(
    game
      .play('ann', gift)
      .allTold('swayed')
      .map((event) => `+${event.amount} sway`),
  ).toEqual(promised);
});
