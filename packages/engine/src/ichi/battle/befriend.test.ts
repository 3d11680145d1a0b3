import { expect, test } from 'vitest';
import { skirmish } from './testing/skirmish.ts';

const BEFRIEND = { type: 'befriend' } as const;

test('a calm legamon is befriended on one charm check, for 1 XP, and leaves in peace on a 4', () => {
  const fight = skirmish({ kind: 'calm', theirs: { level: 2 } }).take(BEFRIEND, 1, 4);
  expect(fight.state.result).toEqual({ how: 'befriended', winner: 'home' });
  expect(fight.trainer().team).toMatchObject([{ xp: 1 }]);
});

test('on a 5 a friend joins, at Bond 2', () => {
  const fight = skirmish({ kind: 'calm', theirs: { bond: 1 } }).take(BEFRIEND, 1, 5);
  expect(fight.trainer().team[1]).toMatchObject({ id: 'foe', bond: 2 });
});

test('a friend joins only if it is at most a level above the team’s best', () => {
  const mine = [{}, { level: 3 }];
  expect(
    skirmish({ kind: 'calm', mine, theirs: { level: 4 } })
      .take(BEFRIEND, 1, 6)
      .trainer().team,
  ).toHaveLength(3);
  expect(
    skirmish({ kind: 'calm', mine, theirs: { level: 5 } })
      .take(BEFRIEND, 1)
      .trainer().team,
  ).toHaveLength(2);
});

test('an angry legamon takes two checks, and pays its level too', () => {
  const angry = () => skirmish({ kind: 'angry', theirs: { level: 4 } });
  expect([angry().take(BEFRIEND, 2).state.result, angry().take(BEFRIEND, 1, 2).state.result]).toEqual([null, null]);
  expect(angry().take(BEFRIEND, 1, 1).trainer().team).toMatchObject([{ xp: 5 }]);
});

test('a fitting item helps', () => {
  const fight = skirmish({ kind: 'calm', ann: { pack: { sparklingGem: 1 } } }).take(BEFRIEND, 2, 1);
  expect(fight.told('befriending')).toMatchObject({ friend: true, checks: [{ tag: 'charm', target: 2 }] });
});

test('there is one attempt, and only with a wild legamon', () => {
  expect(skirmish({ kind: 'calm' }).take(BEFRIEND, 6).why(BEFRIEND)).toBe('triedAlready');
  expect(skirmish().why(BEFRIEND)).toBe('notWild');
});
