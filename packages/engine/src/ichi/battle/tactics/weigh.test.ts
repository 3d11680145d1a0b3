import { expect, test } from 'vitest';
import { does } from '../../content/effects.ts';
import { type Setting, skirmish, use, withContent } from '../testing/skirmish.ts';
import { oppositionAction } from './opposition.ts';
import { bestOfAll, weighActions } from './weigh.ts';

function arenaOf(setting: Setting) {
  const { game, state } = skirmish({ intent: null, ...setting });
  return { almanac: game.almanac, rulings: game.rulings, battle: state };
}

const planFor = (setting: Setting, sparing = false) =>
  bestOfAll(weighActions(arenaOf(setting), 'home', { thinks: true, clashes: true, sparing })).action;

test('it picks the move that suits the foe, with all the dice that it may', () => {
  const mine = { moves: ['ember', 'splash'], stats: { fd: 6 } };
  expect(planFor({ mine, theirs: { species: 'sprout' } })).toMatchObject({ move: 'ember', dice: 3 });
  expect(planFor({ mine, theirs: { species: 'cinder' } })).toMatchObject({ move: 'splash', dice: 3 });
});

test('it finishes a foe with a Strike, which is sure, and keeps its dice for the next', () => {
  expect(planFor({ mine: { stamina: 3 }, theirs: [{ hp: 1 }, {}] })).toMatchObject({ type: 'strike', dice: 1 });
});

test('it sets a Clash that it expects to win, and otherwise evades', () => {
  expect(planFor({ first: 'away', intent: use('tackle', 1) }).guard).toBe('clash');
  expect(planFor({ first: 'away', intent: use('tackle', 3), mine: { stats: { stamina: 1 } } }).guard).toBe('evade');
});

test('it raises its attack for a long fight, and not for a short one', () => {
  const campaign = withContent({ trick: { power: -1, effects: [does.raise('attack', 3)] } });
  const mine = { moves: ['tackle', 'trick'], stats: { hd: 9 } };
  expect(planFor({ campaign, mine, theirs: { stats: { hd: 9 } } })).toMatchObject({ move: 'trick' });
  expect(planFor({ campaign, mine, theirs: { hp: 9 } })).toMatchObject({ move: 'tackle' });
});

test('it goes first to faint a faster foe that would faint it', () => {
  const campaign = withContent({ trick: { power: -1, effects: [does.first] } });
  const mine = { moves: ['tackle', 'trick'], hp: 2 };
  expect(planFor({ campaign, first: 'away', mine, theirs: { hp: 4 }, intent: use('ember', 2) })).toMatchObject({
    move: 'trick',
  });
});

test('sparing a foe, it pulls its Strike', () => {
  expect(planFor({ theirs: { hp: 2 } }, true)).toMatchObject({ pull: true });
});

test('a wild legamon always evades, where a trainer’s would Clash', () => {
  const guardOf = (kind: 'angry' | 'trainer') =>
    oppositionAction(arenaOf({ kind, mine: { stamina: 1 }, theirs: { stats: { stamina: 6 } } }), 'away').guard;
  expect([guardOf('angry'), guardOf('trainer')]).toEqual(['evade', 'clash']);
});
