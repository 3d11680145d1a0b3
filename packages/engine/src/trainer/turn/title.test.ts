import { expect, test } from 'vitest';
import { find, finish, monster, scene, TELL, TRUE_TELL, WILDERNESS } from '../testing/scene.ts';

const team = ['a', 'b', 'c'].map((id) => monster({ id, base: 1 }));
const foes = ['x', 'y', 'z'].map((id) => find({ id, health: 1 }).monster);
const titleholder = { rival: find({}, { rank: 10 }).rival, team: foes };
const leg = (own, foe) => ({ type: 'title', monster: own, foe });
const ready = (ann = {}) => scene({ ann: { rank: 9, team, ...ann } }, { titleholder });
const win = (table, own, foe) => finish(table.play('ann', leg(own, foe), TELL.attack), 'ann');

test('the Titleholder is of the Champion Rank, with three Monsters in a long game and two in a short one', () => {
  const dealt = (options) => scene({ ann: {} }, { options }).game.titleholder;
  expect(dealt({ champion: 9 })).toMatchObject({ rival: { rank: 9 }, team: [{ base: 9 }, { base: 9 }, { base: 9 }] });
  expect([dealt({ champion: 8 }).team.length, dealt({ titleMatch: false })]).toEqual([2, null]);
});

test('the match needs the Rank below Champion, a city and a Monster for each leg', () => {
  const refused = (ann) => ready(ann).refusal('ann', leg('a', 'x'));
  expect([{ rank: 8 }, { place: WILDERNESS }, { team: team.slice(0, 2) }].map(refused)).toEqual([
    'notNow',
    'needsCity',
    'needsTeam',
  ]);
});

test('no ordinary rival battles a player who has only the title left to win', () => {
  expect(ready().refusal('ann', { type: 'seek', monster: 'a' })).toBe('awaitsTitle');
});

test('a leg a turn, each with a different Monster on both sides, wins the last Rank', () => {
  const table = win(ready(), 'b', 'z');
  expect([table.refusal('ann', leg('b', 'x')), table.refusal('ann', leg('a', 'z'))]).toEqual(['outOfRange', 'notNow']);
  expect(win(table, 'a', 'x').trainer().rank).toBe(9);
  expect(win(table, 'c', 'y').game).toMatchObject({ round: 3, winners: ['ann'], trainers: { ann: { rank: 10 } } });
});

test('a lost leg starts the match afresh', () => {
  const table = win(ready(), 'a', 'x')
    .play('ann', leg('b', 'y'), TELL.guard)
    .play('ann', { type: 'escape' }, TRUE_TELL, 1, 0);
  expect([table.told('legEnded'), table.trainer().legs]).toMatchObject([{ leg: 2, won: false }, []]);
});

test('so does any other option', () => {
  const table = win(ready(), 'a', 'x').play('ann', { type: 'rest', monster: 'a' });
  expect([table.told('titleForfeited').seat, table.trainer().legs]).toEqual(['ann', []]);
});

test('a team stays as it is during the match', () => {
  expect(win(ready(), 'a', 'x').refusal('ann', { type: 'ranch', monster: 'a' })).toBe('inTitleMatch');
});
