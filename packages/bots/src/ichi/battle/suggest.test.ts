import { between, pick, seededRandom } from '@monster-trainer/engine/core';
import { type BattleKind, type Command, does, ITEM_IDS, type Orders, USUAL_ORDERS } from '@monster-trainer/engine/ichi';
import { ALMANAC } from '@monster-trainer/engine/ichi/host';
import { describe, expect, test } from 'vitest';
import {
  type Order,
  type Setting,
  type Sketch,
  type Skirmish,
  skirmish,
  withContent,
} from '../../../../engine/src/ichi/battle/testing/skirmish.ts';
import { suggestInBattle } from './suggest.ts';

function suggestion(fight: Skirmish, cautious = false): Command {
  const [seat] = fight.waiting.filter((each) => fight.battle(each));
  return suggestInBattle(fight.playerView(seat), { cautious });
}

const chosen = (setting: Setting, cautious = false) => suggestion(skirmish(setting), cautious);
const BRUTE = { level: 9, stats: { hd: 9, stamina: 5, fd: 5 } };

describe('catching', () => {
  const wild = (theirs: Sketch, more: Setting = {}): Setting => ({
    kind: 'calm',
    theirs,
    ann: { pack: { legablock: 3 } },
    ...more,
  });

  test('it stops wearing down one that keeps healing, and throws or fights', () => {
    const late = (hp: number) => chosen(wild({ hp }, { round: 8, befriendTried: true }));
    expect([chosen(wild({ hp: 3 })), late(3), late(9)]).toMatchObject([
      { pull: true },
      { type: 'throwBlock' },
      { type: 'useMove' },
    ]);
  });

  test('it wears a wild legamon down without fainting it, and then throws', () => {
    expect(chosen(wild({ hp: 4 }))).toMatchObject({ type: 'strike', pull: true, guard: 'evade' });
    expect(chosen(wild({ hp: 1 }))).toMatchObject({ type: 'throwBlock', item: 'legablock' });
  });

  test('it throws the block with the better chance', () => {
    const setting = wild({ hp: 1, level: 4 }, { ann: { pack: { legablock: 1, superblock: 1 } } });
    expect(chosen(setting)).toMatchObject({ item: 'superblock' });
  });

  test('it keeps its blocks with a full team, with no chance, or when cautious', () => {
    const kept = [
      chosen(wild({ hp: 1 }, { mine: Array(6).fill({}) })),
      chosen(wild({ hp: 1, level: 6 })),
      chosen(wild({ hp: 1 }), true),
    ];
    expect(kept.map(({ type }) => type)).not.toContain('throwBlock');
  });

  test('with no blocks, it tries friendship', () => {
    expect(chosen({ kind: 'calm' }).type).toBe('befriend');
  });
});

describe('leaving', () => {
  test('it runs from a fight that it would lose, dropping its cheapest thing', () => {
    const ann = { pack: { runningShoes: 1, tent: 1, kebble: 1 } };
    expect(chosen({ kind: 'bandits', theirs: BRUTE, ann })).toMatchObject({ type: 'run', drop: 'kebble' });
    expect(chosen({ kind: 'bandits', mine: BRUTE, ann }).type).not.toBe('run');
  });

  test('it does not stake its last injury slot on a poor run', () => {
    expect(chosen({ kind: 'angry', theirs: BRUTE, befriendTried: true, ann: { injuries: 2 } }).type).not.toBe('run');
  });

  test('it forfeits to a trainer on the trail before its last legamon falls, but never in IPRIC', () => {
    const kinds = ['trainer', 'league'] as const;
    expect(kinds.map((kind) => chosen({ kind, mine: { hp: 2 } }).type === 'forfeit')).toEqual([true, false]);
  });

  test('when time is up, it backs away from a calm legamon for an absent person', () => {
    expect(chosen({ kind: 'calm', campaign: { closing: true } }, true).type).toBe('forfeit');
  });
});

describe('items and switching', () => {
  const hurt: Setting = { kind: 'gym', mine: { hp: 8, stats: { hd: 4 } }, ann: { pack: { gruffleMilk: 1 } } };

  test('it heals in a close battle, but spends nothing in an easy one or for an absent person in town', () => {
    expect(chosen(hurt)).toMatchObject({ type: 'battleItem', item: 'gruffleMilk' });
    expect([chosen(hurt, true).type, chosen({ ...hurt, theirs: { hp: 1 } }).type]).not.toContain('battleItem');
  });

  test('it wakes a sleeper with the Air Horn, and otherwise waits', () => {
    const asleep: Setting = { kind: 'gym', mine: { statuses: ['sleep'], hp: 10 } };
    expect([chosen({ ...asleep, ann: { pack: { airHorn: 1 } } }).type, chosen(asleep).type]).toEqual([
      'battleItem',
      'wait',
    ]);
  });

  test('it takes a Struggling legamon out of harm’s way', () => {
    expect(chosen({ kind: 'gym', mine: [{ hp: 3, struggling: true }, {}] })).toMatchObject({
      type: 'switch',
      legamon: 'pet2',
    });
  });

  test('after a faint it sends out the best match', () => {
    const mine = [{ hp: 0 }, { species: 'sprout' }, { species: 'minnow' }];
    expect(chosen({ mine, theirs: { species: 'cinder' }, replacing: 'home' })).toEqual({
      type: 'sendOut',
      legamon: 'pet3',
    });
  });
});

const KINDS: BattleKind[] = ['calm', 'angry', 'trainer', 'bandits', 'gym', 'duel', 'league'];

test.each(KINDS)('%s: every suggestion is accepted, to the battle’s end', (kind) => {
  for (let seed = 0; seed < 12; seed++) {
    const random = seededRandom(seed);
    const teamOf = (most: number) =>
      Array.from({ length: between(random, 1, most) }, () => ({
        species: pick(random, Object.keys(ALMANAC.species)),
        level: between(random, 1, 6),
        moves: [...new Set([1, 2, 3].map(() => pick(random, Object.keys(ALMANAC.moves))))],
        stats: { hd: between(random, 1, 4), stamina: between(random, 1, 4), fd: between(random, 1, 4) },
      }));
    const pack = Object.fromEntries(Array.from({ length: 8 }, () => [pick(random, ITEM_IDS.slice(0, 24)), 1]));
    const theirs = teamOf(kind === 'calm' || kind === 'angry' ? 1 : 2);
    const fight = skirmish({ kind, mine: teamOf(3), theirs, ann: { pack }, campaign: { almanac: ALMANAC } }).loose(
      seed,
    );
    while (!fight.state.result) {
      const order = suggestion(fight, seed % 3 === 0) as Order;
      expect(fight.why(order)).toBeNull();
      fight.take(order);
    }
  }
});

test('against the same foe, it wins far more often than throwing all its dice at every turn', () => {
  const even = { stats: { hd: 4, stamina: 3, fd: 3 } };
  const wins = (policy: (fight: Skirmish) => Order) =>
    Array.from({ length: 200 }, (_, seed) => {
      const fight = skirmish({ kind: 'gym', mine: even, theirs: even, intent: null }).loose(seed);
      while (!fight.state.result) fight.take(policy(fight));
      return fight.state.result.winner;
    }).filter((winner) => winner === 'home').length;
  const allIn = ({ mine }: Skirmish): Order => ({ type: 'useMove', move: 'tackle', dice: mine.stamina });
  expect(wins((fight) => suggestion(fight) as Order)).toBeGreaterThan(wins(allIn) + 33);
});

describe('orders left for the bot', () => {
  const under = (orders: Partial<Orders>, setting: Setting, cautious = true) =>
    chosen(
      {
        kind: 'league',
        scenery: 'arena',
        intent: null,
        ...setting,
        ann: { ...setting.ann, orders: { ...USUAL_ORDERS, ...orders } },
      },
      cautious,
    );
  const sturdy = { stats: { hd: 8 } };
  const outmatched = {
    mine: [
      { species: 'sprout', ...sturdy },
      { species: 'minnow', ...sturdy },
    ],
    theirs: { species: 'cinder', ...sturdy },
  };

  test('it switches out of a bad match, unless it is told never to, or to save the other', () => {
    const told: Partial<Orders>[] = [{}, { switches: 'never' }, { saved: 'pet2' }];
    expect(told.map((orders) => under(orders, outmatched).type === 'switch')).toEqual([true, false, false]);
  });

  test('it sends out the best match, or the next in order, and the one that is saved last', () => {
    const fallen = { replacing: true, mine: [{ hp: 0 }, {}, { species: 'minnow' }], theirs: { species: 'cinder' } };
    const told: Partial<Orders>[] = [{}, { relief: 'inOrder' }, { saved: 'pet3' }];
    expect(told.map((orders) => under(orders, fallen))).toMatchObject([
      { legamon: 'pet3' },
      { legamon: 'pet2' },
      { legamon: 'pet2' },
    ]);
    expect(under({ relief: 'inOrder' }, fallen, false)).toMatchObject({ legamon: 'pet3' });
  });

  test('it spends items only if it is told to', () => {
    const setting = { mine: { level: 9, stats: { hd: 9 } }, theirs: [sturdy, sturdy], ann: { pack: { syrumA: 1 } } };
    expect([under({}, setting).type, under({ items: 'spend' }, setting).type]).toEqual([
      expect.not.stringMatching('battleItem'),
      'battleItem',
    ]);
  });

  test('told to hit hardest, it passes over a move that would pay later', () => {
    const campaign = withContent({ trick: { power: -1, effects: [does.raise('attack', 3)] } });
    const setting = { campaign, mine: { moves: ['tackle', 'trick'], ...sturdy }, theirs: sturdy };
    expect([under({}, setting), under({ attacks: 'hardest' }, setting)]).toMatchObject([
      { move: 'trick' },
      { move: 'tackle' },
    ]);
  });
});
