// Each word of the vocabulary, played as a move and as a trait.
import { describe, expect, test } from 'vitest';
import type { LegamonMove } from '../content/almanac.ts';
import { type Condition, does, type MoveEffect, type Trigger } from '../content/effects.ts';
import { type Setting, skirmish, strike, UNDODGED, use, withContent } from './testing/skirmish.ts';

function withTrick(effects: MoveEffect[], setting: Setting = {}, trick: Partial<LegamonMove> = {}) {
  const mine = [setting.mine ?? {}].flat().map((each) => ({ ...each, moves: ['trick'] }));
  return skirmish({ ...setting, mine, campaign: withContent({ trick: { ...trick, effects } }) });
}

const TRICK = use('trick');
const attackers = (fight: ReturnType<typeof skirmish>) => fight.allTold('attacked').map(({ by }) => by.id);

test('a move that goes first beats a faster foe to it, and one that goes last waits for a slower', () => {
  const early = withTrick([does.first], { first: 'away', intent: strike() }).take(TRICK, 1, UNDODGED, 1);
  const late = withTrick([does.last], { intent: strike() }).take(TRICK, 1, 1, UNDODGED);
  expect([attackers(early), attackers(late)]).toEqual([
    ['pet', 'foe'],
    ['foe', 'pet'],
  ]);
});

test('a piercing move is neither evaded nor Clashed, and ignores a raised defence', () => {
  const fight = withTrick([does.pierce], { intent: { ...strike(), guard: 'clash' } });
  fight.do((move) => Object.assign(move.edit('battles', 'fight').away.form, { defence: 3 }));
  expect(fight.take(TRICK, 5, 1).told('attacked')).toMatchObject({ defence: { is: 'none' }, hit: { damage: 5 } });
});

test('a second hit is a free die with type counted but not power, and follows only a first that landed', () => {
  const twice = () =>
    withTrick([does.twice], { theirs: { species: 'sprout', stats: { hd: 5 } } }, { type: 'fire', power: 1 });
  const landed = twice().take(TRICK, 4, UNDODGED, 2);
  expect([landed.allTold('attacked').map(({ hit }) => hit?.damage), landed.mine.stamina]).toEqual([[8, 5], 6]);
  expect(twice().take(TRICK, 4, 1).allTold('attacked')).toHaveLength(1);
});

test('recoil costs hp when the blow lands, but never the last', () => {
  const after = (hp: number, dodge = UNDODGED) =>
    withTrick([does.recoil(3)], { mine: { hp } }).take(TRICK, 1, dodge).mine.hp;
  expect([after(10), after(2), after(10, 1)]).toEqual([7, 1, 10]);
});

test('a move may heal its user by a fixed amount, or by half of what it took', () => {
  const after = (effect: MoveEffect) => withTrick([effect], { mine: { hp: 5 } }).take(TRICK, 5, UNDODGED).mine.hp;
  expect([after(does.heal(2)), after(does.leech)]).toEqual([7, 8]);
});

test('a foe that is drained of dice before its turn throws what is left, and at least one', () => {
  const fight = withTrick([does.sap('stamina', 2)], { intent: strike(2) }).take(TRICK, 1, UNDODGED, 6);
  expect(fight.told('affected')?.change).toEqual({ is: 'dice', pool: 'stamina', amount: -2, now: 0 });
  expect([fight.mine.hp, fight.foe.stamina]).toEqual([9, 1]);
});

test('a move may give its user dice back', () => {
  expect(
    withTrick([does.regain('focus', 2)], { mine: { focus: 0, stats: { fd: 5 } } }).take(TRICK, 1, UNDODGED).mine.focus,
  ).toBe(3);
});

describe('attack and defence', () => {
  test.each<[MoveEffect, number]>([
    [does.lower('attack', 2), 3],
    [does.raise('defence', 2), 3],
    [does.expose('defence', 2), 7],
  ])('after %j, a Strike of 5 in reply deals %i', (effect, damage) => {
    expect(withTrick([effect], { intent: strike() }).take(TRICK, 1, UNDODGED, 5).mine.hp).toBe(15 - damage);
  });

  test('they add up to 6 at most, and are lost by switching', () => {
    const fight = withTrick([does.raise('attack', 4)], { kind: 'duel', mine: [{}, {}], theirs: { stats: { hd: 9 } } });
    const round = () => fight.take(TRICK).take(strike(), 1, UNDODGED, 1).told('attacked')?.hit?.damage;
    expect([round(), round(), round()]).toEqual([1, 5, 7]);
    expect(fight.take({ type: 'switch', legamon: 'pet2' }).take(strike(), 1).state.home.form.attack).toBe(0);
  });
});

test('a trap stops a switch, and takes 2 hp a round, for 3 rounds', () => {
  const fight = withTrick([does.trap], { kind: 'duel', theirs: [{}, {}] })
    .take(TRICK)
    .take(strike(), 1, UNDODGED, 1);
  const bobSwitches = () => fight.refusal('bob', { type: 'switch', legamon: 'foe2', guard: 'evade' });
  const seen = [1, 2].map(() => [bobSwitches(), fight.take(strike()).take(strike(), 1, 1).foe.hp]);
  expect([...seen, bobSwitches()]).toEqual([['trapped', 9], ['trapped', 6], null]);
});

test('a move that retreats lets its user be replaced as the round ends, or stay', () => {
  const retreated = () => withTrick([does.retreat], { mine: [{}, {}] }).take(TRICK, 3, UNDODGED);
  expect(retreated().state).toMatchObject({ round: 1, replacing: true });
  expect(retreated().take({ type: 'sendOut', legamon: 'pet2' }).state).toMatchObject({ round: 2, home: { active: 1 } });
  expect(
    retreated()
      .take({ type: 'sendOut', legamon: 'pet' })
      .events.map(({ type }) => type),
  ).toEqual(['roundBegan']);
  expect(withTrick([does.retreat]).take(TRICK, 3, UNDODGED).state).toMatchObject({ round: 2, replacing: false });
});

describe('a wind-up', () => {
  const wound = () =>
    withTrick(
      [does.windUp],
      { kind: 'duel', mine: { stamina: 2 }, theirs: { moves: ['tackle'], stats: { stamina: 4 } } },
      { power: 1 },
    )
      .take(use('trick', 2))
      .take(strike(), 1);

  test('it is plain to see, asks its player nothing, and lands first and double in the next round', () => {
    const fight = wound();
    expect([fight.state.home.intent, fight.state.first, fight.waiting]).toMatchObject([
      { move: 'trick' },
      'away',
      ['bob'],
    ]);
    fight.take(strike(), [2, 3], UNDODGED, 1);
    expect([attackers(fight), fight.foe.hp]).toEqual([['pet', 'foe'], 3]);
  });

  test('it can be Clashed', () => {
    const fight = wound().take({ ...use('tackle', 2), guard: 'clash' }, [2, 3], [3, 3]);
    expect([fight.mine.hp, fight.foe.hp, fight.state.home.form.winding]).toEqual([8, 15, null]);
  });
});

test('a move that is good once is then shut', () => {
  expect(withTrick([does.once]).take(TRICK, 1, UNDODGED).why(TRICK)).toBe('usedOnce');
});

test.each<[Condition, Setting, Setting]>([
  ['weather', { field: { type: 'normal', rounds: 2 } }, { field: { type: 'fire', rounds: 2 } }],
  ['status', { theirs: { statuses: ['burn'] } }, {}],
  ['desperate', { mine: { hp: 7 } }, { mine: { hp: 8 } }],
  ['weakened', { theirs: { hp: 7 } }, { theirs: { hp: 8 } }],
  ['slower', { first: 'away' }, {}],
])('a pay-off for %s is due only then', (when, due, not) => {
  const paid = (setting: Setting) =>
    withTrick([does.payoff(when, 3)], setting)
      .loose()
      .take(TRICK, 1, UNDODGED)
      .told('attacked')
      ?.hit?.modifiers.some(({ why }) => why === 'payoff');
  expect([paid(due), paid(not)]).toEqual([true, false]);
});

test('a pay-off for being fresh is due on the first turn out, however the legamon came out', () => {
  const fight = withTrick([does.payoff('fresh', 3)], { kind: 'duel', mine: [{}, {}] });
  const round = () => fight.take(TRICK).take(strike(), 1, UNDODGED, 1).told('attacked')?.hit?.damage;
  expect([round(), round()]).toEqual([4, 1]);
  fight.take({ type: 'switch', legamon: 'pet2' }).take(strike(), 1);
  expect(round()).toBe(4);
});

test('a blow that is dodged inflicts nothing, and one that is halved does', () => {
  const after = (kind: 'physical' | 'special') =>
    withTrick([does.inflict('poison')], {}, { kind }).take(TRICK, 4, 1).foe.statuses;
  expect([after('physical'), after('special')]).toEqual([[], ['poison']]);
});

test('a status move that is resisted still does what it does for its user', () => {
  const fight = withTrick([does.inflict('sleep'), does.heal(4)], { mine: { hp: 5 } }, { kind: 'status' }).take(
    TRICK,
    1,
  );
  expect([fight.foe.statuses, fight.mine.hp]).toEqual([[], 9]);
});

describe('a trait', () => {
  /** Ann's Pups have it, and the foe is a Sprout. */
  const withTrait = (when: Trigger, effect: MoveEffect, setting: Setting = {}) =>
    skirmish({ theirs: { species: 'sprout' }, ...setting, campaign: withContent({ trait: { when, effect } }) });
  const RAISE = does.raise('attack', 2);

  test('`attacking` lends its effect to moves, and not to a Strike', () => {
    const fight = () => withTrait('attacking', RAISE);
    expect(
      [fight().take(use('tackle'), 1, UNDODGED), fight().take(strike(), 1)].map(({ state }) => state.home.form.attack),
    ).toEqual([2, 0]);
  });

  test('`entering` is set off by the one that comes out, and `leaving` by the one that goes back', () => {
    const switched = (when: Trigger) =>
      withTrait(when, does.heal(4), { mine: [{ hp: 5 }, { hp: 5 }] })
        .take({ type: 'switch', legamon: 'pet2' })
        .state.home.team.map(({ hp }) => hp);
    expect([switched('entering'), switched('leaving')]).toEqual([
      [5, 9],
      [9, 5],
    ]);
  });

  test.each<[Trigger, number[]]>([
    ['struck', [12, 14]],
    ['blasted', [14, 12]],
  ])('`%s` answers one kind of hit', (when, hp) => {
    const after = (move: string) =>
      withTrait(when, does.sting(2), { intent: use(move) }).take(strike(), 1, 1, UNDODGED).foe.hp;
    expect([after('lash'), after('ember')]).toEqual(hp);
  });

  test('`knockout` follows a faint, and `round` every round', () => {
    const theirs = [{ species: 'sprout', hp: 3 }, { species: 'sprout' }];
    const attackAfter = (when: Trigger, face: number) =>
      withTrait(when, RAISE, { theirs }).take(strike(), face).state.home.form.attack;
    expect([attackAfter('knockout', 3), attackAfter('knockout', 2), attackAfter('round', 2)]).toEqual([2, 0, 2]);
  });
});
