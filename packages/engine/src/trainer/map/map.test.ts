import { expect, test } from 'vitest';
import { cardAt, stepsBetween } from '../../core/map.ts';
import { seededDice } from '../../core/random.ts';
import { citiesOf, isCity } from '../game.ts';
import { PRESETS } from '../options.ts';
import { monsterTrainer } from '../ruleset.ts';
import { find, finish, monster, scene, TELL, WILDERNESS, wildDice } from '../testing/scene.ts';
import { legendOf, standingFinds } from './finds.ts';
import { HABITATS } from './habitats.ts';

const REST = { type: 'rest', monster: 'pet' };
const TRAVEL = { type: 'travel', monster: 'pet' };
const options = { pace: 'allAtOnce' };
const standing = (sketch) => ({ foe: { ...find(sketch), place: 1, until: 9 } });
const meet = (table, seat, tell) => table.play(seat, TRAVEL, 0).play(seat, { type: 'battle', find: 'foe' }, tell);
const capture = (table, seat) => meet(table, seat, TELL.guard).play(seat, { type: 'capture' }, 1, 0);
const waitingRival = {
  name: 'Rival',
  look: 0,
  lead: 2,
  trainingDie: 1,
  monster: find({ stats: { attacking: 5, health: 0 } }).monster,
  place: 3,
  until: 9,
};

function inCity(suit, ann) {
  const table = scene({ ann, bob: {} });
  const { map } = table.game;
  table.game = { ...table.game, map: { ...map, cards: { ...map.cards, 0: { suit, value: 11, deck: 0 } } } };
  return table;
}

test('the deal stands a rival in every city, and wild Monsters each on a card of its own terrain', () => {
  for (let seed = 0; seed < 20; seed++) {
    const { state } = monsterTrainer.setup(PRESETS.classic, ['a', 'b', 'c'], { dice: seededDice(seed), now: 0 });
    expect(Object.values(state.rivals).map(({ place }) => place)).toEqual(citiesOf(state.map));
    const sighted = Object.values(state.sighted);
    expect(new Set(sighted.map(({ place }) => place)).size).toBe(4);
    for (const {
      monster: { type },
      place,
    } of sighted) {
      expect([isCity(state.map, place), HABITATS[type] ?? cardAt(state.map, place).suit]).toEqual([
        false,
        cardAt(state.map, place).suit,
      ]);
    }
  }
});

test('a standing rival adds the Rank of whoever meets them, and will not battle a holder of their pennant', () => {
  const { game } = scene({ ann: {}, bob: { rank: 4 }, cat: { pennants: [3] } }, { rivals: { foe: waitingRival } });
  const met = (seat) => standingFinds(game, seat).map(({ rival, monster }) => [rival.rank, monster.stats.attacking]);
  expect(['ann', 'bob', 'cat'].map(met)).toEqual([[[3, 8]], [[6, 11]], []]);
});

test('a journey may end in a battle with whoever stands within its steps', () => {
  const setOut = (hits) => scene({ ann: {} }, { rivals: { foe: waitingRival } }).play('ann', TRAVEL, hits);
  expect(setOut(1).refusal('ann', { type: 'battle', find: 'foe' })).toBe('notNow');
  expect(setOut(2).play('ann', { type: 'battle', find: 'foe' }, TELL.attack).game).toMatchObject({
    trainers: { ann: { place: 3 } },
    battles: { ann: { kind: 'rival', place: 3 } },
  });
});

test('in turn, a Monster that is beaten is gone, and others have arrived, before the next player moves', () => {
  const table = finish(
    meet(scene({ ann: {}, bob: {} }, { sighted: standing({ health: 1 }) }), 'ann', TELL.attack),
    'ann',
  );
  expect([table.waiting, table.game.sighted.foe, Object.keys(table.game.sighted).length]).toEqual([
    ['bob'],
    undefined,
    3,
  ]);
});

test.each([
  ['ann', 'bob'],
  ['bob', 'ann'],
])(
  'all at once, a Monster that %s and then %s catch joins the lower Rank, and both have the marks',
  (first, second) => {
    const table = scene({ ann: { rank: 2 }, bob: {} }, { options, sighted: standing() });
    capture(capture(table, first), second);
    expect(table.game.trainers).toMatchObject({
      ann: { team: [{ marks: 7 }] },
      bob: { team: [{ marks: 7 }, { id: 'foe' }] },
    });
    expect([table.told('lostCatch'), table.game.sighted.foe]).toMatchObject([{ seat: 'ann', to: 'bob' }, undefined]);
  },
);

test('between equal Ranks the table’s die gives it to just one, whoever was first', () => {
  const sizes = (first, second) => {
    const table = capture(capture(scene({ ann: {}, bob: {} }, { options, sighted: standing() }), first), second);
    return [table.trainer('ann').team.length, table.trainer('bob').team.length];
  };
  expect(sizes('ann', 'bob')).toEqual(sizes('bob', 'ann'));
  expect(sizes('ann', 'bob').toSorted()).toEqual([1, 2]);
});

test('what a Hunt leaves is sighted by everyone, all at once from the next round, and moves on after three', () => {
  const table = scene({ ann: { place: WILDERNESS }, bob: {} }, { options, legendAppeared: true });
  table
    .play('ann', { type: 'hunt', monster: 'pet' }, 2, ...wildDice(), ...wildDice())
    .play('ann', { type: 'walkAway' });
  const left = () => ['ann.1', 'ann.2'].flatMap((id) => table.game.sighted[id]?.place ?? []);
  expect(left()).toEqual([]);
  table.play('bob', REST);
  for (let round = 2; round <= 4; round++) {
    expect(left()).toEqual([WILDERNESS, 1]);
    table.play('ann', REST, 0).play('bob', REST);
  }
  expect(left()).toEqual([]);
});

test('the legendary appears in round 2, with Base Stat 6, and roams the wilderness', () => {
  const table = scene({ ann: {} });
  expect(legendOf(table.game)).toBeUndefined();
  const { monster: legend, place } = legendOf(table.play('ann', REST).game);
  expect([legend.base, table.told('legendAppeared')]).toMatchObject([6, { name: legend.name, place }]);
  const { to } = table.play('ann', REST).told('legendRoamed');
  expect([1, 2]).toContain(stepsBetween(table.game.map, place, to));
  expect([legendOf(table.game).place, isCity(table.game.map, to)]).toEqual([to, false]);
});

test('knocked out, the legendary roams on; caught, it brings 8 marks and no other appears', () => {
  const legendary = () =>
    scene({ ann: {} }, { sighted: standing({ legendary: true, health: 1 }), legendAppeared: true, round: 6 });
  expect(legendOf(finish(meet(legendary(), 'ann', TELL.attack), 'ann').game).monster.id).toBe('foe');
  const table = capture(legendary(), 'ann');
  expect([legendOf(table.game), table.trainer().team[1]]).toMatchObject([undefined, { legendary: true, marks: 8 }]);
});

test('the legendary resists a Capture with half its Wildness too', () => {
  const table = capture(scene({ ann: {} }, { sighted: standing({ legendary: true, stats: { wildness: 9 } }) }), 'ann');
  expect(table.told('triedCapture').contest.against.pool).toEqual({ health: 8, base: 3, wildness: 5 });
});

test('a turn that ends in a spa heals the team, and one in a dojo gives the Active Monster 3 marks', () => {
  const after = (suit) =>
    inCity(suit, { team: [monster({ health: 1 })] })
      .play('ann', { type: 'makeMoney', monster: 'pet' }, 0)
      .trainer().team;
  expect([after('hearts'), after('clubs')]).toMatchObject([[{ health: 8, marks: 0 }], [{ health: 3, marks: 3 }]]);
});

test('a market sells marks, and an academy its lessons, at half the price', () => {
  const dice = { attacking: 1, defending: 0, dashing: 0, health: 0, wildness: 0, special: 0 };
  const left = (suit, command) => inCity(suit, { coins: 10 }).play('ann', command).trainer().coins;
  expect(['diamonds', 'spades'].map((suit) => left(suit, { type: 'spendMarks', monster: 'pet', dice }))).toEqual([
    7, 4,
  ]);
  expect(['diamonds', 'spades'].map((suit) => left(suit, { type: 'study', skill: 'urban' }))).toEqual([4, 7]);
});
