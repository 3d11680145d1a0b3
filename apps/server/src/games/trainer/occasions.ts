// When a player of Monster Trainer is wanted.
import { type MonsterTrainer, waitingOn } from '@monster-trainer/engine/trainer';
import { gameOver, type Occasions } from '../../alerts/occasion.ts';

function result(champions: string[]): string {
  if (champions.length === 0) return 'The game is over.';
  const names = new Intl.ListFormat('en-GB').format(champions);
  return `The game is over: ${names} ${champions.length > 1 ? 'are Champions' : 'is Champion'}.`;
}

export const trainerOccasions: Occasions<MonsterTrainer> = (game, nameOf) => {
  if (game.phase === 'over') return gameOver(game.order, result(game.winners.map(nameOf)));
  return waitingOn(game).map((seat) => {
    if (!game.trainers[seat])
      return { seat, kind: 'turn', id: 'build', text: 'The game has begun: build your Trainer.' };
    const defending = !game.turns[seat] || Object.values(game.battles).some(({ away }) => away.seat === seat);
    return defending
      ? { seat, kind: 'turn', id: `${game.round} duel`, text: 'You have a duel to defend.' }
      : { seat, kind: 'turn', id: game.round, text: `It is your turn, in round ${game.round}.` };
  });
};
