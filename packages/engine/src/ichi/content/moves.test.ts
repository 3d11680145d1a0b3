// The moves and traits of the base almanac: each is its own, and each has its use.
import { expect, test } from 'vitest';
import { firstMoves } from '../team/learn.ts';
import { entryOf, type LegamonMove, TAGS, TYPES, type Workings } from './almanac.ts';
import { ALMANAC } from './base.ts';
import { does, isDrawback, type MoveEffect } from './effects.ts';

const moves = Object.values(ALMANAC.moves);
const pairsOf = (all: LegamonMove[]) =>
  all.flatMap((one) => all.filter((other) => other !== one).map((other) => [one, other] as const));
const pairs = TYPES.flatMap((type) => pairsOf(moves.filter((move) => move.type === type)));

const amountOf = (effect: MoveEffect): number => ('amount' in effect ? effect.amount : 1);
const sortOf = (effect: MoveEffect): string => JSON.stringify({ ...effect, amount: undefined });

/** Whether each of some effects is among others, and as strong there. */
const isWithin = (some: MoveEffect[], others: MoveEffect[]): boolean =>
  some.every((one) => others.some((other) => sortOf(other) === sortOf(one) && amountOf(other) >= amountOf(one)));

/** Spending the other pool is no excuse, and a pay-off that only makes up lost power is none either. */
function isNeverBetter(one: Workings, other: Workings): boolean {
  const boons = ({ effects }: Workings) => effects.filter((effect) => !isDrawback(effect) && effect.is !== 'payoff');
  const costs = ({ effects }: Workings) => effects.filter(isDrawback);
  const payoffs = ({ effects }: Workings) => effects.filter(({ is }) => is === 'payoff');
  const unmatched = payoffs(one).filter((payoff) => !isWithin([payoff], payoffs(other)));
  const best = one.kind === 'status' ? -Infinity : one.power + unmatched.reduce((sum, each) => sum + amountOf(each), 0);
  const doubles = one.effects.some(({ is }) => is === 'windUp') && !other.effects.some(({ is }) => is === 'windUp');
  const hitsHarder = doubles || best > (other.kind === 'status' ? -Infinity : other.power);
  return !hitsHarder && isWithin(boons(one), boons(other)) && isWithin(costs(other), costs(one));
}

test('a move is never better than one that has all its good and none of its bad', () => {
  const plain = (power: number, ...effects: MoveEffect[]): Workings => ({ kind: 'physical', power, effects });
  expect(isNeverBetter(plain(0, does.heal(2)), plain(0, does.heal(3)))).toBe(true);
  expect(isNeverBetter(plain(2, does.recoil(1)), plain(2, does.first))).toBe(true);
  expect(isNeverBetter(plain(0, does.payoff('status', 2)), plain(2, does.first))).toBe(true);
  expect(isNeverBetter(plain(3, does.recoil(1)), plain(2, does.first))).toBe(false);
  expect(isNeverBetter(plain(0, does.trap), plain(2, does.first))).toBe(false);
});

test('every move has an effect, and no two of a type have the same ones, whatever their amounts', () => {
  const sorts = ({ effects }: LegamonMove) => effects.map(sortOf).sort().join();
  expect(moves.filter(({ effects }) => effects.length === 0)).toEqual([]);
  expect(pairs.filter(([one, other]) => sorts(one) === sorts(other)).map(([{ name }]) => name)).toEqual([]);
});

test('no move is always worse than another of its type', () => {
  expect(
    pairs.filter(([one, other]) => isNeverBetter(one, other)).map(([one, other]) => `${one.name} < ${other.name}`),
  ).toEqual([]);
});

test('every word of the vocabulary is used by a move or a trait', () => {
  const traits = Object.values(ALMANAC.species).flatMap(({ trait }) => trait?.effect ?? []);
  const used = new Set([...moves.flatMap(({ effects }) => effects), ...traits].map(({ is }) => is));
  expect([...used].sort()).toEqual(Object.keys(does).sort());
});

test('every move helps with a check, and every check has at least five moves', () => {
  expect(moves.filter(({ tags }) => tags.length === 0)).toEqual([]);
  expect(TAGS.filter((tag) => moves.filter(({ tags }) => tags.includes(tag)).length < 5)).toEqual([]);
});

test('each line has a trait of its own, which it keeps as it evolves', () => {
  const species = Object.values(ALMANAC.species);
  const names = species.filter(({ stage }) => stage === 1).map(({ trait }) => trait?.name);
  expect([names.includes(undefined), new Set(names).size]).toEqual([false, names.length]);
  for (const { trait, evolvesTo } of species)
    if (evolvesTo) expect(entryOf(ALMANAC.species, evolvesTo).trait).toBe(trait);
});

test('every species starts with a move for each pool', () => {
  for (const id of Object.keys(ALMANAC.species)) {
    const kinds = firstMoves(ALMANAC, id).map((move) => entryOf(ALMANAC.moves, move).kind);
    expect(kinds.sort(), id).toEqual(['physical', 'special']);
  }
});
