// When a player of Monster Trainer is wanted.
import { type MonsterTrainer, waitingOn } from '@monster-trainer/engine/trainer';
import type { Occasions } from './occasion.ts';

export const trainerOccasions: Occasions<MonsterTrainer> = (game) =>
  waitingOn(game).map((seat) => {
    if (!game.trainers[seat])
      return { seat, kind: 'turn', id: 'build', text: 'The game has begun: build your Trainer.' };
    const defending = !game.turns[seat] || Object.values(game.battles).some(({ away }) => away.seat === seat);
    return defending
      ? { seat, kind: 'turn', id: `${game.round} duel`, text: 'You have a duel to defend.' }
      : { seat, kind: 'turn', id: game.round, text: `It is your turn, in round ${game.round}.` };
  });
