import { expect, test } from 'vitest';
import { TestTable } from '../../testing/table.ts';
import { resultOf } from './result.ts';

/** Sealed Bids with loaded dice, so that the bids alone decide. */
function game(names = ['Ada', 'Bo', 'Cy'], bots = 0) {
  const at = new TestTable(names);
  for (let bot = 0; bot < bots; bot++) at.ask('Ada', { type: 'addBot' });
  at.start();
  const hands = Object.fromEntries(at.table.seating.map((seat) => [seat, { die: 1, bid: null }]));
  at.table = { ...at.table, state: { ...at.table.state, hands } };
  return at;
}
const bid = (at, person, amount) => expect(at.play(person, { type: 'bid', amount })).toBe('ok');
const botBids = (at, seat, amount) =>
  expect(
    at.fromServer({
      type: 'botPlays',
      seat,
      decision: at.table.seats[seat].decision,
      command: { type: 'bid', amount },
    }),
  ).toBe('ok');
const told = (at, results) =>
  resultOf(at.table, { ruleset: at.game.ruleset, results }).players.map(
    ({ person, place, won, resigned, rated }) =>
      `${place} ${person ?? 'bot'}${won ? ' won' : ''}${resigned ? ' resigned' : ''}${rated ? '' : ' unrated'}`,
  );

test('a game has no result until it is over, and joint winners share first place', () => {
  const at = game();
  bid(at, 'Ada', 2);
  bid(at, 'Bo', 1);
  expect(resultOf(at.table, at.game)).toBeNull();
  bid(at, 'Cy', 2);
  expect(told(at)).toEqual(['1 Ada won', '1 Cy won', '3 Bo']);
});

test('whoever resigned comes last, however well the game places them', () => {
  const at = game();
  bid(at, 'Bo', 3);
  at.ask('Bo', { type: 'resign' });
  bid(at, 'Ada', 1);
  bid(at, 'Cy', 2);
  const places = () => ({ s1: { place: 3 }, s2: { place: 1 }, s3: { place: 2 } });
  expect(told(at, places)).toEqual(['1 Cy won', '2 Ada', '3 Bo resigned']);
});

test('a bot is placed but not rated, and nor is somebody who never made a move', () => {
  const at = game(['Ada', 'Bo'], 1);
  at.ask('Bo', { type: 'cover', seat: 's2', on: true });
  botBids(at, 's2', 2);
  botBids(at, 's3', 3);
  bid(at, 'Ada', 1);
  expect(told(at)).toEqual(['1 bot won unrated', '2 Ada', '2 Bo unrated']);
});

test('a seat that a bot is covering is still its player’s', () => {
  const at = game(['Ada', 'Bo']);
  bid(at, 'Bo', 1);
  at.ask('Bo', { type: 'cover', seat: 's2', on: true });
  bid(at, 'Ada', 2);
  expect(told(at)).toEqual(['1 Ada won', '2 Bo']);
});

test.each([
  [null, '1 bot won unrated'],
  ['Di', '1 Di won unrated'],
])('handing a seat to %s is resigning, and the seat’s new holder is not rated', (to, winner) => {
  const at = game(['Ada', 'Bo']).watch('Di');
  bid(at, 'Bo', 3);
  at.ask('Bo', { type: 'handOver', seat: 's2', to });
  bid(at, 'Ada', 1);
  expect(told(at)).toEqual([winner, '2 Ada', '3 Bo resigned']);
});

test('a seat that comes back to its first holder, or moves to their new device, is rated', () => {
  const at = game().watch('Di');
  bid(at, 'Bo', 3);
  bid(at, 'Cy', 2);
  at.ask('Bo', { type: 'handOver', seat: 's2', to: 'Di' });
  at.ask('Di', { type: 'handOver', seat: 's2', to: 'Bo' });
  at.fromServer({ type: 'reassign', place: 's3', from: 'Cy', to: 'Cy’s phone' });
  bid(at, 'Ada', 1);
  expect(told(at)).toEqual(['1 Bo won', '2 Ada', '2 Cy’s phone']);
});

test('a host gains no win over a player by removing them', () => {
  const at = game(['Ada', 'Bo']);
  bid(at, 'Bo', 1);
  at.ask('Ada', { type: 'kick', person: 'Bo' });
  bid(at, 'Ada', 2);
  expect(told(at)).toEqual(['1 Ada won', '2 bot unrated']);
});
