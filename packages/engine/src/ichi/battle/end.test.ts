import { expect, test } from 'vitest';
import type { BattleKind } from './battle.ts';
import { type Setting, skirmish, strike } from './testing/skirmish.ts';

const win = (setting: Setting, ...dice: number[]) => skirmish(setting).take(strike(3), [6, 6, 6], ...dice);

/** Ann's only legamon faints, and rolls on the Table of Consequences. */
const lose = (kind: BattleKind, face: number) =>
  skirmish({ kind, intent: strike(), mine: { hp: 1 } }).take(strike(), 1, 6, face);

test.each([
  [2, 1],
  [3, 4],
  [5, 6],
])('at level 3, defeating a level %i pays %i XP to the legamon that is out', (level, xp) => {
  const { team } = win({ mine: [{ level: 3 }, {}], theirs: { level, hp: 1 } }).trainer();
  expect(team).toMatchObject([{ xp }, { xp: 0 }]);
});

test('a side that is not earning gets no XP', () => {
  expect(win({ earning: [], theirs: { hp: 1 } }).trainer().team).toMatchObject([{ xp: 0 }]);
});

test.each<[BattleKind, number]>([
  ['trainer', 1000],
  ['bandits', 1000],
  ['gym', 1000],
  ['league', 1000],
  ['calm', 0],
  ['angry', 0],
])('a won %s battle against levels 2 and 3 pays %ic', (kind, prize) => {
  expect(
    win({
      kind,
      theirs: [
        { level: 2, hp: 1 },
        { level: 3, hp: 0 },
      ],
    }).trainer().money,
  ).toBe(1000 + prize);
});

test('a battle that is not won pays no money, but its XP is kept', () => {
  const fight = win({ theirs: [{ hp: 1 }, {}] }).take({ type: 'forfeit' });
  expect(fight.trainer()).toMatchObject({ money: 1000, team: [{ xp: 2 }] });
});

test('a duel pays half the loser’s money, and the loser’s legamon face the Consequences', () => {
  const fight = skirmish({ kind: 'duel', theirs: { hp: 1 }, ann: { money: 10 } })
    .take(strike())
    .take(strike(), 6, 3);
  expect([fight.trainer().money, fight.trainer('bob').money]).toEqual([510, 500]);
  expect(fight.trainer('bob').team).toMatchObject([{ hp: 0, faints: 1, losses: { stamina: 1 } }]);
});

test('dice return after a battle, but not hp', () => {
  const { team } = win({ mine: { hp: 4, focus: 1 }, theirs: { hp: 1 } }).trainer();
  expect(team).toMatchObject([{ stamina: 6, focus: 2, hp: 4 }]);
});

test.each([
  [1, 1],
  [2, 1],
  [3, 0],
])('a legamon that faints on a %i has %i hp after the battle', (face, hp) => {
  const fight = lose('angry', face);
  expect(fight.state.result).toEqual({ how: 'defeated', winner: 'away' });
  expect(fight.trainer().team).toMatchObject([{ hp, winded: false }]);
});

test('nobody gets up when bandits take the trainer', () => {
  expect(lose('bandits', 1).trainer().team).toMatchObject([{ hp: 0, winded: false }]);
});

test('a legamon that went in fainted does not roll again', () => {
  expect(win({ mine: [{}, { hp: 0, faints: 1 }], theirs: { hp: 1 } }).trainer().team[1]?.faints).toBe(1);
});

test('the end names a wild side by its legamon, and a trainer by name', () => {
  const nameOf = (kind: BattleKind) =>
    win({ kind, theirs: { species: 'sprout', hp: 1 } }).told('battleEnded')?.away.name;
  expect([nameOf('calm'), nameOf('gym')]).toEqual(['Sprout', 'Rival']);
});
