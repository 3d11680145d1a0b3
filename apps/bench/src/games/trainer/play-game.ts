// The standard load: games of Monster Trainer that bots play afresh in each run, on dice fixed by a seed.
import { type Bot, normalBot } from '@monster-trainer/bots';
import { commitmentOf, seededRandom } from '@monster-trainer/engine/core';
import { type Game, type MonsterTrainer, monsterTrainer, type Options } from '@monster-trainer/engine/trainer';
import { personOf } from '../../../../server/src/secrets.ts';
import type { Commit } from '../../../../server/src/store/records.ts';
import type { Play, Script } from '../../script.ts';
import { TableRecorder } from '../../table-recorder.ts';
import { STANDARD_GAME } from './recorded.ts';

export const PLAYERS = 4;

interface Terms {
  bot?: Bot<MonsterTrainer>;
  options?: Options;
  /** It stops after this many plays, if the game has not ended. */
  most?: number;
}

export async function playGame(seed: number, terms: Terms = {}): Promise<Script & { commits: Commit[] }> {
  const { bot = normalBot, options = STANDARD_GAME, most = 20_000 } = terms;
  const tokens = Array.from({ length: PLAYERS }, (_, player) => commitmentOf(`token ${seed} ${player}`));
  const recorder = new TableRecorder(monsterTrainer.id, options, tokens.map(personOf), commitmentOf(`dice ${seed}`));
  const random = seededRandom(seed);
  const tables = [recorder.table];
  const plays: Play[] = [];
  while (plays.length < most) {
    const game = recorder.table.state as Game;
    const [seat] = monsterTrainer.waitingOn(game);
    if (recorder.table.phase !== 'playing' || !seat) break;
    const command = await bot.decide(monsterTrainer.view(game, seat), random);
    const decision = recorder.play(seat, command);
    plays.push({ player: recorder.table.seating.indexOf(seat), seat, decision, command });
    tables.push(recorder.table);
  }
  return { tokens, tables, plays, commits: recorder.commits };
}
