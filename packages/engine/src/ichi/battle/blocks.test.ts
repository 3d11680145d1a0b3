import { expect, test } from 'vitest';
import type { ItemId } from '../items.ts';
import { skirmish } from './testing/skirmish.ts';

const WILD = { level: 2, hp: 3, stamina: 1, focus: 4, stats: { fd: 5 } };

test.each<[ItemId, string, number, number[], number[]]>([
  ['legablock', '1d6 over hp + level', 6, [5], [6]],
  ['superblock', '2d6 over hp + level', 6, [2, 3], [3, 3]],
  ['megablock', '3d6 over hp + level', 6, [1, 2, 2], [2, 2, 2]],
  ['fatigueblock', 'd8 over stamina + level', 8, [3], [4]],
  ['puzzleblock', 'd8 over focus + level', 8, [6], [7]],
  ['prestigeblock', 'd8 over level', 8, [2], [3]],
])('a %s catches on %s, and is spent either way', (item, _, sides, miss, hit) => {
  const thrown = (faces: number[]) =>
    skirmish({ kind: 'calm', theirs: WILD, ann: { pack: { [item]: 2 } } }).take({ type: 'throwBlock', item }, faces);
  const [missed, caught] = [thrown(miss), thrown(hit)];
  expect([missed.state.result, caught.state.result]).toEqual([null, { how: 'caught', winner: 'home' }]);
  expect(caught.told('blockThrown')?.roll.sides).toBe(sides);
  for (const fight of [missed, caught]) expect(fight.trainer().pack).toEqual({ [item]: 1 });
});

const THROW = { type: 'throwBlock', item: 'prestigeblock' } as const;
const ann = { pack: { prestigeblock: 1 } };

test('a caught legamon joins at Bond 1, as hurt as it was', () => {
  const fight = skirmish({ kind: 'angry', theirs: { ...WILD, statuses: ['burn'] }, ann }).take(THROW, 8);
  expect(fight.trainer().team[1]).toMatchObject({ id: 'foe', bond: 1, hp: 3, stamina: 2, statuses: [] });
});

test.each([
  [1, 3],
  [2, 3],
  [3, 1],
])('catching a level 2 pays a catcher of level %i %i XP', (level, xp) => {
  expect(skirmish({ kind: 'calm', mine: { level }, theirs: WILD, ann }).take(THROW, 8).trainer().team[0]?.xp).toBe(xp);
});

test('with six in the team, a catch is boarded', () => {
  const { team, boarded } = skirmish({ kind: 'calm', mine: Array(6).fill({}), ann })
    .take(THROW, 8)
    .trainer();
  expect([team.length, boarded.map(({ id }) => id)]).toEqual([6, ['foe']]);
});

test('a block works only on a wild legamon, and must be carried', () => {
  expect([skirmish({ ann }).why(THROW), skirmish({ kind: 'calm' }).why(THROW)]).toEqual(['notWild', 'notNow']);
});
