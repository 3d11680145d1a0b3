import { expect, test } from 'vitest';
import { frontier, legamon, OLD_WELL } from '../testing/frontier.ts';
import { bringHome } from './aftermath.ts';

const plight = { cause: 'pit', route: 'pass', ruin: null, beacon: null };
const pair = [legamon(), legamon({ id: 'b', bond: 5 })];
const rescued = (ann, ...dice) =>
  frontier({ ann: { plight, team: pair, ...ann } })
    .do((move) => bringHome(move, 'ann'), ...dice)
    .trainer();

test('1: each legamon gains 1 Bond', () => expect(rescued({}, 1).team).toMatchObject([{ bond: 3 }, { bond: 6 }]));

test('2: d6 items are lost, or all that there are', () => {
  expect(rescued({ pack: { kebble: 3, rope: 1, tent: 1 } }, 2, 3, 2, 1, 1).pack).toEqual({ kebble: 1, tent: 1 });
  expect(rescued({ pack: { kebble: 2 } }, 2, 6).pack).toEqual({});
});

test('3: a random legamon loses a die from a stat for good, but never a pool’s last', () => {
  expect(rescued({}, 3, 2, 1).team[1]).toMatchObject({ stats: { hd: 1, stamina: 2, fd: 2 }, hp: 12 });
  const team = [legamon({ stats: { hd: 1, stamina: 1, fd: 4 } })];
  expect(rescued({ team }, 3).team[0].stats).toEqual({ hd: 1, stamina: 1, fd: 3 });
});

test('4: an injury slot is filled for good, but never the last', () => {
  expect(rescued({ scars: 1, injuries: 2 }, 4)).toMatchObject({ scars: 2, injuries: 0 });
  expect(rescued({ scars: 2 }, 4, 1)).toMatchObject({ scars: 2, team: [{ bond: 3 }, {}] });
});

test('5: a random legamon’s Bond falls to 1', () => {
  expect(rescued({}, 5, 2).team).toMatchObject([{ bond: 2 }, { bond: 1 }]);
});

test('6: the trainer is parted from a legamon where they were stuck, but never their only one', () => {
  expect(rescued({}, 6, 2)).toMatchObject({ team: [{ id: 'pet' }], parted: [{ legamon: { id: 'b' }, route: 'pass' }] });
  expect(rescued({ team: [legamon()] }, 6, 1)).toMatchObject({ team: [{ bond: 3 }], parted: [] });
});

test('a legamon parted from in a ruin makes for the nearest route', () => {
  expect(rescued({ plight: { ...plight, route: null, ruin: OLD_WELL } }, 6, 1).parted[0].route).toBe('lane');
});
