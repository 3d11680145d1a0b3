import { expect, test } from 'vitest';
import { frontier, legamon, MILLBROOK, OLD_WELL } from '../testing/frontier.ts';

const CREATE = {
  type: 'create',
  name: '  Dusty  Rhodes ',
  knack: 'climber',
  home: MILLBROOK,
  starter: 'cinder',
} as const;

test('a trainer starts at home with 1,000c and a level 1 starter at Bond 2', () => {
  const table = frontier({ ann: null }).play('ann', CREATE);
  expect(table.trainer()).toMatchObject({
    name: 'Dusty Rhodes',
    knack: 'climber',
    place: MILLBROOK,
    money: 1000,
    rank: 0,
    team: [{ species: 'cinder', level: 1, bond: 2, xp: 0 }],
    legamonicon: ['cinder'],
  });
  expect(table.refusal('ann', CREATE)).toBe('notNow');
});

test.each([
  [{ home: OLD_WELL }, 'notNow'],
  [{ starter: 'wyrm' }, 'outOfRange'],
  [{ knack: 'constructor' }, 'outOfRange'],
  [{ name: 'x'.repeat(25) }, 'outOfRange'],
])('a character with %j is refused', (change, code) => {
  expect(frontier({ ann: null }).refusal('ann', { ...CREATE, ...change })).toBe(code);
});

test("a late starter is a level below the weakest trainer's best, but not in the first month", () => {
  const ann = { team: [legamon({ level: 2 }), legamon({ id: 'best', level: 5 })] };
  const bob = { team: [legamon({ id: 'ace', level: 9 })] };
  const levelIn = (month) =>
    frontier({ ann, bob, cy: null }, { month }).loose().play('cy', CREATE).told('created').level;
  expect([levelIn(1), levelIn(12)]).toEqual([1, 4]);
});

test('a character made in the month that another was lost has no actions until the next', () => {
  const plight = { cause: 'pit', route: 'lane', ruin: null, beacon: null } as const;
  const table = frontier({ ann: { plight } }).play('ann', { type: 'giveUp' }).play('ann', CREATE);
  expect(table.refusal('ann', { type: 'job' })).toBe('notNow');
  expect(table.endMonth().refusal('ann', { type: 'job' })).toBeNull();
});

test.each([
  ['dusty  RHODES', 'trainerNameTaken'],
  ['Dusty\u2060 Rhodes', 'trainerNameTaken'],
  ['\u2800', 'nameUnseen'],
  ['Dusty', null],
  [' ', null],
])("a trainer's name can be seen, and is nobody else's: %j gives %s", (name, refusal) => {
  const table = frontier({ ann: null, bob: null, cy: {} }).play('ann', CREATE);
  expect(table.refusal('bob', { ...CREATE, name })).toBe(refusal);
});
