import { describe, expect, test } from 'vitest';
import type { Legamon } from '../legamon.ts';
import { frontier, legamon } from '../testing/frontier.ts';
import { type Challenge, startBattle } from './start.ts';
import { skirmish, strike, UNDODGED } from './testing/skirmish.ts';
import { abandon, handToBot } from './timeouts.ts';

const rival = (...team: Legamon[]) => ({ name: 'Rival', look: 0, team });
const DUEL: Challenge = { kind: 'duel', scenery: 'arena', home: { seat: 'ann' }, away: { seat: 'bob' } };
const WILD: Challenge = {
  ...{ kind: 'angry', scenery: 'plains', home: { seat: 'ann' } },
  away: rival(legamon({ id: 'foe', species: 'sprout', stamina: 1 })),
};

describe('initiative', () => {
  test.each([
    [2, 1, 'ann'],
    [1, 2, 'bob'],
  ])('with current stamina of %i to %i, %s acts first', (ann, bob, seat) => {
    const table = frontier({
      ann: { team: [legamon({ stamina: ann, stats: { stamina: 9 } })] },
      bob: { team: [legamon({ stamina: bob })] },
    });
    expect(table.do((move) => startBattle(move, DUEL)).waiting).toEqual([seat]);
  });

  test.each([
    [3, 'home'],
    [4, 'away'],
  ])('a tie is rolled: %i goes to %s', (face, first) => {
    const table = frontier({ ann: {}, bob: {} }).do((move) => startBattle(move, DUEL), face);
    expect(table.told('roundBegan')).toMatchObject({ round: 1, first, tie: { faces: [face] } });
  });

  test('it is settled afresh each round', () => {
    const fight = skirmish({ kind: 'duel', mine: { stamina: 3 } }).take(strike(2), [1, 1], UNDODGED);
    expect(fight.state).toMatchObject({ round: 2, first: 'away', next: 'away' });
    expect(fight.refusal('ann', { ...strike(), guard: 'evade' })).toBe('notNow');
  });
});

test('one stamina die returns each turn, up to the pool, and focus does not', () => {
  const after = (stamina: number) =>
    skirmish({ mine: { stamina, focus: 0 } }).take({ type: 'breather', pool: 'focus' }).mine;
  expect([after(3), after(6)]).toMatchObject([
    { stamina: 4, focus: 1 },
    { stamina: 6, focus: 1 },
  ]);
});

test('a Breather regains one extra die of a pool that is not full', () => {
  expect(skirmish({ mine: { stamina: 3 } }).take({ type: 'breather', pool: 'stamina' }).mine.stamina).toBe(5);
  expect(skirmish().why({ type: 'breather', pool: 'focus' })).toBe('poolFull');
});

describe('switching', () => {
  test('it takes the turn, and a fainted legamon cannot come out', () => {
    const fight = skirmish({ kind: 'duel', first: 'home', mine: [{}, {}, { hp: 0 }] });
    expect(fight.why({ type: 'switch', legamon: 'pet3' })).toBe('fainted');
    fight.take({ type: 'switch', legamon: 'pet2' });
    expect([fight.mine.id, fight.state.next]).toEqual(['pet2', 'away']);
  });

  test('after a faint a player must send out another, which costs no action', () => {
    const fight = skirmish({ kind: 'duel', first: 'home', theirs: [{ hp: 1 }, {}] }).take(strike(), 1, UNDODGED);
    expect(fight.waiting).toEqual(['bob']);
    expect([fight.why(strike()), fight.why({ type: 'sendOut', legamon: 'foe' })]).toEqual(['notNow', 'fainted']);
    fight.take({ type: 'sendOut', legamon: 'foe2' });
    expect(fight.state).toMatchObject({ round: 1, next: 'away', replacing: null, away: { active: 1 } });
  });

  test('when both faint in one turn, both send out before the next', () => {
    const fight = skirmish({ kind: 'duel', mine: [{ hp: 1, statuses: ['poison'] }, {}], theirs: [{ hp: 1 }, {}] });
    fight.take(strike(), 1, UNDODGED).take({ type: 'sendOut', legamon: 'pet2' });
    expect(fight.state).toMatchObject({ round: 1, replacing: 'away' });
    expect(fight.take({ type: 'sendOut', legamon: 'foe2' }).state).toMatchObject({ round: 2, replacing: null });
  });

  test('the opposition sends out its best match, which enters the Legamonicon', () => {
    const theirs = [{ hp: 1 }, { species: 'sprout' }, { species: 'minnow' }];
    const fight = skirmish({ mine: { species: 'cinder' }, theirs, ann: { legamonicon: [] } }).take(
      strike(),
      1,
      UNDODGED,
    );
    expect([fight.foe.species, fight.trainer().legamonicon]).toEqual(['minnow', ['minnow']]);
  });
});

describe('the round limit', () => {
  const atRound = (round: number, setting = {}) =>
    skirmish({ round, ...setting }).take(strike(), 3, UNDODGED).state.result;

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
    const fight = skirmish({ kind: 'duel', first: 'home' });
    fight.now = 5000;
    expect(fight.take(strike(), 1, UNDODGED).state.due).toBe(185_000);
    fight.now = 9000;
    expect(fight.play('ann', { type: 'autoBattle', on: true }).state.due).toBe(185_000);
    fight.do((move) => Object.keys(move.game.battles).map((id) => handToBot(move, move.edit('battles', id), 'away')));
    expect(fight.state).toMatchObject({ due: null, away: { auto: true } });
    expect(fight.play('bob', { type: 'autoBattle', on: false }).state.due).toBe(189_000);
  });

  test('no other battle is timed', () => {
    expect(skirmish({ kind: 'league', bob: true }).take(strike(), 1, UNDODGED).state.due).toBeNull();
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
