// Uses every move of the base almanac, and every item that a legamon can be given.
import { describe, expect, test } from 'vitest';
import { entryOf, type Status, TYPES, type Type } from '../content/almanac.ts';
import { ALMANAC } from '../content/base.ts';
import { hasEffect } from '../content/effects.ts';
import { ITEM_IDS, ITEMS, type ItemId } from '../items.ts';
import { frontier, legamon } from '../testing/frontier.ts';
import { throwAt } from './blocks.ts';
import { isBattleItem } from './items.ts';
import { typeEdge } from './matchup.ts';
import { type Sketch, skirmish, UNDODGED, use } from './testing/skirmish.ts';

const [target = ''] = Object.keys(ALMANAC.species);

const species = { ...ALMANAC.species, [target]: { ...entryOf(ALMANAC.species, target), trait: null } };

/** The first blow of a move, with a die of 4 and no evading it. */
function blowOf(id: string, mine: Sketch = {}) {
  const fight = skirmish({
    mine: { species: target, moves: [id], ...mine },
    theirs: { species: target, moves: [], stats: { hd: 17 } },
    campaign: { almanac: { ...ALMANAC, species } },
  });
  const pierces = hasEffect(entryOf(ALMANAC.moves, id).effects, 'pierce');
  return fight
    .loose()
    .take(use(id), 4, ...(pierces ? [] : [UNDODGED]))
    .told('attacked')?.hit;
}

const blows = Object.entries(ALMANAC.moves).filter(
  ([, { kind, effects }]) => kind !== 'status' && !hasEffect(effects, 'windUp'),
);

test.each(blows)('the move %s deals its dice, its power, its type and any pay-off that is due', (id, move) => {
  const edge = typeEdge(ALMANAC, move.type, entryOf(ALMANAC.species, target).types);
  const fresh = move.effects.reduce(
    (sum, each) => sum + (each.is === 'payoff' && each.when === 'fresh' ? each.amount : 0),
    0,
  );
  expect(blowOf(id)?.damage).toBe(Math.max(1, 4 + move.power + 3 * edge + fresh));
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
    const [id = ''] = blows.find(([, move]) => move.type === element) ?? [];
    expect(blowOf(id, { held })?.modifiers.find(({ why }) => why === 'held')?.amount).toBe(
      element === type ? 2 : undefined,
    );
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
