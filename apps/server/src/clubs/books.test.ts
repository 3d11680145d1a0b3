import { expect, test } from 'vitest';
import { enter, FIRST_RATING, recordsOf } from './books.ts';

const at = (member, place, rated = true) => ({ member, place, won: place === 1, rated });

test('a win raises a rating, a loss lowers one, and each game has ratings of its own', () => {
  const books = {};
  const changes = enter(books, 'race', [at('b', 1), at('a', 2)]);
  expect(changes.b).toBeGreaterThan(0);
  expect(changes.a).toBe(-changes.b);
  enter(books, 'campaign', [at('a', 1), at('b', 2)]);
  const [race, campaign] = recordsOf(books, ['a', 'b']);
  expect(race.standings[0]).toMatchObject({ member: 'b', trend: [FIRST_RATING, FIRST_RATING + changes.b], wins: 1 });
  expect(campaign.standings.map(({ member }) => member)).toEqual(['a', 'b']);
});

test('beating a stronger member gains more than beating an equal', () => {
  const books = {};
  const even = enter(books, 'race', [at('a', 1), at('b', 2)]).a;
  expect(enter(books, 'race', [at('c', 1), at('a', 2)]).c).toBeGreaterThan(even);
});

test('a tie between equals moves neither, and is level head to head', () => {
  const books = {};
  expect(enter(books, 'race', [at('a', 1), at('b', 1)])).toEqual({ a: 0, b: 0 });
  enter(books, 'race', [at('b', 1), at('a', 4)]);
  expect(recordsOf(books, ['a', 'b'])[0].pairs).toEqual([{ one: 'a', other: 'b', ahead: 0, behind: 1, level: 1 }]);
});

test.each([
  ['alone', [at('a', 1)]],
  ['against an unrated member', [at('a', 1), at('b', 2, false)]],
  ['against their own other seat', [at('a', 1), at('a', 2)]],
])('a member who wins %s has a win and no rating', (_, results) => {
  const books = {};
  expect(enter(books, 'race', results)).toEqual({});
  expect(recordsOf(books, ['a'])[0]).toMatchObject({ standings: [{ rating: null, played: 1, wins: 1 }], pairs: [] });
});
