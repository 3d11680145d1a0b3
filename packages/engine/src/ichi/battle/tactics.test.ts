import { expect, test } from 'vitest';
import { bestPlan } from './tactics.ts';
import { type Setting, skirmish } from './testing/skirmish.ts';

function planFor(setting: Setting, sparing = false) {
  const { game, state } = skirmish(setting);
  return bestPlan({ almanac: game.almanac, rulings: game.rulings, battle: state }, 'home', sparing).action;
}

test('it picks the move that suits the foe, with all the dice that it may', () => {
  const mine = { moves: ['ember', 'splash'], stats: { fd: 6 } };
  expect(planFor({ mine, theirs: { species: 'sprout' } })).toMatchObject({ move: 'ember', dice: 3 });
  expect(planFor({ mine, theirs: { species: 'cinder' } })).toMatchObject({ move: 'splash', dice: 3 });
});

test('it spends one die where one is enough', () => {
  expect(planFor({ theirs: { hp: 1 } })).toMatchObject({ dice: 1 });
});

test('it does not throw one die at a Clash of three', () => {
  const setting: Setting = { guard: 'clash', mine: { stamina: 1, focus: 0 }, theirs: { stats: { stamina: 9 } } };
  expect(planFor(setting).type).toBe('breather');
});

test('it sets a Clash that it expects to win, and otherwise evades', () => {
  expect(planFor({ theirs: { stamina: 0, focus: 0 } }).guard).toBe('clash');
  expect(planFor({ mine: { stamina: 1, focus: 0 }, theirs: { stats: { stamina: 9, hd: 9 } } }).guard).toBe('evade');
});

test('it poisons a foe that will last, and only once', () => {
  const mine = { moves: ['sting'], stamina: 1, stats: { stamina: 1 } };
  expect(planFor({ mine, theirs: { stats: { hd: 9 } } })).toMatchObject({ move: 'sting' });
  expect(planFor({ mine, theirs: { stats: { hd: 9 }, statuses: ['poison'] } }).type).not.toBe('useMove');
});

test('sparing a foe, it pulls its Strike and never Clashes', () => {
  expect(planFor({ theirs: { hp: 2, stamina: 0, focus: 0 }, mine: { focus: 2 } }, true)).toMatchObject({
    pull: true,
    guard: 'evade',
  });
});

test('a wild legamon always evades, where a trainer’s would Clash', () => {
  const guardOf = (kind: 'angry' | 'trainer') => {
    const { game, state } = skirmish({ kind, mine: { stamina: 0, focus: 0 }, theirs: { stats: { stamina: 6 } } });
    return bestPlan({ almanac: game.almanac, rulings: game.rulings, battle: state }, 'away').action.guard;
  };
  expect([guardOf('angry'), guardOf('trainer')]).toEqual(['evade', 'clash']);
});
