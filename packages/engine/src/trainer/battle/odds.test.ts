import { expect, test } from 'vitest';
import { successChances } from '../../core/odds.ts';
import { Move } from '../move.ts';
import { find, monster, scene } from '../testing/scene.ts';
import { BATTLE_ACTIONS, WILD_ACTIONS } from './commands.ts';
import { actionOdds, clashOdds } from './odds.ts';
import { rollRound } from './round.ts';

const own = monster({ special: 'skinning', health: 2, stats: { attacking: 4, dashing: 3, wildness: 2, special: 4 } });
const foe = find({ type: 'stealthy', special: 'stunning', health: 2, stats: { dashing: 4, special: 3 } });
const { game } = scene({ ann: { team: [own] } }).meet(foe);
const battle = game.battles.ann;

/** Plays the round for every number of successes that each of its rolls can have. */
function* everyFall(plays, script = []) {
  let [rolled, chance, wanted] = [0, 1, null];
  const dice = {
    roll(_, count) {
      const hits = script[rolled++];
      if (hits === undefined) wanted ??= count;
      else chance *= successChances(count)[hits];
      return Array.from({ length: count }, (_, die) => (die < hits ? 6 : 1));
    },
  };
  const move = new Move(game, dice);
  const [after] = rollRound(move, battle, plays);
  if (wanted === null) yield { chance, after, events: move.events.map(({ event }) => event) };
  else for (let hits = 0; hits <= wanted; hits++) yield* everyFall(plays, [...script, hits]);
}

const PLAYS = [...BATTLE_ACTIONS.map((type) => ({ type })), ...WILD_ACTIONS.map((type) => ({ type, wild: true }))];

test.each(PLAYS)('the odds of %j against each move are those of every way that the dice can fall', (play) => {
  for (const theirs of BATTLE_ACTIONS.filter((move) => move !== 'capture')) {
    const falls = [...everyFall({ home: play, away: { type: theirs } })];
    const mean = (count) =>
      expect.closeTo(
        falls.reduce((sum, fall) => sum + fall.chance * count(fall), 0),
        10,
      );
    const worked = (event) =>
      play.type === 'guard'
        ? event.type === 'attacked' && event.damage === 0
        : event.side === 'home' && (event.won || event.damage > 0);
    expect(clashOdds(game.rulings, battle, 'home', play, theirs)).toMatchObject({
      chance: mean(({ events }) => events.some(worked)),
      dealt: mean(({ after }) => 2 - after.away.monster.health),
      taken: mean(({ after }) => 2 - after.home.monster.health),
      dice: mean(({ after }) => after.away.suffered),
      theirDice: mean(({ after }) => after.home.suffered),
      knockout: mean(({ after }) => after.away.monster.health === 0),
      knockedOut: mean(({ after }) => after.home.monster.health === 0),
    });
  }
});

test('a move’s odds are against the intent that a wild Monster shows', () => {
  const { chance, dealt } = clashOdds(game.rulings, battle, 'home', { type: 'guard' }, 'attack');
  expect(actionOdds(game.rulings, battle, 'home', 'guard')).toEqual({ chance, effect: dealt });
});
