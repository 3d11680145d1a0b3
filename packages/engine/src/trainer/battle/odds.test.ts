import { expect, test } from 'vitest';
import { Move } from '../move.ts';
import { find, monster, scene } from '../testing/scene.ts';
import { strike } from './blows.ts';
import { actionOdds } from './odds.ts';

const DICE = 12;

test.each(['attack', 'specialAttack', 'outflank', 'escape', 'capture'])(
  'the odds of %s are those of every way its dice can fall',
  (action) => {
    const own = monster({ special: 'skinning', stats: { attacking: 3, dashing: 3, wildness: 2, special: 4 } });
    const foe = find({ type: 'stealthy', stats: { defending: 3, dashing: 2, health: 2 } });
    const { game } = scene({ ann: { team: [own], skills: { urban: 5, country: 7, training: 3 } } }).meet(foe);
    const battle = { ...game.battles.ann, round: 6 };
    let chance = 0;
    let effect = 0;
    for (let fall = 0; fall < 2 ** DICE; fall++) {
      let die = 0;
      const blow = strike(
        new Move(game, (count) => Array.from({ length: count }, () => ((fall >> die++) & 1 ? 6 : 1))),
        battle,
        action,
      );
      const amount = blow.damage ?? blow.dice ?? 0;
      chance += (blow.won || amount > 0 ? 1 : 0) / 2 ** DICE;
      effect += amount / 2 ** DICE;
    }
    expect(actionOdds(game.rulings, battle, 'home', action)).toEqual({
      chance: expect.closeTo(chance, 12),
      effect: expect.closeTo(effect, 12),
    });
  },
);
