import { find, monster, scene } from '@monster-trainer/engine/testing';
import { expect, test } from 'vitest';
import { wordAction } from './battle.ts';

function effectOf(special, found, rulings = {}) {
  const { game } = scene({ ann: { team: [monster({ special })] } }).meet(found);
  return wordAction({ ...game.rulings, ...rulings }, game.battles.ann, 'specialAttack').effect;
}

test('Provoking says what it stops the foe doing, by the rulings of its own game', () => {
  expect(effectOf('provoking', find())).toMatch(/stops trying to Escape$/);
  expect(effectOf('provoking', find({}, {}))).toMatch(/will only Attack$/);
  expect(effectOf('provoking', find({}, {}), { rivalsEnrage: 0 })).toMatch(/on average$/);
  expect(effectOf('stunning', find({}, {}))).toMatch(/on average$/);
});
