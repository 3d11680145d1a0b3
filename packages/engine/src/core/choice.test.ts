import { expect, test } from 'vitest';
import { choiceFor, objection, sample } from './choice.ts';
import { seededRandom } from './random.ts';

const command = { type: 'pack', size: 1, colour: null, note: 'x', dice: { a: 3, b: 5 }, tag: { line: '' } };
const choice = {
  command,
  ranges: {
    size: { kind: 'integer', min: 1, max: 3 },
    colour: { kind: 'oneOf', values: ['red', null] },
    note: { kind: 'text', max: 3, required: true },
    dice: { kind: 'assign', keys: ['a', 'b'], values: [3, 5] },
    tag: { kind: 'fields', fields: { line: { kind: 'text', max: 2, required: false } } },
  },
};

test('a command belongs to the choice whose fixed fields it shares', () => {
  const choices = [{ command: { type: 'go', to: 1 } }, { command: { type: 'go', to: 2 } }, choice];
  expect(choiceFor(choices, { type: 'go', to: 2 })).toBe(choices[1]);
  expect(choiceFor(choices, { type: 'go', to: 3 })).toBeUndefined();
  expect(choiceFor(choices, { ...command, size: 99 })).toBe(choice);
});

test.each([
  ['size', 0],
  ['size', 4],
  ['size', 1.5],
  ['size', '1'],
  ['colour', undefined],
  ['note', ''],
  ['note', 'long'],
  ['dice', { a: 5, b: 5 }],
  ['dice', null],
  ['tag', { line: 'abc' }],
  ['tag', {}],
])('a %s of %j is out of range', (field, value) => {
  expect(objection(choice, { ...command, [field]: value })).toEqual({ code: 'outOfRange', field });
});

test('a shut choice gives its reason', () => {
  expect(objection({ ...choice, shut: { code: 'closed' } }, command)).toEqual({ code: 'closed' });
});

test('samples cover every legal command, and no other', () => {
  const random = seededRandom(1);
  const samples = Array.from({ length: 200 }, () => sample(choice, random));
  expect(samples.filter((drawn) => objection(choice, drawn))).toEqual([]);
  expect(new Set(samples.map((drawn) => JSON.stringify(drawn))).size).toBe(3 * 2 * 2);
});
