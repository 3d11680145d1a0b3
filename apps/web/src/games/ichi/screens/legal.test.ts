import type { Choice } from '@monster-trainer/engine/ichi';
import { expect, test } from 'vitest';
import { isOffered, isSame, mostOf, optionsOf, refusalOf } from './legal.ts';

const count = (max: number) => ({ count: { kind: 'integer', min: 1, max } }) as const;
const CHOICES: Choice[] = [
  { command: { type: 'train', legamon: 'a' }, ranges: { legamon: { kind: 'oneOf', values: ['a', 'b'] } } },
  { command: { type: 'buy', thing: 'kebble', count: 1 }, ranges: count(4) },
  { command: { type: 'buy', thing: 'tent', count: 1 }, ranges: count(1), shut: { code: 'packFull' } },
];

test('a choice with a list of values is one option for each', () => {
  expect(optionsOf(CHOICES, 'train').map(({ command }) => command.legamon)).toEqual(['a', 'b']);
});

test('a shut choice is still offered, with its reason', () => {
  const tent = { type: 'buy', thing: 'tent', count: 1 } as const;
  expect(optionsOf(CHOICES, 'buy').map(({ shut }) => shut)).toEqual([null, { code: 'packFull' }]);
  expect([isOffered(CHOICES, tent), refusalOf(CHOICES, tent)]).toEqual([true, { code: 'packFull' }]);
});

test('a command is refused outside its range, and outside every choice', () => {
  const kebble = { type: 'buy', thing: 'kebble', count: 4 } as const;
  expect([mostOf(CHOICES, kebble), refusalOf(CHOICES, kebble)]).toEqual([4, null]);
  expect(refusalOf(CHOICES, { ...kebble, count: 5 })).toEqual({ code: 'outOfRange', field: 'count' });
  expect(refusalOf(CHOICES, { type: 'job' })).toEqual({ code: 'notNow' });
});

test('commands are the same whatever the order of their fields', () => {
  expect(isSame({ type: 'camp', eat: true, fire: false }, { fire: false, eat: true, type: 'camp' })).toBe(true);
  expect(isSame({ type: 'camp', eat: true, fire: false }, { type: 'camp', eat: true, fire: true })).toBe(false);
});
