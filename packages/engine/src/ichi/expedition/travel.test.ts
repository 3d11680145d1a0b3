import { expect, test } from 'vitest';
import { DUSTWELL, frontier, HIGHGATE, legamon, MILLBROOK, SMALL_LORE, SMALL_WILDS } from '../testing/frontier.ts';
import { viewOf } from '../view.ts';
import { DAY, everyDay, FIRST, KIT, LANE, ON, PASS, SUPPER, sure, trail } from './trail.fixture.ts';

function walk(game, seat = 'ann', days = 4) {
  game.play(seat, PASS, ...DAY);
  for (let day = 1; day < days; day++) game.play(seat, SUPPER).play(seat, ON, ...DAY);
  return game;
}

test('a route takes its days, the last without a camp, and ends at its other end', () => {
  const game = trail('quiet').play('ann', LANE, ...DAY);
  expect(game.trainer()).toMatchObject({ took: { major: true }, expedition: { progress: 1, leg: { at: 'camp' } } });
  game.play('ann', SUPPER).play('ann', ON, ...DAY);
  expect(game.trainer()).toMatchObject({ place: DUSTWELL, expedition: null, pack: { kebble: 5 }, rank: 0 });
  expect(game.told('returned')).toMatchObject({ place: DUSTWELL, achieved: true });
});

test('setting out needs an end of the route, an able legamon, a major action, and time', () => {
  expect(trail('quiet', { place: DUSTWELL }).refusal('ann', PASS)).toBe('notFromHere');
  expect(trail('quiet', { team: [legamon({ hp: 0 })] }).refusal('ann', PASS)).toBe('noAbleLegamon');
  expect(trail('quiet', { took: { major: true, minor: false } }).refusal('ann', PASS)).toBe('notNow');
  expect(trail('quiet', {}, { closing: true }).refusal('ann', PASS)).toBe('notNow');
});

test.each([
  [1, 15, 'rain'],
  [1, 19, 'storm'],
  [4, 15, 'heat'],
  [4, 19, 'heat'],
  [7, 15, 'snow'],
  [7, 18, 'storm'],
])('the season sets the weather: in month %i, a %i is %s', (month, face, weather) => {
  const { happenings } = everyDay('quiet');
  const game = frontier({ ann: {} }, { month, rulings: { happenings } }).play('ann', LANE, face, 1);
  expect(game.told('dayBroke')).toMatchObject({ day: 1, weather, roll: { sides: 20, faces: [face] } });
});

test('charting a new route pays 10 Rank and 200c', () => {
  const game = walk(trail('quiet'));
  expect(game.trainer()).toMatchObject({ place: HIGHGATE, rank: 10, money: 1200 });
  expect(game.game.region.routes.pass.charted).toBe(1);
});

test('all who finish a route in the month of its charting share the credit, and nobody later', () => {
  const there = { place: MILLBROOK, pack: KIT };
  const game = walk(walk(trail('quiet', {}, {}, { bob: there, cat: there })), 'bob');
  walk(game.endMonth(), 'cat');
  expect(['ann', 'bob', 'cat'].map((seat) => game.trainer(seat).rank)).toEqual([10, 10, 0]);
});

test('finishing a route teaches its survey, but for a rare species that was not met', () => {
  const learned = { ...SMALL_WILDS.surveys.pass, rare: null, researched: false, travelled: true };
  expect(walk(trail('quiet')).trainer().knows.routes.pass).toEqual(learned);
  expect(walk(trail('quiet'), 'ann', 3).trainer().knows.routes).toEqual({});
});

test('a rare species met on the way is learned with the survey', () => {
  const game = trail('wild').loose(1);
  game.play('ann', PASS, ...DAY, 1, [1, 1]);
  expect(game.told('sighted').species).toBe('wyrm');
  game.do((move) => {
    move.game.battles = {};
    move.game.rulings = { ...move.game.rulings, ...everyDay('quiet') };
    Object.assign(move.trainer('ann').expedition, { progress: 3, leg: { at: 'crossroads' } });
  });
  expect(game.play('ann', ON).trainer().knows.routes.pass.rare).toBe('wyrm');
});

test('the landmark stands halfway', () => {
  const told = [1, 2, 3].map((days) => walk(trail('quiet'), 'ann', days).told('landmark')?.passage.title);
  expect(told).toEqual([undefined, 'Lone Oak', undefined]);
});

test('turning back takes as many days as lie behind, with no crossroads, and charts nothing', () => {
  const game = walk(trail('quiet'), 'ann', 2).play('ann', SUPPER);
  game.play('ann', { type: 'turnBack' }, ...DAY);
  expect(game.trainer().expedition).toMatchObject({ returning: true, progress: 1, leg: { at: 'camp' } });
  game.play('ann', SUPPER, ...DAY);
  expect(game.trainer()).toMatchObject({ place: MILLBROOK, expedition: null, rank: 0 });
  expect(game.told('returned').achieved).toBe(false);
});

test('only three days can be lost, so a route ends whatever the dice', () => {
  const bog = { ...SMALL_LORE.encounters.cliff, approaches: [sure({ is: 'delay' })] };
  const lore = { ...SMALL_LORE, encounters: Object.fromEntries([...'abcdefg'].map((id) => [id, bog])) };
  const game = trail('obstacle', {}, { lore }).loose().play('ann', PASS).play('ann', FIRST);
  const way = [];
  while (game.trainer().expedition) {
    way.push(game.trainer().expedition.progress);
    game.play('ann', SUPPER).play('ann', ON, ...DAY);
    game.play('ann', FIRST);
  }
  expect(way).toEqual([0, 0, 0, 1, 2, 3]);
});

test('the length of a route is shown only once it is known', () => {
  const knows = { routes: { pass: { ...SMALL_WILDS.surveys.pass, researched: true, travelled: false } } };
  expect(walk(trail('quiet'), 'ann', 1).playerView().trainer.expedition.length).toBeNull();
  expect(walk(trail('quiet', { knows }), 'ann', 1).playerView().trainer.expedition.length).toBe(4);
});

test('others hear only of setting out, and no view holds how a scene turns out', () => {
  const game = trail('hazard').play('ann', PASS, ...DAY);
  expect(game.heardBy('ann')).toEqual(['setOut', 'dayBroke', 'met']);
  expect(game.heardBy('bob')).toEqual(['setOut']);
  expect(JSON.stringify(viewOf(game.game, 'ann'))).not.toMatch(/It works|It fails|Lone Oak|"hidden"/);
  expect(JSON.stringify(viewOf(game.game, 'bob'))).not.toContain('Cliff');
  expect(walk(trail('quiet')).heardBy(null)).toEqual(['charted', 'rank', 'returned']);
});
