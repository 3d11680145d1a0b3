import { frontier, legamon, MILLBROOK, OLD_WELL, SMALL_LORE, SMALL_WILDS } from '@monster-trainer/engine/ichi/testing';
import { expect, test } from 'vitest';
import { suggestOnTrail } from './index.ts';

const KIT = { kebble: 6, tent: 1, matches: 6 };
const knows = { routes: { pass: { ...SMALL_WILDS.surveys.pass, researched: false, travelled: true } } };
const PASS = { type: 'travel', route: 'pass' };

const suggest = (game, cautious = false) => suggestOnTrail(game.playerView(), { cautious });

function out(happening, ann = {}, command = PASS, changes = {}) {
  const day = { [happening]: 1 };
  const rulings = { happenings: { trail: day, ruin: day, dark: day, ascent: day } };
  const place = command === PASS ? MILLBROOK : 0;
  return frontier({ ann: { place, pack: KIT, knows, ...ann }, bob: {} }, { rulings, ...changes })
    .loose()
    .play('ann', command);
}

const at = (game, change) => game.do((move) => Object.assign(move.trainer('ann').expedition, change));
const morning = (progress, ann, command) => at(out('quiet', ann, command), { progress, leg: { at: 'crossroads' } });

function facing(approaches, ann, more = {}) {
  const cliff = { ...SMALL_LORE.encounters.cliff, approaches, ...more };
  return out('hazard', ann, PASS, { lore: { ...SMALL_LORE, encounters: { cliff } } });
}
const result = (...effects) => ({ text: '', effects: effects.map((is) => ({ is })) });
const dare = (gain, risk) => ({ label: '', check: 'climb', success: result(gain), failure: result(risk) });
const leave = { label: '', success: result() };
const climber = { knack: 'climber', pack: { ...KIT, rope: 1 } };

test('it dares a good chance of a remnant, but not with one injury slot left, nor over a pit, nor for an absent player', () => {
  const choice = (risk, ann, cautious) => suggest(facing([dare('remnant', risk), leave], ann), cautious).index;
  expect(choice('injury', climber)).toBe(0);
  expect(choice('injury', {})).toBe(1);
  expect(choice('injury', { ...climber, injuries: 2 })).toBe(1);
  expect(choice('pit', climber)).toBe(1);
  expect(choice('injury', climber, true)).toBe(1);
});

test('it uses Weedkiller on a dangerous plant, if it has any', () => {
  const choice = (pack) => suggest(facing([dare('overcome', 'injury')], { pack }, { plant: true })).type;
  expect([choice({ weedkiller: 1 }), choice({})]).toEqual(['killWeeds', 'approach']);
});

test('it eats what it has, and lights a fire only for the hurt', () => {
  expect(suggest(out('quiet'))).toEqual({ type: 'camp', eat: true, fire: false });
  expect(suggest(out('quiet', { team: [legamon({ hp: 4 })] }))).toEqual({ type: 'camp', eat: true, fire: true });
  expect(suggest(out('quiet', { team: [legamon({ hp: 4 })], pack: {} }))).toEqual({
    type: 'camp',
    eat: false,
    fire: false,
  });
});

test('in danger, or for an absent player, it makes for the nearer end of a route', () => {
  expect(suggest(morning(1)).type).toBe('pressOn');
  expect([1, 3].map((days) => suggest(morning(days, { injuries: 2 })).type)).toEqual(['turnBack', 'pressOn']);
  expect([1, 3].map((days) => suggest(morning(days), true).type)).toEqual(['turnBack', 'pressOn']);
});

test('it leaves a ruin when in danger, or for an absent player', () => {
  const deep = (ann) => morning(2, ann, { type: 'visitRuin', ruin: OLD_WELL });
  const types = [suggest(deep()), suggest(deep({ injuries: 2 })), suggest(deep(), true)].map(({ type }) => type);
  expect(types).toEqual(['pressOn', 'turnBack', 'turnBack']);
});

test('it engages a calm legamon that it can beat, and passes by when outmatched or cautious', () => {
  const sighting = (stats) => at(out('quiet'), { leg: { at: 'sighting', legamon: legamon({ stats }) } });
  const types = [suggest(sighting()), suggest(sighting({ hd: 6 })), suggest(sighting(), true)].map(({ type }) => type);
  expect(types).toEqual(['engage', 'passBy', 'passBy']);
});

test('it uses Repel, unless it is somebody else’s', () => {
  const game = out('quiet', { pack: { repel: 1 } });
  expect([suggest(game).type, suggest(game, true).type]).toEqual(['useRepel', 'camp']);
});

test('stuck, it sends a beacon', () => {
  const plight = { cause: 'pit', route: 'pass', ruin: null, beacon: null };
  expect(suggest(frontier({ ann: { plight }, bob: {} }))).toEqual({ type: 'sendBeacon' });
});
