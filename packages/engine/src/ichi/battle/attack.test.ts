import { describe, expect, test } from 'vitest';
import { entryOf, type Type } from '../content/almanac.ts';
import { SMALL_ALMANAC } from '../testing/frontier.ts';
import { skirmish, strike, UNDODGED, use } from './testing/skirmish.ts';

describe('Strike', () => {
  test.each([
    [[4], 4],
    [[2, 5], 6],
    [[1, 6, 3], 8],
  ])(
    '%j deals the highest die, +1 for each other die, cannot be evaded, and spends that much stamina',
    (faces, damage) => {
      const fight = skirmish().take(strike(faces.length), faces);
      expect(fight.foe.hp).toBe(15 - damage);
      // One die has come back for the next turn.
      expect(fight.mine).toMatchObject({ stamina: 6 - faces.length + 1, focus: 2 });
    },
  );

  test('it takes 1 to 3 dice, and no more than there are', () => {
    expect([0, 1, 3, 4].map((dice) => skirmish().why(strike(dice)))).toEqual(['outOfRange', null, null, 'outOfRange']);
    expect(skirmish({ mine: { stamina: 2 } }).why(strike(3))).toBe('outOfRange');
    expect(skirmish({ mine: { stamina: 0 } }).why(strike(1))).toBe('noStamina');
  });

  test('pulled, it leaves a wild legamon at 1 hp', () => {
    const fight = skirmish({ kind: 'calm', theirs: { hp: 3 } }).take(strike(1, true), 6);
    expect(skirmish().why(strike(1, true))).toBe('notNow');
    expect(fight.told('attacked')?.hit).toMatchObject({ damage: 2, hp: 1, modifiers: [{ why: 'pulled', amount: -4 }] });
  });
});

describe('Moves', () => {
  test.each([
    ['tackle', 4, 6],
    ['ember', 6, 4],
  ])('%s deals the sum of its dice, and leaves %i stamina and %i focus for the next round', (move, stamina, focus) => {
    const fight = skirmish({ mine: { moves: [move], stats: { fd: 6 } } }).take(use(move, 3), [2, 3, 5], UNDODGED);
    expect([fight.foe.hp, fight.mine.stamina, fight.mine.focus]).toEqual([5, stamina, focus]);
  });

  test.each([
    [4, 0],
    [5, 1],
    [10, 2],
  ])('at level %i a move deals %i more', (level, bonus) => {
    expect(skirmish({ mine: { level } }).take(use('tackle'), 3, UNDODGED).foe.hp).toBe(12 - bonus);
  });

  test('a move needs dice in its own pool, and must be ready and not forgotten', () => {
    expect(skirmish({ mine: { stamina: 0 } }).why(use('tackle'))).toBe('noStamina');
    expect(skirmish({ mine: { moves: ['ember'], focus: 0 } }).why(use('ember'))).toBe('noFocus');
    expect(skirmish({ mine: { moves: ['ember'] } }).why(use('ember', 3))).toBe('outOfRange');
    expect(skirmish().why(use('ember'))).toBe('notNow');
    const veteran = skirmish({ mine: { moves: ['tackle', 'ember', 'splash', 'lash', 'roar'], forgotten: ['tackle'] } });
    expect(['tackle', 'lash', 'roar'].map((move) => veteran.why(use(move)))).toEqual(['notNow', null, 'notNow']);
  });

  test('a status move takes one die', () => {
    expect(skirmish({ mine: { moves: ['sting'] } }).why(use('sting', 2))).toBe('outOfRange');
  });

  test('weather gives its type +2 damage for 4 rounds, the first being its own', () => {
    const theirs = { stats: { hd: 9 } };
    const fight = skirmish({ kind: 'duel', mine: { species: 'minnow', moves: ['downpour'] }, theirs });
    fight.take(use('downpour')).take(strike(), 1);
    const damage = [2, 3, 4, 5].map(() => fight.take(strike()).take(strike(), 2, 1).told('attacked')?.hit?.damage);
    expect(damage).toEqual([4, 4, 4, 2]);
    expect([fight.mine.hp, fight.state.field]).toEqual([10, null]);
  });
});

describe('the type chart', () => {
  const two = (...types: Type[]) => {
    const species = { ...SMALL_ALMANAC.species, hound: { ...entryOf(SMALL_ALMANAC.species, 'hound'), types } };
    return { almanac: { ...SMALL_ALMANAC, species, chart } };
  };
  const chart = {
    ...SMALL_ALMANAC.chart,
    fire: { effective: ['grass', 'metal'], ineffective: ['water', 'ground'] },
  } satisfies typeof SMALL_ALMANAC.chart;

  test.each<[Type[], number]>([
    [['normal'], 4],
    [['grass'], 7],
    [['water'], 1],
    [['grass', 'metal'], 10],
    [['grass', 'water'], 4],
    [['water', 'ground'], 1],
  ])('a fire Strike of 4 against %j deals %i', (types, damage) => {
    const theirs = { species: 'hound' };
    const fight = skirmish({ mine: { species: 'cinder' }, theirs, campaign: two(...types) }).take(strike(), 4);
    expect(fight.told('attacked')).toMatchObject({ element: 'fire', hit: { damage } });
  });

  test('a move is of its own type, not its user’s', () => {
    const fight = skirmish({ mine: { moves: ['ember'] }, theirs: { species: 'sprout' } }).take(
      use('ember'),
      4,
      UNDODGED,
    );
    expect(fight.told('attacked')?.hit).toMatchObject({ damage: 7, modifiers: [{ why: 'effective', amount: 3 }] });
  });

  test('a blow that lands deals at least 1', () => {
    expect(skirmish({ mine: { species: 'cinder' }, theirs: { species: 'minnow' } }).take(strike(), 1).foe.hp).toBe(14);
  });
});

describe('Evade', () => {
  test.each([
    [1, 1],
    [2, 2],
    [4, 2],
  ])('with %i stamina, a d10 of up to %i dodges a physical hit', (stamina, most) => {
    const hpAfter = (face: number) => skirmish({ theirs: { stamina } }).take(use('tackle'), 4, face).foe.hp;
    expect([hpAfter(most), hpAfter(most + 1)]).toEqual([15, 11]);
  });

  test.each([
    [1, 1],
    [4, 4],
    [6, 4],
  ])('with %i focus, a d10 of up to %i halves a special hit, rounding up', (fd, most) => {
    const damage = (face: number) =>
      skirmish({ mine: { moves: ['ember'] }, theirs: { stats: { fd } } })
        .take(use('ember'), 5, face)
        .told('attacked')?.hit?.damage;
    expect([damage(most), damage(most + 1)]).toEqual([3, 5]);
  });

  test('a roll under focus resists a status move', () => {
    const after = (face: number) => skirmish({ mine: { moves: ['sting'] } }).take(use('sting'), face).foe.statuses;
    expect([after(2), after(3)]).toEqual([[], ['poison']]);
  });

  test('it goes by the dice that there were as the round began, so that a button’s odds hold', () => {
    const fight = skirmish({ first: 'away', intent: strike(2) }).take(use('tackle'), [1, 1], 4, 2);
    expect(fight.allTold('attacked')[1]).toMatchObject({ defence: { under: 3, passed: true }, hit: null });
  });
});

describe('Clash', () => {
  const slower = { first: 'away', intent: use('tackle', 2) } as const;
  const clash = (order: object) => ({ ...use('tackle', 2), ...order, guard: 'clash' }) as const;

  test('the slower side’s attack meets the other: the higher sum lands, the other is lost, and both are paid for', () => {
    const fight = skirmish(slower).take(clash({}), [3, 3], [3, 4]);
    expect(fight.allTold('attacked')).toMatchObject([{ defence: { is: 'clash', by: { id: 'pet' }, won: true } }]);
    expect([fight.mine, fight.foe]).toMatchObject([
      { hp: 15, stamina: 5 },
      { hp: 8, stamina: 1 },
    ]);
  });

  test('a tie goes to whoever attacked first', () => {
    const fight = skirmish(slower).take(clash({}), [3, 3], [2, 4]);
    expect([fight.mine.hp, fight.foe.hp]).toEqual([9, 15]);
  });

  test('with an attack of the other kind, it evades and then attacks', () => {
    const fight = skirmish({ ...slower, mine: { moves: ['ember'] } }).take(
      clash({ move: 'ember' }),
      [3, 3],
      1,
      [2, 2],
      UNDODGED,
    );
    expect([fight.mine.hp, fight.foe.hp]).toEqual([15, 11]);
  });

  test('the faster side has attacked already, and so evades', () => {
    const fight = skirmish({ intent: use('tackle') }).take(clash({}), [2, 2], UNDODGED, 6, 1);
    expect([fight.mine.hp, fight.foe.hp]).toEqual([15, 11]);
  });
});

describe('Bond', () => {
  test('with Grit, a legamon at half its hp or less deals 2 more', () => {
    const dealt = (hp: number, bond: number) => 15 - skirmish({ mine: { hp, bond } }).take(strike(), 3).foe.hp;
    expect([dealt(7, 3), dealt(8, 3), dealt(7, 2)]).toEqual([5, 3, 3]);
  });

  test('it holds on against one blow a battle', () => {
    const fight = skirmish({ kind: 'duel', theirs: [{ hp: 3, bond: 7 }, {}] });
    const blow = () =>
      fight
        .take(strike())
        .take(strike(), 6, ...(fight.foe.hp > 1 ? [1] : []))
        .told('attacked')?.hit?.hp;
    expect([blow(), blow()]).toEqual([1, 0]);
  });

  test('it shrugs off a status with no roll', () => {
    expect(skirmish({ mine: { bond: 9, statuses: ['burn'] } }).take(strike(), 1).mine).toMatchObject({
      hp: 13,
      statuses: [],
    });
  });
});

describe('a calm legamon never takes a player’s below 1 hp', () => {
  test('by a blow', () => {
    expect(skirmish({ kind: 'calm', intent: strike(), mine: { hp: 2 } }).take(strike(), 1, 6).mine.hp).toBe(1);
  });

  test('by a status', () => {
    expect(skirmish({ kind: 'calm', mine: { hp: 1, statuses: ['poison'] } }).take(strike(), 1).mine.hp).toBe(1);
  });
});
