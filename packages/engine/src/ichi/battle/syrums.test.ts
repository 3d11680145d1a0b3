import { expect, test } from 'vitest';
import type { ItemId } from '../items.ts';
import { type Sketch, type Skirmish, skirmish, strike } from './testing/skirmish.ts';

const give = (item: ItemId, legamon = 'pet') => ({ type: 'battleItem', item, legamon }) as const;

/** The foe never wakes, so each later round costs one d6 for it. */
const withItem = (item: ItemId, mine: Sketch | Sketch[]) =>
  skirmish({
    mine,
    theirs: { statuses: ['sleep'], stamina: 0, stats: { stamina: 1 } },
    ann: { pack: { [item]: 2, legablock: 9 } },
    kind: 'angry',
  });

/** Passes a round without spending a die: a block that cannot catch, and the foe's roll to wake. */
const idle = (fight: Skirmish, ...healing: number[]) =>
  fight.take({ type: 'throwBlock', item: 'legablock' }, 1, 1, ...healing).mine;

test('Syrum A adds the legamon’s level to its damage', () => {
  const fight = withItem('syrumA', { level: 4 }).take(give('syrumA'), 1).loose();
  expect(fight.take(strike(), 2).told('attacked')?.hit).toMatchObject({
    damage: 6,
    modifiers: [{ why: 'syrum', amount: 4 }],
  });
});

test('Syrum S gives one more stamina each round, for d6 rounds', () => {
  const fight = withItem('syrumS', { stamina: 2, stats: { stamina: 12 } }).take(give('syrumS'), 2, 1);
  expect([fight.mine.stamina, idle(fight).stamina, idle(fight).stamina]).toEqual([4, 6, 7]);
});

test('Syrum F gives one more focus each round, for d6 rounds', () => {
  const fight = withItem('syrumF', { focus: 0, stats: { fd: 9 } }).take(give('syrumF'), 2, 1);
  expect([fight.mine.focus, idle(fight).focus, idle(fight).focus]).toEqual([2, 4, 5]);
});

test('Syrum H heals d6 in each of the next 4 rounds', () => {
  const fight = withItem('syrumH', { hp: 1 }).take(give('syrumH'), 1, 1);
  expect([fight.mine.hp, idle(fight, 2).hp, idle(fight, 3).hp, idle(fight, 4).hp, idle(fight).hp]).toEqual([
    2, 4, 7, 11, 11,
  ]);
});

test('Syrum X is S, F and H for 2d6 rounds, and then the legamon is Struggling', () => {
  const fight = withItem('syrumX', { hp: 1, stamina: 2, focus: 0, stats: { hd: 5, stamina: 9, fd: 5 } });
  expect(fight.take(give('syrumX'), [1, 1], 1, 3).mine).toMatchObject({
    hp: 4,
    stamina: 4,
    focus: 2,
    struggling: false,
  });
  expect(idle(fight, 2)).toMatchObject({
    hp: 6,
    stamina: 6,
    focus: 4,
    struggling: true,
    losses: { hd: 2, stamina: 1, fd: 1 },
  });
  expect(idle(fight)).toMatchObject({ hp: 6, stamina: 7, focus: 4 });
});

test('Syrum X wears off when the battle ends', () => {
  const fight = skirmish({ theirs: { hp: 1 }, ann: { pack: { syrumX: 1 } } }).take(give('syrumX'), [6, 6], 1);
  expect(fight.take(strike(), 1).trainer().team).toMatchObject([{ struggling: true, hp: 12 }]);
});

test('a Syrum is spent, and cannot be taken again while it works', () => {
  const fight = withItem('syrumA', {}).take(give('syrumA'), 1);
  expect([fight.trainer().pack.syrumA, fight.why(give('syrumA'))]).toEqual([1, 'noEffect']);
});

test('a Syrum waits while its legamon is not out', () => {
  const fight = withItem('syrumH', [{}, { hp: 1 }]).take(give('syrumH', 'pet2'), 1);
  expect(fight.state.home).toMatchObject({ syrums: { pet2: { h: 4 } }, team: [{}, { hp: 1 }] });
});
