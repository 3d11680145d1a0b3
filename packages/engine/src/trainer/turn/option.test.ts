import { expect, test } from 'vitest';
import { offered } from '../choices.ts';
import { monster, scene, WILDERNESS } from '../testing/scene.ts';

const OPTIONS = ['makeMoney', 'travel', 'hunt', 'seek', 'duel', 'train', 'rest'];
const open = (ann) => {
  const { game } = scene({ ann, bob: {} });
  return OPTIONS.filter((type) => offered(game, 'ann', type).some(({ shut }) => !shut)).join(' ');
};

test('Make money and Seek need a city, and Hunt the wilderness', () => {
  expect(open({})).toBe('makeMoney travel seek duel train rest');
  expect(open({ place: WILDERNESS })).toBe('travel hunt duel train rest');
});

test('with no able Monster only Make money, Travel and Rest are open', () => {
  expect(open({ team: [monster({ health: 0 })] })).toBe('makeMoney travel rest');
  expect(open({ team: [monster({ health: 0 })], place: WILDERNESS })).toBe('travel rest');
});

test('a Monster at 0 Health cannot be the Active Monster', () => {
  const table = scene({ ann: { team: [monster({ health: 0 }), monster({ id: 'two' })] } });
  expect(table.refusal('ann', { type: 'train', monster: 'pet' })).toBe('outOfRange');
});

test.each([
  ['moneymaking', 'makeMoney', 0, { urban: 5 }],
  ['glory', 'seek', 0, { urban: 5 }],
  ['glory', 'duel', 0, { urban: 5 }],
  ['riding', 'travel', 0, { country: 3 }],
  ['tracking', 'hunt', WILDERNESS, { country: 3 }],
])('%s dice join %s, but only from the Active Monster', (special, type, place, skill) => {
  const team = [monster({ special }), monster({ id: 'two', special: 'predator' })];
  const pool = (id) =>
    scene({ ann: { place, team }, bob: {} })
      .play('ann', { type, monster: id, target: 'bob' }, 0)
      .events.find(({ roll }) => roll).roll.pool;
  expect(pool('pet')).toEqual({ ...skill, [special]: 2 });
  expect(pool('two')).toEqual(skill);
});

test('at the end of a turn each Monster heals 2, up to its Health, and that is told', () => {
  const team = [monster(), monster({ id: 'two', health: 0 }), monster({ id: 'three', health: 7 })];
  const table = scene({ ann: { team } }).play('ann', { type: 'train', monster: 'pet' }, 0);
  expect(table.trainer().team.map(({ health }) => health)).toEqual([8, 2, 8]);
  expect(table.told('recovered').healed).toMatchObject([
    { id: 'two', health: 2 },
    { id: 'three', health: 1 },
  ]);
});
