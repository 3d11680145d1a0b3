// Duels: whether to look for one, whom to challenge, and with which Monster to defend.
import { expectedOver, type SeatId } from '@monster-trainer/engine/core';
import {
  type Command,
  type Fighter,
  type Game,
  isAble,
  opponentsOf,
  playerFighter,
  type Trainer,
  trainerOf,
  turnOf,
  upsetRank,
} from '@monster-trainer/engine/trainer';
import { best, bestOf } from '../../core/best.ts';
import { type Contender, contenderOf, guessAgainst, solveAgainst, turnsAfterDuel } from './battles.ts';
import { guessChance } from './level.ts';
import { diceFor, type Planner } from './outlook.ts';

/** A player fights for the Advantage where a rival would not, so a guess is taken from both sides. */
function guessInDuel(game: Game, home: Fighter, away: Fighter): number {
  const from = (own: Fighter, foe: Fighter) =>
    guessChance(game.rulings, own.monster, own.training ?? 0, foe.monster, foe.training);
  return (from(home, away) + 1 - from(away, home)) / 2;
}

/** The Monster that is likeliest to hold against a challenger. */
function defenderOf(game: Game, home: Fighter, trainer: Trainer): Fighter | undefined {
  const fighters = trainer.team.filter(isAble).map(({ id }) => playerFighter(trainer, id));
  return best(fighters, (away) => -guessInDuel(game, home, away))?.item;
}

/** The duels within `reach` that look better than none, each with the turns left after it. */
function duelsOf(contender: Contender, reach: number, solved: boolean) {
  const { game } = contender.planner;
  const home = playerFighter(contender.trainer, contender.monster.id);
  return opponentsOf(game, contender.trainer.seat).flatMap(({ seat, steps, shut }) => {
    const defender = trainerOf(game, seat);
    const away = shut || steps > reach ? undefined : defenderOf(game, home, defender);
    if (!away || turnsAfterDuel(contender, defender, guessAgainst(contender, away)) >= contender.walking) return [];
    const chance = solved ? solveAgainst(contender, away) : guessInDuel(game, home, away);
    return [{ seat, steps, turns: turnsAfterDuel(contender, defender, chance) }];
  });
}

/** The turns left after the Duel option. It is not weighed unless a Rank is at stake. */
export function turnsAfterDuelling(contender: Contender): number | undefined {
  const { planner, trainer, monster, walking } = contender;
  const { game } = planner;
  const forRank = opponentsOf(game, trainer.seat).some(
    ({ seat, shut }) => !shut && upsetRank(game, trainer.seat, seat),
  );
  if (!forRank) return undefined;
  const dice = diceFor('duel', trainer, monster);
  const duels = duelsOf(contender, dice, false);
  return expectedOver(dice, (hits) =>
    duels.reduce((least, { steps, turns }) => (steps <= hits ? Math.min(least, turns) : least), walking),
  );
}

export function challenging(planner: Planner, trainer: Trainer, reach: number): Command {
  const contender = contenderOf(planner, trainer, turnOf(planner.game, trainer.seat).active);
  const top = best(duelsOf(contender, reach, true), ({ turns }) => contender.walking - turns);
  return top && top.score > 0 ? { type: 'challenge', target: top.item.seat } : { type: 'walkAway' };
}

export function defending(game: Game, trainer: Trainer, challenger: SeatId): Command {
  const home = playerFighter(trainerOf(game, challenger), turnOf(game, challenger).active);
  const able = trainer.team.filter(isAble);
  const { item } = bestOf(able, ({ id }) => -guessInDuel(game, home, playerFighter(trainer, id)));
  return { type: 'defend', monster: item.id };
}
