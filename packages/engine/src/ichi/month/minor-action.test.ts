import { expect, test } from 'vitest';
import { frontier, legamon } from '../testing/frontier.ts';

const TRAIN = { type: 'train', legamon: 'pet' } as const;
const GYM = { type: 'challengeGym' } as const;

test('a month has one minor action and one major, in either order', () => {
  const table = frontier({ ann: {} }).play('ann', TRAIN);
  expect([table.refusal('ann', { type: 'job' }), table.refusal('ann', GYM)]).toEqual(['notNow', null]);
  const travelled = frontier({ ann: { took: { major: true, minor: false } } });
  expect([travelled.refusal('ann', TRAIN), travelled.refusal('ann', GYM)]).toEqual([null, 'notNow']);
});

test('with one action a month, either kind uses it up', () => {
  const options = { oneAction: true };
  expect(frontier({ ann: {} }, { options }).play('ann', TRAIN).refusal('ann', GYM)).toBe('notNow');
  expect(frontier({ ann: { took: { major: true, minor: false } } }, { options }).refusal('ann', TRAIN)).toBe('notNow');
});

test('a stuck trainer counts as done, and may only train or spend quality time', () => {
  const plight = { cause: 'pit', route: 'lane', ruin: null, beacon: null } as const;
  const table = frontier({ ann: { plight }, bob: {} }).play('ann', { type: 'sendBeacon' });
  const types = ['train', 'qualityTime', 'job', 'gossip', 'endMonth'];
  expect(types.filter((type) => !table.refusal('ann', { type, legamon: 'pet' }))).toEqual(['train', 'qualityTime']);
  expect(table.waiting).toEqual(['bob']);
});

test('general training gives one legamon 2 XP, and quality time 1 Bond', () => {
  const after = (type) =>
    frontier({ ann: { team: [legamon(), legamon({ id: 'second' })] } })
      .play('ann', { type, legamon: 'second' })
      .trainer()
      .team.map(({ xp, bond }) => `${xp} XP, Bond ${bond}`);
  expect(after('train')).toEqual(['0 XP, Bond 2', '2 XP, Bond 2']);
  expect(after('qualityTime')).toEqual(['0 XP, Bond 2', '0 XP, Bond 3']);
});

test.each([1, 2, 3, 4])('a part-time job pays 1d4 × 100c: a %i', (face) => {
  const table = frontier({ ann: {} }).play('ann', { type: 'job' }, face);
  expect([table.trainer().money, table.told('worked').roll.sides]).toEqual([1000 + 100 * face, 4]);
});

test.each(['pack', 'stored'])('a Training Manual (%s) teaches its move to one legamon, and is used up', (where) => {
  const table = frontier({ ann: { [where]: { 'manual:ember': 1 } } });
  table.play('ann', { type: 'study', manual: 'manual:ember', legamon: 'pet' });
  expect([table.trainer().team[0].moves, table.trainer()[where]]).toEqual([['tackle', 'ember'], {}]);
});

test('a manual is not wasted on a move that is known', () => {
  const table = frontier({ ann: { pack: { 'manual:tackle': 1 } } });
  expect(table.refusal('ann', { type: 'study', manual: 'manual:tackle', legamon: 'pet' })).toBe('knowsMove');
});
