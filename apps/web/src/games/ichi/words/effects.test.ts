import { PLAN_IDS, planOf } from '@monster-trainer/engine/ichi';
import { expect, test } from 'vitest';
import { wordAnswer, wordEffects } from './effects.ts';

test('a move that goes both first and last is said to do neither', () => {
  const slow = [{ is: 'last' }, { is: 'once' }];
  expect(wordEffects(slow, 'metal')).toBe('Goes last; once a battle');
  expect(wordEffects([...slow, { is: 'first' }], 'metal')).toBe('Once a battle');
});

test.each(PLAN_IDS)('every move that answers %s says why', (plan) => {
  const { kind, effects } = planOf(plan).answers;
  const moves = kind ? [{ kind, effects: [] }] : effects.map((effect) => ({ kind: 'physical', effects: [effect] }));
  for (const move of moves) expect(wordAnswer(plan, 'fire', { ...move, type: 'water' })).toMatch(/\w/);
  expect(wordAnswer(plan, 'fire', { kind: 'physical', type: 'water', effects: [] })).toBeNull();
});

test('a leader’s own weather is no answer to it', () => {
  expect(wordAnswer('homeWeather', 'fire', { kind: 'status', type: 'fire', effects: [{ is: 'weather' }] })).toBeNull();
});
