import { expect, test } from 'vitest';
import type { Event } from '../events.ts';
import { Move } from '../move.ts';
import { sideToAct } from './battle.ts';
import type { BattleAction } from './commands.ts';
import { actionOdds } from './odds.ts';
import { BATTLE_RULES } from './rules.ts';
import { type Order, type Setting, skirmish, strike, use } from './testing/skirmish.ts';

/** Plays an action on every way that the dice can fall until it tells its first event, and averages over that event. */
function enumerate(setting: Setting, order: Order) {
  const fight = skirmish(setting);
  const action = { guard: 'evade', ...order } as BattleAction;
  const rule: { resolve(move: Move, seat: string, action: BattleAction): void } = BATTLE_RULES[action.type];
  const falls: { event: Event; chance: number }[] = [];
  const stop = new Error('Told');

  function explore(faces: number[], chance: number): void {
    const left = [...faces];
    let wanted = 0;
    const roll = (_: string, count: number, sides: number) => {
      if (left.length >= count) return left.splice(0, count);
      wanted = sides;
      throw stop;
    };
    const move = new Move(fight.game, { dice: { roll }, now: 0 });
    move.tell = (_, event) => {
      falls.push({ event, chance });
      throw stop;
    };
    try {
      rule.resolve(move, 'ann', action);
    } catch (error) {
      if (error !== stop) throw error;
    }
    for (let face = 1; face <= wanted; face++) explore([...faces, face], chance / wanted);
  }

  expect([sideToAct(fight.state), fight.why(order)]).toEqual(['home', null]);
  explore([], 1);
  const mean = (of: (event: Event) => number | boolean) =>
    expect.closeTo(
      falls.reduce((sum, { event, chance }) => sum + chance * Number(of(event)), 0),
      9,
    );
  return { fight, odds: actionOdds(fight.playerView(), action), mean };
}

const fiery = { species: 'cinder', hp: 5, held: 'jalapeno' as const, stats: { fd: 3 } };

test.each<[string, Setting, Order]>([
  ['a Strike against Evade', { theirs: { hp: 7 } }, strike(3)],
  ['a pulled Strike', { theirs: { hp: 4, stamina: 0 } }, strike(2, true)],
  ['a special move that may be halved', { mine: fiery, theirs: { species: 'sprout', hp: 7 } }, use('ember', 2)],
  [
    'an ineffective Strike at a sleeper',
    { mine: { species: 'cinder' }, theirs: { species: 'minnow', statuses: ['sleep'] } },
    strike(1),
  ],
  ['a Strike against a Clash', { guard: 'clash', mine: { hp: 6 }, theirs: { hp: 6 } }, strike(2)],
  [
    'a move against a Clash',
    { guard: 'clash', mine: fiery, theirs: { species: 'minnow', hp: 9, focus: 1 } },
    use('ember', 3),
  ],
  ['a Strike against a calm Clash', { kind: 'calm', guard: 'clash', mine: { hp: 3 } }, strike(1)],
])('the odds of %s are those of every roll', (_, setting, order) => {
  const { fight, odds, mean } = enumerate(setting, order);
  const hpOf = (id: string, event: Event) =>
    event.type === 'attacked' && event.hit?.on.id === id ? event.hit.hp : null;
  expect(odds).toMatchObject({
    hit: mean((event) => hpOf('foe', event) !== null),
    damage: mean((event) => fight.foe.hp - (hpOf('foe', event) ?? fight.foe.hp)),
    faint: mean((event) => hpOf('foe', event) === 0),
    backfire: mean((event) => hpOf('pet', event) !== null),
    recoil: mean((event) => fight.mine.hp - (hpOf('pet', event) ?? fight.mine.hp)),
    fall: mean((event) => hpOf('pet', event) === 0),
  });
});

test('an attack’s odds name its modifiers', () => {
  const fight = skirmish({ mine: fiery, theirs: { species: 'sprout' }, field: { type: 'fire', rounds: 2 } });
  expect(actionOdds(fight.playerView(), { ...strike(), guard: 'evade' })).toMatchObject({
    element: 'fire',
    against: 'evade',
    modifiers: [
      { why: 'effective', amount: 1 },
      { why: 'held', amount: 2 },
      { why: 'field', amount: 1 },
    ],
  });
});

test('the odds of a status are those of every roll', () => {
  const { odds, mean } = enumerate({ mine: { moves: ['scorch'] } }, use('scorch'));
  expect(odds).toMatchObject({ status: 'burn', chance: mean((event) => event.type === 'afflicted' && event.took) });
});

test.each(['legablock', 'superblock', 'megablock', 'fatigueblock', 'puzzleblock', 'prestigeblock'] as const)(
  'the odds of a %s are those of every roll',
  (item) => {
    for (const theirs of [{ hp: 2 }, { level: 9, hp: 11 }]) {
      const { odds, mean } = enumerate(
        { kind: 'calm', theirs, ann: { pack: { [item]: 1 } } },
        { type: 'throwBlock', item },
      );
      expect(odds).toMatchObject({ chance: mean((event) => event.type === 'blockThrown' && event.caught) });
    }
  },
);

test.each<Setting>([{ kind: 'calm' }, { kind: 'angry' }, { kind: 'calm', theirs: { level: 3 } }])(
  'the odds of befriending are those of every roll: %j',
  (setting) => {
    const { odds, mean } = enumerate({ ...setting, ann: { pack: { hardCandy: 1 } } }, { type: 'befriend' });
    expect(odds).toMatchObject({
      chance: mean((event) => event.type === 'befriending' && event.friend),
      joins: mean((event) => event.type === 'befriending' && event.joined),
    });
  },
);

test('the odds of running are those of every roll', () => {
  const setting: Setting = { kind: 'angry', repel: true, ann: { pack: { runningShoes: 1, kebble: 1 } } };
  const { odds, mean } = enumerate(setting, { type: 'run', drop: 'kebble' });
  expect(odds).toMatchObject({ needed: 2, chance: mean((event) => event.type === 'running' && event.check.passed) });
});
