// The Normal bot: one suggestion for whatever a seat must decide.
import type { Random, SeatId } from '@monster-trainer/engine/core';
import {
  battleOf,
  type Command,
  challengerOf,
  type Game,
  type MonsterTrainer,
  turnOf,
} from '@monster-trainer/engine/trainer';
import type { Bot } from '../bot.ts';
import { surpriseBuild } from './build.ts';
import { challenging, defending } from './duels.ts';
import { battleAction } from './fight.ts';
import { battling, leaving } from './finds.ts';
import { choosingOption, wantsToHunt } from './option.ts';
import { destination } from './route.ts';
import { selling, seventh, spending } from './team.ts';

/**
 * A legal command for a seat that owes a decision. A free action is suggested only if it uses up marks or a Monster,
 * so following suggestions always ends the turn. Only a build depends on `random`.
 */
export function suggest(game: Game, seat: SeatId, random: Random): Command {
  const trainer = game.trainers[seat];
  if (!trainer) return surpriseBuild(game, seat, random);
  const battle = battleOf(game, seat);
  if (battle) return { type: battleAction(game.rulings, battle) };
  const challenger = challengerOf(game, seat);
  if (challenger) return defending(game, trainer, challenger);
  const turn = turnOf(game, seat);
  switch (turn.step) {
    case 'option':
      return spending(game, trainer) ?? selling(game, trainer) ?? choosingOption(game, trainer);
    case 'move':
      return { type: 'move', to: destination(game, trainer, turn.steps, wantsToHunt(game, trainer)) };
    case 'buyMarks': {
      const { marksForSale, coinsPerMark } = game.rulings;
      return { type: 'buyMarks', marks: Math.min(marksForSale, Math.floor(trainer.coins / coinsPerMark)) };
    }
    case 'finds':
      return battling(game, trainer, turn);
    case 'leave':
      return leaving(game, trainer, turn);
    case 'ranch':
      return { type: 'ranch', monster: seventh(game, trainer, turn.caught).id };
    case 'challenge':
      return challenging(game, trainer, turn.steps);
    case 'battle':
    case 'declared':
    case 'defend':
      throw new Error(`Seat ${seat} has nothing to decide`);
  }
}

export const normalBot: Bot<MonsterTrainer> = {
  async decide({ open, seat }, random) {
    if (seat === null) throw new Error('A spectator has nothing to decide');
    return suggest(open, seat, random);
  },
};
