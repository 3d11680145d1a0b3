import { expect, test } from 'vitest';
import { find, rivalDice, scene } from '../testing/scene.ts';

const SEEK = { type: 'seek', monster: 'pet' };
const LEAVE = { type: 'leave', find: 'foe' };
const waiting = { 0: { ...find({ id: 'old', stats: { health: 1 } }, { rank: 3 }), left: true } };

test('an undefeated find may be left, healed, in place of the one on the card', () => {
  const table = scene({ ann: {} }, { left: waiting }).meet(find({}, {}));
  table.play('ann', { type: 'attack' }, 3, 0, 0, 0).play('ann', { type: 'escape' }, 1, 0).play('ann', LEAVE);
  expect(table.game.left[0].monster).toMatchObject({ id: 'foe', health: 8 });
});

test('a left rival is offered on top of the new finds, but only to those it outranks', () => {
  const found = (rank) =>
    scene({ ann: { rank } }, { left: waiting })
      .play('ann', SEEK, 4, ...[1, 1, 1, 1].flatMap(rivalDice))
      .told('sought').found;
  expect([found(2), found(3)]).toEqual([5, 4]);
});

test('a left find stays when it is passed over, and goes when it is defeated', () => {
  const met = () => scene({ ann: {} }, { left: waiting }).play('ann', SEEK, 0);
  expect(met().play('ann', { type: 'walkAway' }).game.left).toEqual(waiting);
  expect(
    met().play('ann', { type: 'battle', find: 'ann.1' }, 0, 0).play('ann', { type: 'attack' }, 1, 0).game.left,
  ).toEqual({});
});

test('a defeated find cannot be left', () => {
  const table = scene({ ann: {} }).offer('ann', find({ stats: { health: 1 } }, {}), find({ id: 'other' }, {}));
  table.play('ann', { type: 'battle', find: 'foe' }, 0, 0).play('ann', { type: 'attack' }, 1, 0);
  expect([table.refusal('ann', LEAVE), table.refusal('ann', { type: 'leave', find: 'other' })]).toEqual([
    'notNow',
    null,
  ]);
});

test("all at once, everyone meets the left finds as they stood at the round's start", () => {
  const table = scene({ ann: {}, bob: {} }, { options: { pace: 'allAtOnce' } });
  table.offer('ann', find({}, {})).play('ann', { type: 'walkAway' }).play('ann', LEAVE);
  expect(table.play('bob', SEEK, 0).told('sought').found).toBe(0);
  expect(table.play('bob', SEEK, 0).told('sought').found).toBe(1);
});
