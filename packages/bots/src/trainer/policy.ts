// What the three levels share: which decision a seat owes, and so which part of a bot is asked.
import type { Random, SeatId } from '@monster-trainer/engine/core';
import {
  type Battle,
  type BattleAction,
  battleOf,
  type Command,
  challengerOf,
  type Game,
  type Monster,
  type MonsterTrainer,
  type Trainer,
  type Turn,
  turnOf,
} from '@monster-trainer/engine/trainer';
import type { Bot } from '../core/bot.ts';

/** An answer to each kind of decision. `Mind` is the game, or what a bot makes of it. */
export interface Policy<Mind> {
  mind(game: Game): Mind;
  build(mind: Mind, seat: SeatId, random: Random): Command;
  /** The turn's option, or first a free action. That must use up marks or a Monster, so that the turn does end. */
  option(mind: Mind, trainer: Trainer): Command;
  destination(mind: Mind, trainer: Trainer, reach: number): number;
  battle(mind: Mind, trainer: Trainer, turn: Turn): Command;
  leave(mind: Mind, trainer: Trainer, turn: Turn): Command;
  /** Which of seven Monsters goes to the ranch. */
  seventh(mind: Mind, trainer: Trainer, caught: Monster): Monster;
  challenge(mind: Mind, trainer: Trainer, reach: number): Command;
  defend(game: Game, trainer: Trainer, challenger: SeatId): Command;
  fight(game: Game, battle: Battle): BattleAction;
}

/** A legal command for a seat that owes a decision. Only a build depends on `random`. */
export type Adviser = (game: Game, seat: SeatId, random: Random) => Command;

export const adviserOf =
  <Mind>(policy: Policy<Mind>): Adviser =>
  (game, seat, random) => {
    const trainer = game.trainers[seat];
    if (!trainer) return policy.build(policy.mind(game), seat, random);
    const battle = battleOf(game, seat);
    if (battle) return { type: policy.fight(game, battle) };
    const challenger = challengerOf(game, seat);
    if (challenger) return policy.defend(game, trainer, challenger);
    const turn = turnOf(game, seat);
    const mind = policy.mind(game);
    switch (turn.step) {
      case 'option':
        return policy.option(mind, trainer);
      case 'move':
        return { type: 'move', to: policy.destination(mind, trainer, turn.steps) };
      case 'buyMarks': {
        const { marksForSale, coinsPerMark } = game.rulings;
        return { type: 'buyMarks', marks: Math.min(marksForSale, Math.floor(trainer.coins / coinsPerMark)) };
      }
      case 'finds':
        return policy.battle(mind, trainer, turn);
      case 'leave':
        return policy.leave(mind, trainer, turn);
      case 'ranch':
        return { type: 'ranch', monster: policy.seventh(mind, trainer, turn.caught).id };
      case 'challenge':
        return policy.challenge(mind, trainer, turn.steps);
      case 'battle':
      case 'declared':
      case 'defend':
        throw new Error(`Seat ${seat} has nothing to decide`);
    }
  };

export const botOf = (advise: Adviser): Bot<MonsterTrainer> => ({
  async decide({ open, seat }, random) {
    if (seat === null) throw new Error('A spectator has nothing to decide');
    return advise(open, seat, random);
  },
});
