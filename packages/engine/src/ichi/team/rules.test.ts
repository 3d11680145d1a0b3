import { expect, test } from 'vitest';
import { skirmish } from '../battle/testing/skirmish.ts';
import type { ItemId } from '../items.ts';
import { frontier, legamon } from '../testing/frontier.ts';
import { TEAM_RULES } from './rules.ts';

const hold = (item: ItemId | null) => ({ type: 'hold', legamon: 'pet', item }) as const;
const give = (item: ItemId) => ({ type: 'useItem', item, legamon: 'pet' }) as const;

test('a held item takes no slot, and a legamon holds one', () => {
  const table = frontier({ ann: { pack: { fang: 1, pinwheel: 1 } } }).play('ann', hold('fang'));
  expect(table.trainer().pack).toEqual({ pinwheel: 1 });
  expect(table.play('ann', hold('pinwheel')).trainer()).toMatchObject({
    pack: { fang: 1 },
    team: [{ held: 'pinwheel' }],
  });
  expect(table.play('ann', hold(null)).trainer()).toMatchObject({
    pack: { fang: 1, pinwheel: 1 },
    team: [{ held: null }],
  });
});

test('with a full pack, a held item can be swapped but not put away', () => {
  const table = frontier({ ann: { team: [legamon({ held: 'fang' })], pack: { rope: 9, pinwheel: 1 } } });
  const refusals = [null, 'pinwheel', 'rope'] as const;
  expect(refusals.map((item) => table.refusal('ann', hold(item)))).toEqual(['packFull', null, 'notNow']);
});

test('an item that would do nothing is not spent', () => {
  const pack = { yummyJuice: 1, antitoxin: 1, friendshipBracelet: 1 };
  const table = frontier({ ann: { team: [legamon({ bracelet: true })], pack } });
  for (const item of Object.keys(pack) as ItemId[]) expect(table.refusal('ann', give(item))).toBe('noEffect');
});

test('healing stops at full hp, and raises a fainted legamon outside battle but not in it', () => {
  const pack = { gruffleMilk: 2 };
  const table = frontier({ ann: { team: [legamon({ hp: 0 }), legamon({ id: 'other' })], pack } });
  expect(table.play('ann', give('gruffleMilk'), [6, 6]).told('itemUsed')?.healed).toBe(12);
  expect(table.play('ann', give('gruffleMilk'), [6, 6]).told('itemUsed')?.healed).toBe(3);
  const fight = skirmish({ mine: [{}, { hp: 0 }], ann: { pack } });
  expect(fight.why({ type: 'battleItem', item: 'gruffleMilk', legamon: 'pet2' })).toBe('fainted');
});

test('a new lead goes to the front', () => {
  const table = frontier({ ann: { team: ['a', 'b', 'c'].map((id) => legamon({ id })) } });
  expect(
    table
      .play('ann', { type: 'lead', legamon: 'c' })
      .trainer()
      .team.map(({ id }) => id),
  ).toEqual(['c', 'a', 'b']);
});

test('a nickname is up to 24 characters, and a blank one restores the species’ name', () => {
  const named = (name: string) => ({ type: 'nickname', legamon: 'pet', name }) as const;
  const table = frontier({ ann: {} });
  expect(table.refusal('ann', named('x'.repeat(25)))).toBe('outOfRange');
  expect(['Biscuit', ''].map((name) => table.play('ann', named(name)).trainer().team[0]?.name)).toEqual([
    'Biscuit',
    'Pup',
  ]);
});

test('every team command is free, and shut in battle', () => {
  const fight = skirmish({ mine: [{ xp: 3 }, {}], ann: { pack: { hardCandy: 1, fang: 1 } } });
  const choices = fight.choices().filter(({ command }) => command.type in TEAM_RULES);
  expect(new Set(choices.map(({ command }) => command.type))).toEqual(new Set(Object.keys(TEAM_RULES)));
  for (const choice of choices) expect(choice).toMatchObject({ free: true, shut: { code: 'notNow' } });
});
