import { describe, expect, test } from 'vitest';
import { entryOf, type Type } from '../content/almanac.ts';
import { SMALL_ALMANAC } from '../testing/frontier.ts';
import { skirmish, strike, UNDODGED, use } from './testing/skirmish.ts';

describe('Strike', () => {
  test.each([
    [[4], 4],
    [[2, 5], 6],
    [[1, 6, 3], 8],
  ])('%j deals the highest die, +1 for each other die, and spends that much stamina', (faces, damage) => {
    const fight = skirmish().take(strike(faces.length), faces, UNDODGED);
    expect(fight.foe.hp).toBe(15 - damage);
    // One die has come back for the next turn.
    expect(fight.mine).toMatchObject({ stamina: 6 - faces.length + 1, focus: 2 });
  });

  test('it takes 1 to 3 dice, and no more than there are', () => {
    expect([0, 1, 3, 4].map((dice) => skirmish().why(strike(dice)))).toEqual(['outOfRange', null, null, 'outOfRange']);
    expect(skirmish({ mine: { stamina: 2 } }).why(strike(3))).toBe('outOfRange');
    expect(skirmish({ mine: { stamina: 0 } }).why(strike(1))).toBe('noStamina');
  });

  test('pulled, it leaves the foe at 1 hp', () => {
    const fight = skirmish({ theirs: { hp: 3 } }).take(strike(1, true), 6, UNDODGED);
    expect(fight.told('attacked')?.hit).toMatchObject({ damage: 2, hp: 1, modifiers: [{ why: 'pulled', amount: -4 }] });
  });
});

describe('Moves', () => {
  test.each(['tackle', 'ember'])('%s deals the sum of its dice, and spends focus', (move) => {
    const fight = skirmish({ mine: { moves: [move], stats: { fd: 4 } } }).take(use(move, 3), [2, 3, 5], UNDODGED);
    expect([fight.foe.hp, fight.mine.focus, fight.mine.stamina]).toEqual([5, 1, 6]);
  });

  test('a move takes focus, and must be known and not forgotten', () => {
    expect(skirmish({ mine: { focus: 0 } }).why(use('tackle'))).toBe('noFocus');
    expect(skirmish().why(use('tackle', 3))).toBe('outOfRange');
    expect(skirmish().why(use('ember'))).toBe('notNow');
    expect(skirmish({ mine: { forgotten: ['tackle'] } }).why(use('tackle'))).toBe('notNow');
  });

  test('a status or weather move takes one die', () => {
    const fight = skirmish({ mine: { moves: ['sting', 'downpour'] } });
    expect([fight.why(use('sting', 2)), fight.why(use('downpour', 2))]).toEqual(['outOfRange', 'outOfRange']);
  });

  test('weather gives its type +1 damage for 3 rounds', () => {
    const fight = skirmish({ kind: 'duel', mine: { species: 'minnow', moves: ['downpour'] }, first: 'home' });
    fight.take(use('downpour'));
    const damage = [2, 3, 4].map(() => {
      fight.take(strike(), 1, UNDODGED).take(strike(), 2, UNDODGED);
      return fight.told('attacked')?.hit?.damage;
    });
    expect(damage).toEqual([3, 3, 2]);
    expect([fight.mine.hp, fight.state.field]).toEqual([12, null]);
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
    [['grass'], 5],
    [['water'], 3],
    [['grass', 'metal'], 6],
    [['grass', 'water'], 4],
    [['water', 'ground'], 2],
  ])('a fire Strike of 4 against %j deals %i', (types, damage) => {
    const theirs = { species: 'hound' };
    const fight = skirmish({ mine: { species: 'cinder' }, theirs, campaign: two(...types) }).take(
      strike(),
      4,
      UNDODGED,
    );
    expect(fight.told('attacked')).toMatchObject({ element: 'fire', hit: { damage } });
  });

  test('a move is of its own type, not its user’s', () => {
    const fight = skirmish({ mine: { moves: ['ember'] }, theirs: { species: 'sprout' } }).take(
      use('ember'),
      4,
      UNDODGED,
    );
    expect(fight.told('attacked')?.hit).toMatchObject({ damage: 5, modifiers: [{ why: 'effective', amount: 1 }] });
  });

  test('a blow that lands deals at least 1', () => {
    expect(
      skirmish({ mine: { species: 'cinder' }, theirs: { species: 'minnow' } }).take(strike(), 1, UNDODGED).foe.hp,
    ).toBe(14);
  });
});

describe('Evade', () => {
  test.each([
    [0, 2],
    [1, 3],
    [2, 4],
    [3, 5],
    [4, 5],
  ])('with %i stamina, a d10 of up to %i dodges a physical hit', (stamina, most) => {
    const hpAfter = (face: number) => skirmish({ theirs: { stamina } }).take(strike(), 4, face).foe.hp;
    expect([hpAfter(most), hpAfter(most + 1)]).toEqual([15, 11]);
  });

  test('a roll under focus halves a special hit, rounding up', () => {
    const hit = (face: number) =>
      skirmish({ mine: { moves: ['ember'] }, theirs: { focus: 0 } })
        .take(use('ember'), 5, face)
        .told('attacked')?.hit;
    expect(hit(2)).toMatchObject({ damage: 3, modifiers: [{ why: 'halved', amount: -2 }] });
    expect(hit(3)).toMatchObject({ damage: 5, modifiers: [] });
  });

  test.each(['evade', 'clash'] as const)('a roll under focus resists a status, on %s', (guard) => {
    const after = (face: number) =>
      skirmish({ guard, mine: { moves: ['sting'] }, theirs: { focus: 1 } }).take(use('sting'), face).foe.statuses;
    expect([after(3), after(4)]).toEqual([[], ['poison']]);
  });
});

describe('Clash', () => {
  test('the higher sum lands and the other is lost', () => {
    const fight = skirmish({ guard: 'clash' }).take(strike(), 6, [3, 4]);
    expect(fight.told('attacked')).toMatchObject({
      defence: { is: 'clash', move: null, won: true },
      hit: { on: { id: 'pet' } },
    });
    expect([fight.mine.hp, fight.foe.hp, fight.foe.stamina]).toEqual([10, 15, 0]);
  });

  test('a tie goes to the attacker, and the defender’s dice are still spent', () => {
    const fight = skirmish({ guard: 'clash' }).take(strike(), 6, [3, 3]);
    expect([fight.mine.hp, fight.foe.hp, fight.foe.stamina]).toEqual([15, 9, 0]);
  });

  test('a special attack is answered with the best special move, of up to 3 focus', () => {
    const theirs = { moves: ['ember', 'splash'], stats: { fd: 5 } };
    const fight = skirmish({ guard: 'clash', mine: { species: 'cinder' }, theirs }).take(use('ember'), 2, [1, 2, 3]);
    expect(fight.told('attacked')?.defence).toMatchObject({ move: 'splash', won: true });
    expect([fight.mine.hp, fight.foe.focus]).toEqual([8, 2]);
  });

  test('with no stamina, a physical attack is answered with a physical move', () => {
    const fight = skirmish({ guard: 'clash', theirs: { stamina: 0 } }).take(strike(), 1, [2, 2]);
    expect([fight.mine.hp, fight.foe.focus]).toEqual([11, 0]);
  });

  test('with no dice to spend, or no attack of the kind, it evades', () => {
    const spent = skirmish({ guard: 'clash', theirs: { stamina: 0, focus: 0 } }).take(strike(), 4, 1);
    const unarmed = skirmish({ guard: 'clash', mine: { moves: ['ember'] } }).take(use('ember'), 4, 1);
    for (const fight of [spent, unarmed])
      expect(fight.told('attacked')?.defence).toMatchObject({ is: 'evade', passed: true });
  });

  test('the guard set with an action meets the foe’s next attack', () => {
    const fight = skirmish({ kind: 'duel', first: 'home' }).take({ ...strike(), guard: 'clash' }, 1, UNDODGED);
    expect(fight.take(strike(), 6, [5, 1, 1]).foe.hp).toBe(15 - 1 - 7);
  });
});

describe('a calm legamon never takes a player’s below 1 hp', () => {
  test('by a blow', () => {
    const fight = skirmish({
      kind: 'calm',
      first: 'home',
      mine: { hp: 2, focus: 1 },
      theirs: { stamina: 0, focus: 0, stats: { stamina: 1, fd: 1 } },
    });
    fight.take({ type: 'breather', pool: 'focus' }, 6, UNDODGED);
    expect(fight.told('attacked')?.hit).toMatchObject({ damage: 1, hp: 1 });
  });

  test('by a Clash', () => {
    expect(skirmish({ kind: 'calm', guard: 'clash', mine: { hp: 2 } }).take(strike(), 1, [6, 6]).mine.hp).toBe(1);
  });

  test('by a status', () => {
    expect(skirmish({ kind: 'calm', mine: { hp: 1, statuses: ['poison'] } }).take(strike(), 1, UNDODGED).mine.hp).toBe(
      1,
    );
  });
});
