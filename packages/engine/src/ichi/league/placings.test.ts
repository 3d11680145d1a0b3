import { expect, test } from 'vitest';
import { finishersOf, placingsIn } from './placings.ts';

const entrant = (seat, name = '') => ({ seat, name, look: 0, team: [] });
const match = (home, away, winner) => ({ home, away, battle: null, winner });
const profiles = (ranks) =>
  Object.fromEntries(Object.entries(ranks).map(([seat, rank]) => [seat, { seat, name: '', rank }]));

/** Ann has the most Rank and goes out first. Cy has the least, and loses the final to a generated trainer. */
const DRAW = {
  year: 2,
  entrants: [
    entrant('ann'),
    entrant('bob'),
    entrant('cy'),
    ...['D', 'E', 'F', 'G', 'H'].map((name) => entrant(null, name)),
  ],
  rounds: [
    { matches: [match(0, 7, 7), match(3, 4, 3), match(1, 6, 1), match(2, 5, 2)] },
    { matches: [match(3, 7, 3), match(1, 2, 2)] },
    { matches: [match(2, 3, 3)] },
  ],
};
const trainers = profiles({ ann: 180, bob: 140, cy: 100, di: 190, ed: 190 });
const orderOf = (open) =>
  finishersOf({ trainers, champions: [], ...open }).map(({ profile, place }) => `${place} ${profile.seat}`);

test('those who go out in one round share a place', () => {
  const placings = placingsIn(DRAW);
  expect(placings.map(({ place }) => place)).toEqual([1, 2, 3, 3, 5, 5, 5, 5]);
  expect(placings.slice(0, 2)).toMatchObject([
    { entrant: { name: 'D' }, lost: null },
    { entrant: { seat: 'cy' }, lost: { to: { name: 'D' }, left: 2 } },
  ]);
});

test('a campaign is ordered by placing, and by Rank only among those who did not play', () => {
  expect(orderOf({ bracket: DRAW })).toEqual(['1 cy', '2 bob', '3 ann', '4 di', '4 ed']);
  expect(orderOf({ bracket: null })).toEqual(['1 di', '1 ed', '3 ann', '4 bob', '5 cy']);
});

test('an earlier Champion stands first, unless that was a character whom the seat has lost', () => {
  expect(orderOf({ bracket: DRAW, champions: [{ year: 1, seat: 'ann', name: '' }] })[0]).toBe('1 ann');
  expect(orderOf({ bracket: DRAW, champions: [{ year: 1, seat: 'ann', name: 'Old Ann' }] })[0]).toBe('1 cy');
});

test('in an unfinished IPRIC, those still in it stand above those who are out', () => {
  expect(orderOf({ bracket: { ...DRAW, rounds: DRAW.rounds.slice(0, 1) } }).slice(0, 3)).toEqual([
    '1 bob',
    '2 cy',
    '3 ann',
  ]);
});
