import { describe, expect, test } from 'vitest';
import type { Sketch } from '../battle/testing/skirmish.ts';
import type { Stat } from '../content/almanac.ts';
import { memberOf } from '../legamon.ts';
import { type Faces, frontier, legamon } from '../testing/frontier.ts';
import { evolveChance } from './level-up.ts';

const up = (stat: Stat = 'hd', evolve = false) => ({ type: 'levelUp', legamon: 'pet', stat, evolve }) as const;
const tableOf = (sketch: Sketch, badges: number[] = []) =>
  frontier({ ann: { team: [legamon(sketch), legamon({ id: 'other' })], badges } });
const petOf = (table: ReturnType<typeof frontier>) => memberOf(table.trainer().team, 'pet');

describe('levelling', () => {
  test('the next level costs 3 × the current level, and the rest carries over', () => {
    expect(tableOf({ level: 4, xp: 11 }).refusal('ann', up())).toBe('needsXp');
    expect(petOf(tableOf({ level: 4, xp: 14 }).play('ann', up()))).toMatchObject({ level: 5, xp: 2 });
  });

  test.each([
    ['hd', { stats: { hd: 3 } }],
    ['stamina', { stats: { stamina: 3 } }],
    ['fd', { stats: { fd: 3 } }],
  ] as const)('a level gives +1 Bond, and +1 to %s, ready to use', (stat, change) => {
    expect(petOf(tableOf({ level: 2, xp: 6 }).play('ann', up(stat)))).toEqual(
      legamon({ level: 3, bond: 3, ...change }),
    );
  });

  test('a new Hit Die does not raise a fainted legamon', () => {
    expect(petOf(tableOf({ level: 2, xp: 6, hp: 0 }).play('ann', up())).hp).toBe(0);
  });

  test('an even level teaches a random new move of its type', () => {
    const table = tableOf({ xp: 3 }).play('ann', up(), 2);
    expect([petOf(table).moves, table.told('levelled')?.learned]).toEqual([['tackle', 'lullaby'], 'lullaby']);
  });

  test('one that knows all its type’s moves learns from any type', () => {
    expect(petOf(tableOf({ species: 'wyrm', xp: 3 }).play('ann', up(), 4)).moves).toEqual(['roar', 'ember']);
  });

  test('level stops at 10', () => {
    expect(tableOf({ level: 10, xp: 99 }).refusal('ann', up())).toBe('topLevel');
  });
});

describe('evolving', () => {
  const evolve = (sketch: Sketch, badges: number[], ...dice: Faces[]) =>
    tableOf({ level: 2, xp: 6, ...sketch }, badges).play('ann', up('hd', true), ...dice);

  test('a d6 under the new Bond evolves it, with a new move, +1 to every stat and a new entry', () => {
    const table = evolve({ bond: 3 }, [], 3, 1);
    const stats = { hd: 4, stamina: 3, fd: 3 };
    expect(petOf(table)).toEqual(
      legamon({ species: 'hound', level: 3, bond: 1, xp: 6, stats, moves: ['tackle', 'scramble'] }),
    );
    expect(table.trainer().legamonicon).toContain('hound');
  });

  test('a roll equal to Bond fails, and costs no Bond', () => {
    expect(petOf(evolve({ bond: 3 }, [], 4))).toMatchObject({ species: 'pup', level: 3, bond: 4 });
  });

  test.each([
    [[], 2],
    [[0], 3],
    [[0, 1, 2, 3, 4], 6],
  ])('with badges %j, a 4 takes Bond 6 to %i', (badges, bond) => {
    expect(petOf(evolve({ bond: 5 }, badges, 4, 1)).bond).toBe(bond);
  });

  test('a nickname is kept', () => {
    expect(petOf(evolve({ name: 'Biscuit' }, [], 1, 1))).toMatchObject({ species: 'hound', name: 'Biscuit' });
  });

  test('the last of a line cannot evolve', () => {
    expect(tableOf({ species: 'hound', xp: 3 }).refusal('ann', up('hd', true))).toBe('cannotEvolve');
  });

  test.each([1, 2, 5, 6, 9])('the chance shown at Bond %i is that of the six faces', (bond) => {
    const faces = [1, 2, 3, 4, 5, 6].filter(
      (face) => tableOf({ level: 2, xp: 6, bond }).loose().play('ann', up('hd', true), face).told('evolving')?.into,
    );
    expect(evolveChance({ bond })).toBeCloseTo(faces.length / 6);
  });
});
