import { expect, test } from 'vitest';
import { seededDice } from '../../core/random.ts';
import { DEFAULT_OPTIONS } from '../options.ts';
import { ichiPlains } from '../ruleset.ts';
import { DEEP_SHAFT, Frontier, HIGHGATE, MILLBROOK, OLD_WELL, SMALL_WILDS } from '../testing/frontier.ts';
import { gatesOf, journeysFrom } from './sites.ts';
import { feuding, finish, moveTo } from './story.fixture.ts';

function slid(sketches = { ann: {} }, setting = {}) {
  const game = feuding(sketches, { nextSlide: 2, months: [9, 2], at: 'settlement', ...setting });
  const { ruin } = game.told('ruinUncovered');
  for (const seat of game.game.seats) moveTo(game, seat, game.game.region.ruins[ruin].base);
  return { game, ruin, visit: { type: 'visitRuin', ruin } };
}

const withDigChance = (game, digChance) => game.do((move) => move.set('rulings', 'digChance', digChance));

test('a slide closes a route for three months', () => {
  const { game } = slid({ ann: {} }, { opens: 99 });
  const [route] = Object.keys(game.game.story.closures);
  moveTo(game, 'ann', gatesOf(game.game.region, route)[0]);
  const refusals = [2, 3, 4, 5].map(() => [game.refusal('ann', { type: 'travel', route }), game.endMonth()][0]);
  expect(refusals).toEqual(['routeClosed', 'routeClosed', 'routeClosed', null]);
});

test('a slide leaves room for the fence that a chapter has promised', () => {
  expect(slid().game.game.story.closures).toEqual({});
});

test('where every route is the only way to somewhere, a slide uncovers its ruin and closes none', () => {
  const { game, ruin } = slid({ ann: {} }, { loop: false, opens: 99 });
  expect([game.game.region.ruins[ruin].name, game.game.story.closures]).toEqual(['New Hole', {}]);
});

test.each([1, 2, 3, 4, 5, 6])('in three years of campaign %i, every settlement can always be reached', (seed) => {
  const game = new Frontier(ichiPlains.setup(DEFAULT_OPTIONS, ['ann'], { dice: seededDice(seed), now: 0 }).state).loose(
    seed,
  );
  game.play('ann', game.choices()[0].command);
  let closures = 0;
  while (game.game.month < 27) {
    const { region, story } = game.endMonth().game;
    closures += game.allTold('closed').length;
    expect(journeysFrom(region, Object.keys(story.closures), game.trainer().place).size).toBe(
      Object.keys(region.settlements).length,
    );
  }
  expect(closures).toBeGreaterThan(3);
  expect(game.game.story.feud.past).toHaveLength(4);
});

test('all who reach the bottom in the first month win the race, and a later trainer has only the secret', () => {
  const { game, ruin, visit } = slid({ ann: {}, bob: {}, cat: {} });
  finish(game, 'ann', visit);
  finish(game, 'bob', visit);
  finish(game.endMonth(), 'cat', visit);
  expect(game.game.story.races[ruin]).toMatchObject({ result: 'won', winners: [{ seat: 'ann' }, { seat: 'bob' }] });
  const gains = game.game.seats.map((seat) => [
    game.trainer(seat).money,
    Object.keys(game.trainer(seat).knows.secrets),
  ]);
  expect(gains).toEqual([
    [2000, ['0']],
    [2000, ['0']],
    [1000, ['0']],
  ]);
});

test('a trainer meets the archaeologists on the way down, and a new ruin gives its secret once', () => {
  const { game, visit } = slid();
  const events = finish(game, 'ann', visit);
  expect(events.filter(({ type }) => type === 'met')).toMatchObject([{ kind: 'story', text: 'Spades.' }]);
  expect(game.game.story.feud.backers.ann.sway).toBe(2 + 3);
  expect(finish(game.endMonth(), 'ann', visit).map(({ type }) => type)).not.toContain('secret');
});

test('archaeologists who get there first take the secret, and their magnate the sway', () => {
  const { game, ruin, visit } = slid();
  const { patron } = game.game.story.races[ruin];
  const before = game.game.story.feud.chapter.own[patron];
  withDigChance(game, 6).endMonth().endMonth().endMonth();
  expect(game.told('diggersDug')).toMatchObject({ depth: 3, bottom: true });
  expect(game.game.story.feud.chapter.own[patron]).toBe(before + 3);
  finish(game, 'ann', visit);
  expect([game.trainer().money, game.trainer().knows.secrets]).toEqual([1000, {}]);
});

test('a route that a trainer has charted has no bandits for anyone, and bears the charter’s name', () => {
  const game = feuding({ ann: { place: MILLBROOK }, bob: { place: MILLBROOK } });
  const day = { bandits: 1 };
  const risky = (each) =>
    each.do((move) => move.set('rulings', 'happenings', { trail: day, ruin: day, dark: day, ascent: day }));
  const pass = { type: 'travel', route: 'pass' };
  expect(risky(new Frontier(game.game).loose()).play('bob', pass).told('met')).toMatchObject({ kind: 'bandits' });
  finish(game, 'ann', pass);
  expect(game.game.story.charts.pass.by).toMatchObject([{ seat: 'ann' }]);
  expect(finish(risky(game), 'bob', pass).map(({ type }) => type)).not.toContain('met');
});

function learnAnswer(boon) {
  const legacy = { boon, title: 'Gift', text: 'For you.', epilogue: '' };
  const game = feuding({ ann: { knows: { secrets: { 1: SMALL_WILDS.secrets[1] } } } }, { legacy });
  finish(game, 'ann', { type: 'visitRuin', ruin: OLD_WELL });
  return game;
}

test('the answer brings its legacy, once', () => {
  expect(learnAnswer('fortune').endMonth().trainer().money).toBe(7000);
  expect(learnAnswer('kinship').endMonth().trainer().team[0].bond).toBe(5);
  expect(learnAnswer('companion').endMonth().trainer().team).toHaveLength(2);
});

test('the passage joins the settlements that have ruins, for a minor action', () => {
  const ride = { type: 'ride', to: HIGHGATE };
  expect(learnAnswer('fortune').refusal('ann', ride)).toBe('notNow');
  const game = learnAnswer('passage').play('ann', ride);
  expect(game.trainer()).toMatchObject({ place: game.game.region.ruins[DEEP_SHAFT].base, took: { minor: true } });
});
