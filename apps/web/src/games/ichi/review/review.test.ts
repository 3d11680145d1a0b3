import { expect, test } from 'vitest';
import { reviewOfCampaign } from './review.ts';

const SEATS = { s1: { name: 'Ada', counter: 'flame' }, s2: { name: 'Bo', counter: 'wave' } };

const frame = (month, ranks, ...events) => ({
  events,
  table: {
    seats: SEATS,
    game: {
      month,
      champions: [],
      trainers: Object.fromEntries(ranks.map((rank, index) => [`s${index + 1}`, { seat: `s${index + 1}`, rank }])),
    },
  },
});

test('a campaign is charted by Rank at each month’s end, and turns on leads and on qualifying', () => {
  const { stops, turningPoints, measure } = reviewOfCampaign([
    { events: [], table: { seats: SEATS, game: null } },
    frame(1, []),
    frame(1, [10, 0]),
    frame(2, [10, 5]),
    frame(2, [10, 130], { type: 'qualified', seat: 's2' }),
    frame(3, [10, 130]),
    frame(3, [20, 130]),
  ]);
  expect(stops.map(({ move, values }) => [move, values.s1, values.s2])).toEqual([
    [1, 0, 0],
    [3, 10, 5],
    [5, 10, 130],
    [6, 20, 130],
  ]);
  expect(turningPoints).toMatchObject([
    { stop: 1, move: 2, what: 'Ada takes the lead.', effect: 'Rank 10, ahead by 5.' },
    { stop: 2, move: 4, what: 'Bo takes the lead.' },
    { stop: 2, move: 4, what: expect.stringMatching(/^Bo .*IPRIC/) },
  ]);
  expect(measure.ticks).toEqual([0, 50, 100, 150]);
});
