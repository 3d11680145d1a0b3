import { pick, type Random, type SeatId, sample, seededRandom } from '@monster-trainer/engine/core';
import { type Command, type Game, type MonsterTrainer, monsterTrainer } from '@monster-trainer/engine/trainer';
import type { Bot } from '../bot.ts';
import { surpriseBuild } from './build.ts';

export function suggest(game: Game, seat: SeatId, random: Random): Command {
  if (!game.trainers[seat]) return surpriseBuild(game, seat, random);
  const own = seededRandom(game.round);
  const open = monsterTrainer.choices(monsterTrainer.view(game, seat)).filter((choice) => !choice.shut);
  const liked = ['attack', 'battle', 'spendMarks', ...(game.round % 3 ? ['train'] : ['seek', 'travel'])];
  const choice = open.find(({ command }) => liked.includes(command.type));
  return sample(
    choice ??
      pick(
        own,
        open.filter(({ free }) => !free),
      ),
    own,
  );
}

export const normalBot: Bot<MonsterTrainer> = {
  async decide({ open, seat }, random) {
    if (seat === null) throw new Error('A spectator has nothing to decide');
    return suggest(open, seat, random);
  },
};
