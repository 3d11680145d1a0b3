import { describe, expect, test } from 'vitest';
import type { Legamon } from '../legamon.ts';
import { frontier, legamon } from '../testing/frontier.ts';
import { type Challenge, startBattle } from './start.ts';
import { skirmish, strike } from './testing/skirmish.ts';
import { abandon, handToBot } from './timeouts.ts';

const rival = (...team: Legamon[]) => ({ name: 'Rival', look: 0, team });
const DUEL: Challenge = { kind: 'duel', scenery: 'arena', home: { seat: 'ann' }, away: { seat: 'bob' } };
const WILD: Challenge = {
  ...{ kind: 'angry', scenery: 'plains', home: { seat: 'ann' } },
  away: rival(legamon({ id: 'foe', species: 'sprout', stats: { stamina: 1 } })),
};

describe('initiative', () => {
  test.each([
    [2, 1, 'home'],
    [0, 2, 'away'],
  ])('with %i stamina to %i, %s is the faster, and both choose', (ann, bob, first) => {
    const table = frontier({
      ann: { team: [legamon({ stamina: ann, stats: { stamina: 9 } })] },
      bob: { team: [legamon({ stamina: bob })] },
    });
    table.do((move) => startBattle(move, DUEL));
    expect([table.battle()?.first, table.waiting]).toEqual([first, ['ann', 'bob']]);
  });

  test.each([
    [3, 'home'],
    [4, 'away'],
  ])('a tie is rolled: %i goes to %s', (face, first) => {
    const table = frontier({ ann: {}, bob: {} }).do((move) => startBattle(move, DUEL), face);
    expect(table.told('roundBegan')).toMatchObject({ round: 1, first, tie: { faces: [face] } });
  });

  test('it is settled afresh each round', () => {
    expect(skirmish({ mine: { stamina: 3 } }).take(strike(3), [1, 1, 1]).state).toMatchObject({
      round: 2,
      first: 'away',
    });
  });

  test('a legamon that faints before its turn loses it, and keeps nobody waiting for its dice', () => {
    const fight = skirmish({ intent: strike(2), theirs: [{ hp: 1 }, {}] }).take(strike(), 1);
    expect([fight.allTold('attacked').length, fight.mine.hp]).toEqual([1, 15]);
  });
});

test('a die of each pool returns each round, up to its size, for the whole team', () => {
  const mine = [
    { stamina: 6, focus: 0 },
    { stamina: 3, focus: 2 },
  ];
  expect(skirmish({ mine }).take(strike(2), [1, 1]).state.home.team).toMatchObject([
    { stamina: 5, focus: 1 },
    { stamina: 4, focus: 2 },
  ]);
});

test('a Breather regains two more dice of a pool that is not full', () => {
  expect(skirmish({ mine: { stamina: 2 } }).take({ type: 'breather', pool: 'stamina' }).mine.stamina).toBe(5);
  expect(skirmish().why({ type: 'breather', pool: 'focus' })).toBe('poolFull');
});

describe('switching', () => {
  test('it comes before any attack, which falls on the newcomer, and a fainted legamon cannot come out', () => {
    const fight = skirmish({ first: 'away', intent: strike(), mine: [{}, {}, { hp: 0 }] });
    expect(fight.why({ type: 'switch', legamon: 'pet3' })).toBe('fainted');
    fight.take({ type: 'switch', legamon: 'pet2' }, 4);
    expect(fight.state.home).toMatchObject({ active: 1, team: [{ hp: 15 }, { hp: 11 }, {}] });
  });

  test('after a faint a player sends out another between the rounds', () => {
    const fight = skirmish({ kind: 'duel', theirs: [{ hp: 1 }, {}, {}] })
      .take(strike())
      .take(strike(), 1);
    expect(fight.waiting).toEqual(['bob']);
    expect([fight.why(strike()), fight.why({ type: 'sendOut', legamon: 'foe' })]).toEqual(['notNow', 'fainted']);
    fight.take({ type: 'sendOut', legamon: 'foe3' });
    expect(fight.state).toMatchObject({ round: 2, replacing: false, away: { active: 2 } });
  });

  test('a player with one legamon left is not asked which', () => {
    const fight = skirmish({ kind: 'duel', theirs: [{ hp: 1 }, {}] })
      .take(strike())
      .take(strike(), 1);
    expect(fight.state).toMatchObject({ round: 2, awaiting: ['home', 'away'], away: { active: 1 } });
  });

  test('when both faint in one round, neither sees whom the other sends', () => {
    const fight = skirmish({
      kind: 'duel',
      mine: [{ hp: 1, statuses: ['poison'] }, {}, {}],
      theirs: [{ hp: 1 }, {}, {}],
    });
    fight.take(strike()).take(strike(), 1).take({ type: 'sendOut', legamon: 'pet2' });
    expect([fight.events, fight.state.home.active]).toEqual([[], 0]);
    expect(fight.take({ type: 'sendOut', legamon: 'foe2' }).state).toMatchObject({ round: 2, home: { active: 1 } });
  });

  test('the opposition sends out its best match, which enters the Legamonicon', () => {
    const theirs = [{ hp: 1 }, { species: 'sprout' }, { species: 'minnow' }];
    const fight = skirmish({ mine: { species: 'cinder' }, theirs, ann: { legamonicon: [] } }).take(strike(), 1);
    expect([fight.foe.species, fight.trainer().legamonicon]).toEqual(['minnow', ['minnow']]);
  });
});

describe('the round limit', () => {
  const atRound = (round: number, setting = {}) => skirmish({ round, ...setting }).take(strike(), 3).state.result;

  test('a battle ends undecided after 30 rounds for each legamon on the larger side', () => {
    const undecided = { how: 'undecided', winner: null };
    expect([atRound(29), atRound(30)]).toEqual([null, undecided]);
    expect([atRound(59, { theirs: [{}, {}] }), atRound(60, { theirs: [{}, {}] })]).toEqual([null, undecided]);
  });

  test.each([
    [23, 'away'],
    [24, 'home'],
  ])('in IPRIC the greater share of hp wins: %i of 30 against 12 of 15 goes to %s', (hp, winner) => {
    expect(atRound(30, { kind: 'league', mine: { hp, stats: { hd: 7 } } })).toEqual({ how: 'undecided', winner });
  });
});

describe('starting', () => {
  test('the first able legamon leads, and the foe enters the Legamonicon', () => {
    const table = frontier({ ann: { team: [legamon({ id: 'down', hp: 0 }), legamon()] } }).do((move) =>
      startBattle(move, WILD),
    );
    expect(table.battle()?.home).toMatchObject({ active: 1, team: [{ xp: 0 }, { xp: 6 }] });
    expect(table.trainer().legamonicon).toEqual(['pup', 'sprout']);
  });

  test('a side with no able legamon loses at once, and rolls no Consequences', () => {
    const table = frontier({ ann: { team: [legamon({ hp: 0 })] } }).do((move) => startBattle(move, WILD));
    expect(table.battle()?.result).toEqual({ how: 'defeated', winner: 'away' });
    expect(table.trainer().team).toMatchObject([{ faints: 0 }]);
  });

  test('with none able on either side, it is undecided', () => {
    const team = [legamon({ hp: 0 })];
    const table = frontier({ ann: { team }, bob: { team } }).do((move) => startBattle(move, DUEL));
    expect(table.battle()?.result).toEqual({ how: 'undecided', winner: null });
  });

  test('two generated sides play to the end on the table’s dice, and nothing is told', () => {
    const home = rival(legamon());
    const table = frontier({ ann: {} }).do((move) => startBattle(move, { ...WILD, kind: 'league', home }));
    expect(Object.values(table.game.battles)).toMatchObject([{ result: { how: 'defeated' } }]);
    expect([table.events, home.team]).toEqual([[], [legamon()]]);
  });

  test('an edge won beforehand holds for the legamon that is first out', () => {
    const table = frontier({ ann: {} }).do((move) =>
      startBattle(move, { ...WILD, home: { seat: 'ann', edge: { attack: 2 } } }),
    );
    expect(table.battle()?.home.form).toMatchObject({ attack: 2, defence: 0 });
  });

  test('a wild legamon shows what it is about to do and then does it, and a trainer’s shows nothing', () => {
    const wild = frontier({ ann: {} }).do((move) => startBattle(move, WILD));
    expect(wild.battle()?.away.intent).toMatchObject({ type: 'strike', dice: 1 });
    wild.loose().play('ann', { ...strike(), guard: 'evade' });
    expect(wild.allTold('attacked')[1]).toMatchObject({
      by: { id: 'foe' },
      move: null,
      roll: { faces: [expect.any(Number)] },
    });
    expect(
      frontier({ ann: {} })
        .do((move) => startBattle(move, { ...WILD, kind: 'trainer' }))
        .battle()?.away.intent,
    ).toBeNull();
  });

  test('a duel is told to everyone, and a wild battle to its trainer alone', () => {
    const heard = (challenge: Challenge, ...dice: number[]) =>
      frontier({ ann: {}, bob: {} })
        .do((move) => startBattle(move, challenge), ...dice)
        .heardBy(null);
    expect([heard(DUEL, 1), heard(WILD)]).toEqual([['battleBegan', 'roundBegan'], []]);
  });
});

describe('absent players', () => {
  test('in a duel a person has 3 minutes for each decision, and a bot is not timed', () => {
    const fight = skirmish({ kind: 'duel' }).take(strike());
    fight.now = 5000;
    expect(fight.take(strike(), 1, 1).state.due).toBe(185_000);
    fight.now = 9000;
    expect(fight.take(strike()).state.due).toBe(185_000);
    fight.do((move) => handToBot(move, move.edit('battles', 'fight')));
    expect(fight.state).toMatchObject({ due: null, home: { auto: false }, away: { auto: true } });
    expect(fight.play('bob', { type: 'autoBattle', on: false }).state.due).toBe(189_000);
  });

  test('no other battle is timed', () => {
    expect(skirmish({ kind: 'league', bob: true }).take(strike()).take(strike(), 1, 1).state.due).toBeNull();
  });

  test('once time is up, a battle cannot be taken back from the bot', () => {
    const fight = skirmish({ campaign: { closing: true } }).take({ type: 'autoBattle', on: true });
    expect(fight.why({ type: 'autoBattle', on: false })).toBe('notNow');
  });

  test('a resignation forfeits, even out of turn', () => {
    const fight = skirmish({ kind: 'duel' });
    fight.do((move) => Object.keys(move.game.battles).map((id) => abandon(move, move.edit('battles', id), 'bob')));
    expect(fight.state.result).toEqual({ how: 'forfeit', winner: 'home' });
  });
});
