import { standings, teamByMerit } from '@monster-trainer/engine/trainer';
import { expect, test } from 'vitest';
import { luckiestRoll, luckOf, ranksByRound } from './record.ts';

const roll = (seat, pool, ...faces) => ({ seat, pool, faces });
const money = (seat, ...faces) => ({ type: 'madeMoney', seat, roll: roll(seat, { urban: faces.length }, ...faces) });

test('equal Ranks share a place, and whoever resigned comes last whatever their Rank', () => {
  const trainers = Object.fromEntries([9, 4, 4, 5].map((rank, index) => [`s${index}`, { seat: `s${index}`, rank }]));
  const places = standings({ trainers, winners: ['s3'], order: ['s1', 's2', 's3'] });
  expect(places.map(({ trainer, place }) => [trainer.seat, place])).toEqual([
    ['s3', 1],
    ['s1', 2],
    ['s2', 2],
    ['s0', 4],
  ]);
});

test('a Rank holds from the round in which it was won', () => {
  const rose = (seat, rank, round) => ({ type: 'rankRose', seat, rank, round });
  expect(ranksByRound([rose('s1', 2, 1), rose('s2', 3, 2), rose('s1', 4, 3)], 's1', 4)).toEqual([1, 2, 2, 4, 4]);
});

test('luck counts a player’s own dice, but not Wildness, which they would rather fail', () => {
  const contest = { own: roll('s1', { wildness: 2 }, 6, 6), against: roll('s1', { training: 1 }, 5) };
  const events = [money('s1', 4, 5, 1), money('s2', 6, 6), { type: 'obedience', seat: 's1', contest }];
  expect(luckOf(events, 's1')).toEqual({ dice: 4, successes: 3, sigmas: 1 });
});

test('the luckiest roll is the least likely one of a player, not the largest, and never the opposition’s', () => {
  const moves = [money('s1', 6, 6, 6, 6, 1, 1, 1), money('s2', 4, 4, 4), money(null, 6, 6, 6, 6, 6)].map((event) => ({
    events: [event],
  }));
  expect(luckiestRoll(moves)).toMatchObject({ move: 1, chance: 1 / 8, roll: { seat: 's2' } });
});

test('Wildness that is added to a blow counts towards luck', () => {
  const contest = { own: roll('s1', { attacking: 1, wildness: 2 }, 6, 6, 1), against: roll(null, { defending: 1 }, 5) };
  expect(luckOf([{ type: 'attacked', seat: 's1', contest }], 's1')).toMatchObject({ dice: 3, successes: 2 });
});

test('a team is lined up by the legs of the title match that it won, and then by its wins', () => {
  const stats = { attacking: 5, defending: 5, health: 5 };
  const team = Object.entries({ idle: 0, ace: 6, opener: 1, closer: 2 }).map(([id, wins]) => ({ id, wins, stats }));
  const legs = [{ monster: 'opener' }, { monster: 'closer' }];
  expect(teamByMerit({ team, legs }).map(({ monster, leg }) => [monster.id, leg])).toEqual([
    ['closer', 2],
    ['opener', 1],
    ['ace', null],
    ['idle', null],
  ]);
});
