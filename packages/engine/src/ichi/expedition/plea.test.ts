import { expect, test } from 'vitest';
import { HIGHGATE } from '../testing/frontier.ts';
import { FIRST, trail } from './trail.fixture.ts';

const plea = {
  ...{ place: HIGHGATE, until: 3, answered: [], only: null, kind: 'homesteader', name: 'Ada $& {place}' },
  ...{ title: 'A fallen fence', text: 'As typed {name}.', scene: 'fence', tags: ['mend'] },
};
const ANSWER = { type: 'answerCall', call: 'c' };
const board = (c) => trail('quiet', {}, { calls: { c } });
const answered = (c = plea) => board(c).play('ann', ANSWER, 1);
const labels = (game) => game.trainer().expedition.leg.meeting.prospects.map(({ label }) => label);

test('a plea is answered from any settlement, and names its homesteader', () => {
  expect(answered().told('met')).toMatchObject({ kind: 'plea', text: 'Ada $& {place} of Highgate needs a hand.' });
});

test('each approach pays 5 Rank and its own reward, and nothing is rolled for thanks', () => {
  const mended = answered().play('ann', FIRST, 3);
  expect(mended.trainer()).toMatchObject({ rank: 5, money: 1000, pack: { rope: 1 }, expedition: null });
  expect(mended.told('returned').achieved).toBe(true);
  const talked = answered().play('ann', { type: 'approach', index: 1 }, 1);
  expect(talked.trainer()).toMatchObject({ rank: 5, money: 1000, team: [{ bond: 3 }] });
});

test('an approach that fails is spent, and there is one more day to try another, with no camp between', () => {
  const game = answered().play('ann', FIRST, 4, 1);
  expect(labels(game)).toEqual(['Talk the herd home', 'Buy wire']);
  game.play('ann', FIRST, 4);
  expect(game.trainer()).toMatchObject({ rank: 0, money: 900, expedition: null, pack: { kebble: 6 } });
  expect(game.told('returned').achieved).toBe(false);
});

test('a call may be given up at its scene', () => {
  expect(answered().play('ann', { type: 'turnBack' }).trainer()).toMatchObject({ rank: 0, expedition: null });
});

test('a call with no scene is its one check, which may be tried again, or hired help, and its thanks are rolled', () => {
  const game = answered({ ...plea, scene: null });
  expect(game.told('met').text).toBe('As typed {name}.');
  expect(labels(game.play('ann', FIRST, 4, 1))).toEqual(['Try again', 'Hire somebody who knows how']);
  expect(game.play('ann', FIRST, 3, 6, 2).trainer()).toMatchObject({ rank: 5, money: 1100 });
});

test('each trainer answers a call once, and never one that another heard of by gossip', () => {
  const game = answered().play('ann', FIRST, 1).endMonth();
  expect(game.refusal('ann', ANSWER)).toBe('answeredAlready');
  expect(game.refusal('bob', ANSWER)).toBeNull();
  expect(board({ ...plea, only: 'bob' }).refusal('ann', ANSWER)).toBe('notNow');
});
