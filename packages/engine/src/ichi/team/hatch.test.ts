import { expect, test } from 'vitest';
import { type Faces, frontier, legamon, SMALL_ALMANAC } from '../testing/frontier.ts';
import { hatch, speciesAt } from './hatch.ts';
import { enter, joinTeam } from './join.ts';

const hatched = (species: string, level: number, ...dice: Faces[]) =>
  frontier({ ann: { team: [] } })
    .do((move) => move.team('ann').push(hatch(move, species, level)), ...dice)
    .trainer().team[0];

test('a level 1 legamon is its species, well and at Bond 1, with 9 + 3 × HD hp', () => {
  expect(hatched('pup', 1)).toEqual(legamon({ id: 'ann-1', bond: 1, hp: 15 }));
});

test('each later level rolls a stat, and each even level and evolution a move', () => {
  const hound = {
    stats: { hd: 5, stamina: 3, fd: 4 },
    hp: 24,
    focus: 4,
    moves: ['tackle', 'lullaby', 'scramble', 'ember'],
  };
  expect(hatched('hound', 4, [1, 3, 1], 2, 1)).toMatchObject(hound);
});

test.each([
  ['pup', 3, 'pup'],
  ['pup', 4, 'hound'],
  ['pup', 10, 'hound'],
  ['hound', 3, 'pup'],
  ['wyrm', 10, 'wyrm'],
])('the opposition’s %s at level %i is a %s', (species, level, stage) => {
  expect(speciesAt(SMALL_ALMANAC, species, level)).toBe(stage);
});

test('a new entry in the Legamonicon pays the lead 1 XP, once', () => {
  const table = frontier({ ann: { legamonicon: [] } });
  for (const _ of [1, 2]) table.do((move) => enter(move, 'ann', 'pup'));
  expect(table.trainer()).toMatchObject({ legamonicon: ['pup'], team: [{ xp: 1 }] });
});

test('completing a type pays 5 more', () => {
  const table = frontier({ ann: {} }).do((move) => enter(move, 'ann', 'hound'));
  expect([table.told('entered')?.completed, table.trainer().team[0]?.xp]).toEqual([['normal'], 6]);
});

test('a legamon that joins is entered', () => {
  const table = frontier({ ann: {} }).do((move) => joinTeam(move, 'ann', legamon({ id: 'new', species: 'wyrm' })));
  expect(table.trainer()).toMatchObject({ legamonicon: ['pup', 'wyrm'], team: [{}, { id: 'new' }] });
});
