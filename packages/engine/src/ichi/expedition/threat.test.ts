import { expect, test } from 'vitest';
import { maxHp } from '../legamon.ts';
import { HIGHGATE, legamon } from '../testing/frontier.ts';
import { trail } from './trail.fixture.ts';

const threat = {
  ...{ place: HIGHGATE, until: 3, answered: [], only: null, kind: 'threat', species: 'sprout' },
  ...{ title: '', text: '', scene: 'prowler', tags: [] },
};
const [WEAR, SOOTHE] = [0, 1].map((index) => ({ type: 'approach', index }));
const [FIGHT, BEFRIEND] = [WEAR, SOOTHE];
const [PASS, FAIL] = [1, 6];

function stalked(stages, level = 1, c = threat, badges = []) {
  const team = [legamon({ stats: { hd: 20 } }), legamon({ id: 'b', level })];
  const game = trail('quiet', { team, badges }, { calls: { c } })
    .loose()
    .play('ann', { type: 'answerCall', call: 'c' });
  for (const [approach, face] of stages) game.play('ann', approach, face);
  return game;
}

const MISSES = [
  [WEAR, FAIL],
  [WEAR, FAIL],
];
const beast = (game) => game.told('battleBegan').opening.away.team[0];

test('a threat takes two stages, whatever comes of them, and then a showdown', () => {
  const titles = [0, 1, 2].map((days) => stalked(MISSES.slice(0, days)).told('met').title);
  expect(titles).toEqual(['Tracks', 'The den', 'At bay']);
  expect(stalked([]).told('met').text).toBe('The Sprout is near.');
});

test('a notice that names no set piece is given one', () => {
  expect(stalked([], 1, { ...threat, scene: null }).told('met').title).toBe('Tracks');
});

test('it is angry, and two levels above the trainer’s best, up to 10', () => {
  const game = stalked(MISSES, 4).play('ann', FIGHT);
  expect([game.battle().kind, beast(game).species, beast(game).level]).toEqual(['angry', 'sprout', 6]);
  expect(beast(stalked(MISSES, 9).play('ann', FIGHT)).level).toBe(10);
});

test.each([
  [[], 1],
  [[0, 1], 3],
  [[0, 1, 2, 3, 4], 4],
])('against the badges %j its fury adds %i to its attack and defence', (badges, fury) => {
  const { form } = stalked(MISSES, 1, threat, badges).play('ann', FIGHT).told('battleBegan').opening.away;
  expect(form).toMatchObject({ attack: fury, defence: fury });
});

test.each([0, 1, 2])('worn down %i times, it starts the fight that many quarters of its hp short', (times) => {
  const wild = beast(stalked([0, 1].map((day) => [WEAR, day < times ? PASS : FAIL])).play('ann', FIGHT));
  expect(wild.hp).toBe(Math.ceil((maxHp(wild) * (4 - times)) / 4));
});

test('unless it has been soothed it cannot be befriended, at the showdown or in the fight', () => {
  const game = stalked(MISSES);
  expect(game.refusal('ann', BEFRIEND)).toBe('needs');
  expect(game.play('ann', FIGHT).refusal('ann', { type: 'befriend' })).toBe('triedAlready');
});

const ONCE = [
  [SOOTHE, PASS],
  [WEAR, PASS],
];

test('soothed, one Charm check settles it, for the Rank and XP that were promised', () => {
  const game = stalked(ONCE);
  expect(game.trainer().expedition.leg.meeting.prospects[1].pass).toEqual([
    { is: 'rank', amount: 10 },
    { is: 'xp', amount: 4 },
  ]);
  game.play('ann', BEFRIEND, PASS);
  expect([game.told('xp').amount, game.trainer().rank, game.trainer().expedition]).toEqual([4, 10, null]);
});

test('a threat that spurns the offer hurts the lead by its level, and attacks', () => {
  const game = stalked(ONCE).play('ann', BEFRIEND, FAIL);
  expect([game.told('befell').amount, game.battle().kind]).toEqual([3, 'angry']);
});

test('soothed twice, the Charm check keeps the better of two dice', () => {
  const game = stalked([ONCE[0], ONCE[0]]).play('ann', BEFRIEND, [FAIL, PASS]);
  expect(game.trainer().rank).toBe(10);
});

test.each([
  ['defeated', 'home', 10],
  ['caught', 'home', 10],
  ['ran', null, 0],
  ['undecided', null, 0],
])('a battle with a threat that ends %s for %s pays %i Rank', (how, winner, rank) => {
  const game = stalked(MISSES)
    .play('ann', FIGHT)
    .do((move) => {
      for (const id of Object.keys(move.game.battles)) move.edit('battles', id).result = { how, winner };
    });
  expect(game.advance().trainer()).toMatchObject({ rank, expedition: null });
  expect(game.told('epilogue')?.text).toBe(rank > 0 ? 'Highgate sleeps sound.' : undefined);
});
