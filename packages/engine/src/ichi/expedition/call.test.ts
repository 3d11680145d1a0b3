import { expect, test } from 'vitest';
import { HIGHGATE, legamon, SMALL_LORE } from '../testing/frontier.ts';
import { FIRST, trail } from './trail.fixture.ts';

const posted = { place: HIGHGATE, until: 3, answered: [], only: null };
const plea = { ...posted, kind: 'homesteader', name: 'Ada $&', ...SMALL_LORE.pleas[0] };
const threat = { ...posted, kind: 'threat', species: 'sprout' };
const ANSWER = { type: 'answerCall', call: 'c' };
const board = (c, ann = {}) => trail('quiet', ann, { calls: { c } });

test('a plea is answered from any settlement, and helping pays 5 Rank', () => {
  const game = board(plea).play('ann', ANSWER, 1);
  expect(game.told('met')).toMatchObject({ kind: 'plea', text: 'Ada $& of Highgate needs a hand.' });
  game.play('ann', FIRST, 3, 6, 2);
  expect(game.trainer()).toMatchObject({ rank: 5, money: 1100, expedition: null });
  expect(game.told('returned').achieved).toBe(true);
});

test('a homesteader’s task may be tried on three days, with no camp between', () => {
  const game = board(plea).play('ann', ANSWER, 1).play('ann', FIRST, 4, 1).play('ann', FIRST, 4, 1);
  expect(game.play('ann', FIRST, 4).trainer()).toMatchObject({ rank: 0, expedition: null, pack: { kebble: 6 } });
  expect(game.told('returned').achieved).toBe(false);
});

test('each trainer answers a call once, and never one that another heard of by gossip', () => {
  const game = board(plea).play('ann', ANSWER, 1).play('ann', FIRST, 1, 6, 1).endMonth();
  expect(game.refusal('ann', ANSWER)).toBe('answeredAlready');
  expect(game.refusal('bob', ANSWER)).toBeNull();
  expect(board({ ...plea, only: 'bob' }).refusal('ann', ANSWER)).toBe('notNow');
});

const facing = (level) =>
  board(threat, { team: [legamon({ stats: { stamina: 20 } }), legamon({ id: 'b', level })] })
    .loose()
    .play('ann', ANSWER);

test('a threat is angry, and two levels above the trainer’s best, up to 10', () => {
  expect(facing(4).battle()).toMatchObject({ kind: 'angry', away: { team: [{ species: 'sprout', level: 6 }] } });
  expect(facing(9).battle().away.team[0].level).toBe(10);
});

test.each([
  ['defeated', 'home', 10],
  ['caught', 'home', 10],
  ['befriended', 'home', 10],
  ['ran', null, 0],
  ['undecided', null, 0],
])('a battle with a threat that ends %s for %s pays %i Rank', (how, winner, rank) => {
  const game = facing(1).do((move) => {
    for (const id of Object.keys(move.game.battles)) move.edit('battles', id).result = { how, winner };
  });
  expect(game.advance().trainer()).toMatchObject({ rank, expedition: null });
});
