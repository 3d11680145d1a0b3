import { find, monster, scene } from '@monster-trainer/engine/trainer/testing';
import { expect, test } from 'vitest';
import { BATTLE_ACTIONS } from './battle.ts';

function effectOf(special, found, rulings = {}) {
  const { game } = scene({ ann: { team: [monster({ special })] } }).meet(found);
  const deciding = { game: { ...game, rulings: { ...game.rulings, ...rulings } }, seat: 'ann', nameOf: String };
  return BATTLE_ACTIONS.specialAttack.button({ type: 'specialAttack' }, deciding).effect;
}

test('Provoking says what it stops the foe doing, by the rulings of its own game', () => {
  expect(effectOf('provoking', find())).toMatch(/stops trying to Escape$/);
  expect(effectOf('provoking', find({}, {}))).toMatch(/will only Attack$/);
  expect(effectOf('provoking', find({}, {}), { rivalsEnrage: 0 })).toMatch(/on average$/);
  expect(effectOf('stunning', find({}, {}))).toMatch(/on average$/);
});
