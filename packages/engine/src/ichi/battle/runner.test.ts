// Uses every move of the base almanac, and every item that a legamon can be given.
import { describe, expect, test } from 'vitest';
import { entryOf, type Status, TYPES, type Type } from '../content/almanac.ts';
import { ALMANAC } from '../content/base.ts';
import { ITEM_IDS, ITEMS, type ItemId } from '../items.ts';
import { frontier, legamon } from '../testing/frontier.ts';
import { throwAt } from './blocks.ts';
import { isBattleItem } from './items.ts';
import { type Sketch, skirmish, UNDODGED, use } from './testing/skirmish.ts';

const [target = ''] = Object.keys(ALMANAC.species);

const fightWith = (mine: Sketch) =>
  skirmish({
    mine: { species: target, ...mine },
    theirs: { species: target, moves: [] },
    campaign: { almanac: ALMANAC },
  });

function chartBonus(element: Type): number {
  const { effective, ineffective } = ALMANAC.chart[element];
  const count = (list: Type[]) => entryOf(ALMANAC.species, target).types.filter((type) => list.includes(type)).length;
  return count(effective) - count(ineffective);
}

test.each(Object.entries(ALMANAC.moves))('the move %s does what its kind says', (id, move) => {
  const fight = fightWith({ moves: [id] });
  if (move.kind === 'weather') expect(fight.take(use(id)).state.field?.type).toBe(move.type);
  else if (move.kind === 'status') expect(fight.take(use(id), UNDODGED).foe.statuses).toEqual([move.status]);
  else {
    const damage = 7 + chartBonus(move.type);
    expect(fight.take(use(id, 2), [3, 4], UNDODGED).foe.hp).toBe(15 - damage);
    const evaded = fightWith({ moves: [id] }).take(use(id, 2), [3, 4], 1);
    expect(evaded.foe.hp).toBe(move.kind === 'physical' ? 15 : 15 - Math.ceil(damage / 2));
  }
  expect(fight.mine.focus).toBeLessThan(2);
});

const HELD: Record<Type, ItemId> = {
  ...{ fire: 'jalapeno', light: 'fluorescentBulb', grass: 'fourClove', water: 'holyWater', electric: 'lidenJar' },
  ...{ ground: 'sparklingGem', metal: 'titaniumCube', wind: 'pinwheel', combat: 'headband', mind: 'mercurialSpoon' },
  ...{ dark: 'blackTalisman', dragon: 'serpentSkull', normal: 'ceramicRing', toxin: 'fang' },
};

test.each(TYPES)('the held item for %s gives +2 damage of that type and no other', (type) => {
  const item = HELD[type];
  const table = frontier({ ann: { pack: { [item]: 1 } } }).play('ann', { type: 'hold', legamon: 'pet', item });
  const held = table.trainer().team[0]?.held ?? null;
  for (const element of [type, type === 'fire' ? 'water' : 'fire'] as const) {
    const [id = ''] =
      Object.entries(ALMANAC.moves).find(([, move]) => move.type === element && /physical|special/.test(move.kind)) ??
      [];
    const { foe } = fightWith({ held, moves: [id] }).take(use(id), 4, UNDODGED);
    expect(15 - foe.hp).toBe(4 + chartBonus(element) + (element === type ? 2 : 0));
  }
});

const ALL: Status[] = ['burn', 'poison', 'sleep', 'drain'];
const without = (status: Status) => ({ statuses: ALL.filter((each) => each !== status) });

const REMEDIES: [ItemId, number[][], Sketch][] = [
  ['gruffleMilk', [[3, 4]], { hp: 9, statuses: ALL }],
  ['yummyJuice', [[3]], { hp: 5, statuses: ALL }],
  ['aloe', [], { hp: 2, ...without('burn') }],
  ['antitoxin', [], { hp: 2, ...without('poison') }],
  ['airHorn', [], { hp: 2, ...without('sleep') }],
  ['weedkiller', [], { hp: 2, ...without('drain') }],
];
const GIFTS: [ItemId, number[][], Sketch][] = [
  ['hardCandy', [], { bond: 3 }],
  ['friendshipBracelet', [], { bracelet: true }],
];

describe('an item given to a legamon', () => {
  const ailing = { hp: 2, statuses: ALL };

  test.each(REMEDIES)('%s works in battle, takes the turn and is spent', (item, dice, after) => {
    const fight = skirmish({ mine: [{}, ailing], ann: { pack: { [item]: 1 } } });
    fight.take({ type: 'battleItem', item, legamon: 'pet2' }, ...dice);
    expect(fight.state).toMatchObject({ round: 2, home: { team: [{}, after] } });
    expect(fight.trainer().pack).toEqual({});
  });

  test.each([...REMEDIES, ...GIFTS])('%s works outside battle, does nothing else and is spent', (item, dice, after) => {
    const table = frontier({ ann: { team: [legamon(ailing)], pack: { [item]: 1 } } });
    const { team, pack } = table.play('ann', { type: 'useItem', item, legamon: 'pet' }, ...dice).trainer();
    expect([team, pack]).toEqual([[legamon({ ...ailing, ...after })], {}]);
  });
});

test('no item is left out: blocks and Syrums have tests of their own, and the rest belong to the trail', () => {
  const here = [...Object.values(HELD), ...[...REMEDIES, ...GIFTS].map(([item]) => item)];
  const rest = ITEM_IDS.filter((item) => !here.includes(item) && !isBattleItem(item) && !throwAt(item, legamon()));
  expect(rest).toEqual(['repel', ...ITEM_IDS.filter((item) => ITEMS[item].shelf === 'survival')]);
});
