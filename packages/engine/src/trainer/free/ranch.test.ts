import { expect, test } from 'vitest';
import { find, monster, scene, TELL } from '../testing/scene.ts';

const ranch = (id) => ({ type: 'ranch', monster: id });
const caught = monster({ id: 'two', base: 4 });

test('the ranch pays the Base Stat of a caught Monster, and the turn goes on', () => {
  const table = scene({ ann: { team: [monster(), caught] }, bob: {} }).play('ann', ranch('two'));
  expect([table.trainer().coins, table.trainer().team.length, table.waiting]).toEqual([7, 1, ['ann']]);
});

test('the ranch takes neither a starter, a last Monster nor the Active Monster', () => {
  const table = scene({ ann: { team: [caught, monster()] } });
  expect(table.refusal('ann', ranch('pet'))).toBe('notCaught');
  expect(table.offer('ann', find()).refusal('ann', ranch('two'))).toBe('activeMonster');
  expect(scene({ ann: { team: [caught] } }).refusal('ann', ranch('two'))).toBe('lastMonster');
});

test.each(['foe', 'm2'])(
  'a seventh Monster means that the next turn begins with giving one to the ranch, such as %s',
  (id) => {
    const team = [0, 1, 2, 3, 4, 5].map((n) => monster({ id: `m${n}`, base: 3 }));
    const table = scene({ ann: { team }, bob: {} })
      .meet(find(), TELL.guard)
      .play('ann', { type: 'capture' }, 1, 0)
      .play('bob', { type: 'rest', monster: 'pet' });
    expect(table.refusal('ann', { type: 'rest', monster: 'm0' })).toBe('notNow');
    table.play('ann', ranch(id));
    expect(table.trainer().team.map((kept) => kept.id)).toEqual(
      [...team.map((m) => m.id), 'foe'].filter((kept) => kept !== id),
    );
    expect([table.trainer().coins, table.game.turns.ann.step]).toEqual([6, 'option']);
  },
);
