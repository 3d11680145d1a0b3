// The standard load: games of Monster Trainer.
import { type Bot, normalBot } from '@monster-trainer/bots';
import { type Game, type MonsterTrainer, monsterTrainer, type Options } from '@monster-trainer/engine/trainer';
import { playScript } from '../../play-script.ts';
import { STANDARD_GAME } from './recorded.ts';

interface Terms {
  bot?: Bot<MonsterTrainer>;
  options?: Options;
  most?: number;
}

export const playGame = (seed: number, { bot = normalBot, options = STANDARD_GAME, most = 20_000 }: Terms = {}) =>
  playScript<Game>(seed, {
    ruleset: monsterTrainer.id,
    options,
    most,
    nextSeat: (game) => monsterTrainer.waitingOn(game)[0],
    decide: (game, seat, random) => bot.decide(monsterTrainer.view(game, seat), random),
  });
