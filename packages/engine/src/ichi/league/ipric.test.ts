import { expect, test } from 'vitest';
import { ichiPlains } from '../ruleset.ts';
import { frontier, legamon } from '../testing/frontier.ts';

/** A team that cannot lose to the feeble rivals of `yearEnd`. */
const giant = (seat, rank = 100) => ({ rank, team: [legamon({ id: seat, stats: { hd: 50, stamina: 20 } })] });

function yearEnd(sketches) {
  const rulings = { rivalTeam: 1, rivalLevel: 1, rivalSpread: 0 };
  return frontier(sketches, { month: 9, rulings, options: { deadlineMinutes: 10 } })
    .loose()
    .endMonth();
}

function win(table, seat = 'ann') {
  const { id } = table.battle(seat);
  while (table.battle(seat)?.id === id) {
    table.play(seat, table.choices(seat).find(({ shut, free }) => !shut && !free).command);
  }
  return table;
}

const crowned = () => win(win(win(yearEnd({ ann: giant('ann') }))));
const matchesByRound = ({ game }) => game.bracket.rounds.map(({ matches }) => matches.length);

test('100 Rank qualifies, and with no qualifier there is no IPRIC', () => {
  const skipped = yearEnd({ ann: giant('ann', 99) });
  expect([skipped.game.month, skipped.told('leagueSkipped')?.year]).toEqual([10, 1]);
  expect(yearEnd({ ann: giant('ann'), bob: giant('bob', 99) }).told('leagueBegan').qualified).toEqual(['ann']);
});

test("IPRIC is held only at the year's end, and a stuck trainer misses it", () => {
  expect(frontier({ ann: giant('ann') }, { month: 8 }).endMonth().game.phase).toBe('month');
  const plight = { cause: 'pit', route: 'lane', ruin: null, beacon: null } as const;
  const table = frontier({ ann: { ...giant('ann'), plight }, bob: {} }, { month: 9 });
  expect(table.play('ann', { type: 'sendBeacon' }).endMonth().game).toMatchObject({ month: 10, bracket: null });
});

test.each([
  [1, 8],
  [8, 8],
  [9, 16],
  [16, 16],
])('%i qualifiers are filled out to a bracket of %i, each with one match', (players, size) => {
  const seats = Array.from({ length: players }, (_, index) => `seat${index}`);
  const { entrants, rounds } = yearEnd(Object.fromEntries(seats.map((seat) => [seat, giant(seat)]))).game.bracket;
  expect([entrants.length, entrants.flatMap(({ seat }) => seat ?? [])]).toEqual([size, seats]);
  expect(new Set(rounds[0].matches.flatMap(({ home, away }) => [home, away])).size).toBe(size);
});

test('the two best by Rank can meet only in the final, and spectators see the matches', () => {
  const table = yearEnd({ ann: giant('ann'), bob: giant('bob', 120), cy: {} });
  expect([table.waiting, Object.keys(table.playerView('cy').open.battles).length]).toEqual([['ann', 'bob'], 2]);
  for (const seat of ['ann', 'bob', 'ann', 'bob']) win(table, seat);
  expect(table.battle()).toMatchObject({ home: { seat: 'bob' }, away: { seat: 'ann' } });
  expect(matchesByRound(table)).toEqual([4, 2, 1]);
});

test('teams are healed between rounds, and each round has its own deadline', () => {
  const table = win(yearEnd({ ann: giant('ann'), bob: giant('bob') }));
  table.do((move) => Object.assign(move.trainer('ann').team[0], { hp: 1, faints: 3 }));
  table.now = 7;
  expect(win(table, 'bob').battle().home.team).toMatchObject([{ hp: 159, faints: 0 }]);
  expect(ichiPlains.deadline(table.game)).toBe(600_007);
});

test("at a round's deadline bots play on, for that round only", () => {
  const table = yearEnd({ ann: giant('ann') });
  table.now = 600_000;
  expect(ichiPlains.delegated(table.system({ type: 'deadline' }).game)).toEqual(['ann']);
  expect(ichiPlains.delegated(win(table).game)).toEqual([]);
});

test('once the players are out, a generated trainer is crowned and the next year begins', () => {
  const table = yearEnd({ ann: giant('ann') }).play('ann', { type: 'forfeit' });
  expect(table.game).toMatchObject({ phase: 'month', month: 10, champions: [{ year: 1, seat: null }] });
  expect([matchesByRound(table), table.game.rivals, table.game.battles]).toEqual([[4, 2, 1], {}, {}]);
});

test('each round is announced with its ties, and a beaten player is told their place before the crowning', () => {
  const table = yearEnd({ ann: giant('ann') });
  expect(table.told('leagueRound')).toMatchObject({ left: 8, ties: [{ home: { seat: 'ann' } }, {}, {}, {}] });
  win(table).play('ann', { type: 'forfeit' });
  expect([table.told('leagueRound').left, table.told('placed')]).toEqual([
    2,
    { type: 'placed', seat: 'ann', year: 1, place: 3 },
  ]);
});

test('an entrant who resigns between rounds gives a walkover', () => {
  const table = win(yearEnd({ ann: giant('ann'), bob: giant('bob') })).system({ type: 'resign', seat: 'ann' });
  expect(win(table, 'bob').game.bracket.rounds[1].matches[0]).toMatchObject({ home: 0, winner: expect.any(Number) });
  expect(table.game.bracket.rounds[1].matches[0].winner).not.toBe(0);
  expect(win(win(table, 'bob'), 'bob').game.champions).toMatchObject([{ seat: 'bob' }]);
});

test("a player's win waits for the host, in the year's own epoch", () => {
  const { game, waiting } = crowned();
  expect([game.phase, waiting, ichiPlains.epoch(game), ichiPlains.outcome(game)]).toEqual(['crowned', [], 1, null]);
});

test('the host ends the campaign, as does the deadline if the host is silent', () => {
  expect(ichiPlains.outcome(crowned().order({ type: 'endCampaign' }).game)).toEqual({ winners: ['ann'] });
  const table = crowned();
  table.now = 600_000;
  table.system({ type: 'deadline' });
  expect([ichiPlains.outcome(table.game), ichiPlains.deadline(table.game)]).toEqual([{ winners: ['ann'] }, null]);
});

test('the host may carry on into the next year, but only after a win', () => {
  const table = crowned().order({ type: 'carryOn' });
  expect([table.game.month, ichiPlains.epoch(table.game), table.waiting]).toEqual([10, 2, ['ann']]);
  expect(table.refusal({ by: 'referee', command: { type: 'carryOn' } })).toBe('notNow');
});
