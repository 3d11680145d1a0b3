import { expect, test } from 'vitest';
import { does, type MoveEffect } from '../content/effects.ts';
import type { Event } from '../events.ts';
import { Move } from '../move.ts';
import type { BattleAction } from './commands.ts';
import { actionOdds } from './odds.ts';
import { BATTLE_RULES } from './rules.ts';
import { type Order, type Setting, skirmish, strike, use, withContent } from './testing/skirmish.ts';

/** Plays an action on every way that the dice can fall until it tells the `last` event, and averages over that event. */
function enumerate(setting: Setting, order: Order, last: (event: Event) => boolean = () => true) {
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
      if (!last(event)) return;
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

  expect(fight.why(order)).toBeNull();
  explore([], 1);
  const mean = (of: (event: Event) => number | boolean) =>
    expect.closeTo(
      falls.reduce((sum, { event, chance }) => sum + chance * Number(of(event)), 0),
      9,
    );
  return { fight, odds: actionOdds(fight.playerView(), action), mean };
}

const fiery = { species: 'cinder', hp: 5, held: 'jalapeno' as const, stats: { fd: 3 } };

const trick = (...effects: MoveEffect[]): Setting => ({
  mine: { moves: ['trick'] },
  campaign: withContent({ trick: { power: 1, effects } }),
});

/** Whether nothing more of Ann's attack is to come. */
function endsAttack(event: Event, twice: boolean): boolean {
  if (event.type !== 'attacked') return false;
  if (event.by.side === 'away') return event.defence.is === 'clash';
  return !twice || event.blow === 'second' || !event.hit || event.hit.hp === 0;
}

test.each<[string, Setting, Order, twice?: true]>([
  ['a Strike', { theirs: { hp: 7 } }, strike(3)],
  ['a pulled Strike', { kind: 'calm', theirs: { hp: 4, stamina: 0 } }, strike(2, true)],
  ['a physical move that may be dodged', { theirs: { hp: 7 } }, use('tackle', 2)],
  ['a special move that may be halved', { mine: fiery, theirs: { species: 'sprout', hp: 9 } }, use('ember', 2)],
  [
    'an ineffective move at a sleeper',
    { mine: fiery, theirs: { species: 'minnow', statuses: ['sleep'] } },
    use('ember'),
  ],
  ['a move at a foe that will hold on', { theirs: { hp: 5, bond: 7 } }, use('tackle', 2)],
  ['a piercing move', { ...trick(does.pierce), theirs: { hp: 7 } }, use('trick', 2)],
  ['a pay-off', { ...trick(does.payoff('weakened', 2)), theirs: { hp: 7 } }, use('trick')],
  ['a move that hits twice', { ...trick(does.twice), theirs: { hp: 9 } }, use('trick'), true],
  ['two hits at a foe that will hold on', { ...trick(does.twice), theirs: { hp: 5, bond: 7 } }, use('trick'), true],
  ['a move against a Clash', { intent: { ...strike(2), guard: 'clash' }, theirs: { hp: 6 } }, use('tackle', 2)],
  ['a Clash', { first: 'away', intent: use('tackle', 2), theirs: { hp: 8 } }, { ...use('tackle', 2), guard: 'clash' }],
])('the odds of %s are those of every roll', (_, setting, order, twice) => {
  const { fight, odds, mean } = enumerate(setting, order, (event) => endsAttack(event, !!twice));
  const hpAfter = (event: Event) => (event.type === 'attacked' && event.hit?.on.id === 'foe' ? event.hit.hp : null);
  expect(odds).toMatchObject({
    hit: mean((event) => hpAfter(event) !== null),
    damage: mean((event) => fight.foe.hp - (hpAfter(event) ?? fight.foe.hp)),
    faint: mean((event) => hpAfter(event) === 0),
  });
});

test('the odds of a wind-up are those of every roll of the blow to come', () => {
  const setting: Setting = { ...trick(does.windUp), kind: 'angry', theirs: { hp: 12 } };
  const { odds, mean } = enumerate(setting, use('trick'), (event) => event.type === 'attacked');
  expect(odds).toMatchObject({
    damage: mean((event) => (event.type === 'attacked' && event.hit ? 12 - event.hit.hp : 0)),
  });
});

test('an attack’s odds name its modifiers', () => {
  const fight = skirmish({ mine: fiery, theirs: { species: 'sprout' }, field: { type: 'fire', rounds: 2 } });
  expect(actionOdds(fight.playerView(), { ...strike(), guard: 'evade' })).toMatchObject({
    weapon: {
      element: 'fire',
      modifiers: [
        { why: 'effective', amount: 3 },
        { why: 'held', amount: 2 },
        { why: 'field', amount: 2 },
      ],
    },
  });
});

test('the odds of a status move are those of every roll', () => {
  const { odds, mean } = enumerate({ mine: { moves: ['scorch'] } }, use('scorch'));
  const works = (event: Event) => event.type === 'usedMove' && event.defence.is === 'evade' && !event.defence.passed;
  expect(odds).toMatchObject({ hit: mean(works) });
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
    const { odds, mean } = enumerate({ ...setting, ann: { pack: { sparklingGem: 1 } } }, { type: 'befriend' });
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
