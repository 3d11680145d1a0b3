// What the levels share: which decision a seat owes, and so which part of a bot is asked.
import type { Random, SeatId } from '@monster-trainer/engine/core';
import {
  type Battle,
  battleOf,
  type Command,
  challengerOf,
  type Game,
  isAble,
  type Monster,
  type MonsterTrainer,
  monsterOf,
  type Play,
  type Trainer,
  type Turn,
  trainerOf,
  turnOf,
} from '@monster-trainer/engine/trainer';
import type { Bot } from '../core/bot.ts';

/** An answer to each kind of decision. */
export interface Policy {
  build(game: Game, seat: SeatId, random: Random): Command;
  /** The turn's option, or first a free action. That must use up marks, coins or a Monster, so that the turn does end. */
  option(game: Game, trainer: Trainer, active: Monster | undefined): Command;
  /** Where to go, or whom to battle. */
  goOn(game: Game, trainer: Trainer, turn: Turn): Command;
  /** Which of too many Monsters goes to the ranch. */
  surplus(game: Game, trainer: Trainer): Monster;
  defender(game: Game, trainer: Trainer, challenger: Monster): Monster;
  fight(game: Game, trainer: Trainer, battle: Battle, random: Random): Play;
}

/**
 * A legal command for a seat that owes a decision. Builds and duels depend on `random`. Given the id of the Monster that
 * a player means to make Active, it advises only on what to do with that one.
 */
export type Adviser = (game: Game, seat: SeatId, random: Random, active?: string | null) => Command;

export const adviserOf =
  (policy: Policy): Adviser =>
  (game, seat, random, active) => {
    const trainer = game.trainers[seat];
    if (!trainer) return policy.build(game, seat, random);
    const battle = battleOf(game, seat);
    if (battle) return policy.fight(game, trainer, battle, random);
    const challenger = challengerOf(game, seat);
    if (challenger) {
      const monster = monsterOf(trainerOf(game, challenger), turnOf(game, challenger).active);
      return { type: 'defend', monster: policy.defender(game, trainer, monster).id };
    }
    const turn = turnOf(game, seat);
    switch (turn.step) {
      case 'option':
        return policy.option(
          game,
          trainer,
          trainer.team.find((monster) => monster.id === active && isAble(monster)),
        );
      case 'move':
      case 'finds':
        return policy.goOn(game, trainer, turn);
      case 'ranch':
        return { type: 'ranch', monster: policy.surplus(game, trainer).id };
      case 'battle':
      case 'declared':
      case 'booked':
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
