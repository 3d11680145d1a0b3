import { expect, test } from 'vitest';
import { skirmish, strike, UNDODGED, use } from './testing/skirmish.ts';

test.each([
  [4, ['burn']],
  [5, []],
])('Burn deals 2 as the round ends, and a d6 of %i leaves %j', (face, statuses) => {
  expect(skirmish({ mine: { statuses: ['burn'] } }).take(strike(), 1, face).mine).toMatchObject({
    hp: 13,
    statuses,
  });
});

test('Poison deals 1 a turn, and is not shaken off', () => {
  const { mine } = skirmish({ mine: { statuses: ['poison'] } }).take(strike(), 1);
  expect(mine).toMatchObject({ hp: 14, statuses: ['poison'] });
});

test('a poisoned legamon cannot evade, but can Clash', () => {
  const poisoned = { statuses: ['poison' as const] };
  expect(skirmish({ theirs: poisoned }).take(use('tackle'), 3).told('attacked')?.defence).toEqual({ is: 'none' });
  expect(
    skirmish({ theirs: poisoned, intent: { ...use('tackle', 2), guard: 'clash' } }).take(strike(), 3, [2, 2]).mine.hp,
  ).toBe(11);
});

test.each([
  [1, 1],
  [3, 1],
  [4, 2],
  [10, 4],
])('Drain by a foe of level %i takes %i a turn, and heals it as much', (level, hp) => {
  const fight = skirmish({ mine: { statuses: ['drain'] }, theirs: { level, hp: 6 } }).take(strike(), 1, 4);
  expect([fight.mine.hp, fight.foe.hp]).toEqual([15 - hp, 5 + hp]);
  expect(fight.told('suffered')).toMatchObject({ status: 'drain', drainedBy: { by: { id: 'foe' }, hp: 5 + hp } });
});

test('a sleeping legamon loses its action, though its trainer may still act', () => {
  const fight = skirmish({ mine: [{ statuses: ['sleep'], focus: 1 }, {}] });
  const own = [strike(), use('tackle'), { type: 'breather', pool: 'focus' } as const];
  expect(own.map((order) => fight.why(order))).toEqual(['asleep', 'asleep', 'asleep']);
  expect(fight.why({ type: 'switch', legamon: 'pet2' })).toBeNull();
  expect(fight.take({ type: 'wait' }, 4).mine.statuses).toEqual(['sleep']);
});

test('only a sleeping legamon may wait, and a 5 wakes it', () => {
  const fight = skirmish({ mine: { statuses: ['sleep'] } }).take({ type: 'wait' }, 5);
  expect([fight.why({ type: 'wait' }), fight.why(strike())]).toEqual(['notNow', null]);
});

test('a sleeping foe loses its turn', () => {
  const fight = skirmish({ intent: strike(), mine: { moves: ['lullaby'] } }).take(use('lullaby'), UNDODGED, 4);
  expect(fight.events.map(({ type }) => type)).toEqual(['usedMove', 'affected', 'dozed', 'shookOff', 'roundBegan']);
});

test('Sleep takes a legamon only once a battle', () => {
  const fight = skirmish({ mine: { moves: ['lullaby'] } }).take(use('lullaby'), UNDODGED, 6);
  expect([fight.foe.statuses, fight.why(use('lullaby'))]).toEqual([[], 'noEffect']);
});

test('a sleeper has no guard, and damage wakes it', () => {
  const fight = skirmish({ theirs: { statuses: ['sleep'] } }).take(use('tackle'), 2);
  expect(fight.foe).toMatchObject({ hp: 13, statuses: [] });
  expect(fight.told('shookOff')).toMatchObject({ status: 'sleep', roll: null });
});

test('a status that the foe has cannot be given again', () => {
  expect(skirmish({ mine: { moves: ['scorch'] }, theirs: { statuses: ['burn'] } }).why(use('scorch'))).toBe('noEffect');
});

test('a status can faint its victim', () => {
  const fight = skirmish({ mine: [{ hp: 1, statuses: ['burn', 'drain'] }, {}, {}] }).take(strike(), 1);
  expect(fight.allTold('suffered')).toHaveLength(1);
  expect(fight.state).toMatchObject({ replacing: true, awaiting: ['home'] });
});

test('a winning blow ends the battle before a status bites, and only Poison outlasts it', () => {
  const fight = skirmish({ mine: { hp: 1, statuses: ['burn', 'poison', 'drain'] }, theirs: { hp: 1 } });
  expect(fight.take(strike(), 1).trainer().team).toMatchObject([{ hp: 1, statuses: ['poison'] }]);
});
