import { expect, test } from 'vitest';
import { DUSTWELL, legamon, OLD_WELL, SMALL_WILDS } from '../testing/frontier.ts';
import { everyDay, ON, SUPPER, trail } from './trail.fixture.ts';

const VISIT = { type: 'visitRuin', ruin: OLD_WELL };
const BACK = { type: 'turnBack' };
const GEAR = { kebble: 6, rope: 1, flashlight: 1 };
const mouth = (ann = {}, changes = {}) => trail('quiet', { place: DUSTWELL, pack: GEAR, ...ann }, changes);
const wildsWith = (change) => ({
  wilds: { ...SMALL_WILDS, ruins: { [OLD_WELL]: { ...SMALL_WILDS.ruins[OLD_WELL], ...change } } },
});

function down(game, depth = 3, ...lastDice) {
  game.play('ann', VISIT, 1);
  for (let at = 2; at <= depth; at++) game.play('ann', SUPPER).play('ann', ON, 1, ...(at === depth ? lastDice : []));
  return game;
}

test('a ruin is visited from its base', () => expect(trail('quiet').refusal('ann', VISIT)).toBe('notFromHere'));

test('the secret at the bottom pays the whole team 10 XP, and only its finder reads it', () => {
  const game = down(mouth({ team: [legamon(), legamon({ id: 'b' })] }));
  expect(game.trainer()).toMatchObject({
    expedition: null,
    pack: { rope: 1 },
    team: [{ xp: 10 }, { xp: 10 }],
    knows: { secrets: { 0: { title: 'Secret 1' } }, answer: null, ruins: { [OLD_WELL]: { depths: 3 } } },
  });
  expect(game.trainer().knows.ruins[OLD_WELL]).not.toHaveProperty('secrets');
  expect(game.heardBy('bob')).toEqual(['delved', 'returned']);
});

test('each visit finds the next secret lacked, and the last piece gives the answer', () => {
  const game = down(mouth({ knows: { secrets: { 0: {} } } }, wildsWith({ secrets: [0, 1] })));
  expect(game.told('secret').passage.title).toBe('Secret 2');
  expect(game.trainer().knows.answer).toEqual(SMALL_WILDS.answer);
  expect(game.heardBy('bob')).not.toContain('answer');
});

test('a ruin with no secret left yields a Training Manual', () => {
  const game = down(mouth({ knows: { secrets: { 0: {} } } }), 3, 2);
  expect(game.told('delved').secret).toBe(false);
  expect(game.trainer()).toMatchObject({ pack: { 'manual:scramble': 1 }, team: [{ xp: 0 }] });
});

test('below the first depth it is dark without a Flashlight, which has its own table and −1 to checks', () => {
  const happenings = { ...everyDay('quiet').happenings, dark: { hazard: 1 } };
  const at = (depth, pack) => down(mouth({ pack }, { rulings: { happenings } }), depth);
  expect(at(1, { kebble: 3 }).told('descended').dark).toBe(false);
  expect(at(2, GEAR).told('descended')).toMatchObject({ depth: 2, dark: false });
  const dark = at(2, { kebble: 3 });
  expect(dark.told('descended').dark).toBe(true);
  expect(dark.trainer().expedition.leg.meeting.prospects[0].check.bonuses).toEqual([{ why: 'dark', amount: -1 }]);
});

test('a Rope is a quick way out from any depth', () => {
  const game = down(mouth(), 2).play('ann', SUPPER).play('ann', BACK);
  expect(game.told('returned')).toMatchObject({ place: DUSTWELL, achieved: false });
});

test('without a Rope leaving is a check, and each failure is a day spent climbing one depth', () => {
  const deep = () => down(mouth({ pack: { kebble: 6 } }), 2).play('ann', SUPPER);
  expect(deep().play('ann', BACK, 1).trainer().expedition).toBeNull();
  const game = deep().play('ann', BACK, 6, 1, 6);
  expect(game.trainer().expedition).toMatchObject({ progress: 1, returning: true, leg: { at: 'camp' } });
  expect(game.play('ann', SUPPER, 1).trainer().expedition).toBeNull();
});

test('a commission is paid once to each trainer, on coming back from the bottom', () => {
  const posted = (ruin, answered) => ({ kind: 'commission', place: 0, until: 3, only: null, pay: 700, ruin, answered });
  const calls = { open: posted(OLD_WELL, ['bob']), done: posted(OLD_WELL, ['ann']), other: posted(14, []) };
  expect(down(mouth({}, { calls }), 2).play('ann', SUPPER).play('ann', BACK).trainer().money).toBe(1000);
  const game = down(mouth({ pack: { kebble: 6 } }, { calls }), 3, 6);
  expect(game.trainer().money).toBe(1000);
  expect(game.play('ann', SUPPER, 1, 1).trainer().money).toBe(1700);
  expect(game.game.calls.open.answered).toEqual(['bob', 'ann']);
});

test('a designed location pays its author 5 XP when it is first visited', () => {
  const game = down(mouth({}, wildsWith({ author: 'bob' })), 1);
  expect(game.trainer('bob').team[0].xp).toBe(5);
  expect(game.game.wilds.ruins[OLD_WELL]).not.toHaveProperty('author');
});
