// Recorded games, through the engine alone or through boardgame.io's reducer. Each has a process to itself, because
// the reducer freezes what the engine makes, and code that has met frozen objects stays slower.
import { isDeepStrictEqual } from 'node:util';
import { type Game, monsterTrainer } from '@monster-trainer/engine/trainer';
import { answer } from '../../../child.ts';
import { peerGame, playAction, requirePeer } from '../../../peer/game.ts';
import { applied, dealt, type Recorded, SEATING } from '../recorded.ts';

const peer: typeof import('boardgame.io/internal') = requirePeer('boardgame.io/internal');

/** Each sets a game up, which is not timed, and returns the way to play it through. */
const SIDES = {
  ours(recorded: Recorded): () => Game {
    const { game, dice } = dealt(recorded);
    return () => recorded.plays.reduce((now, { seat, command }) => applied(now, seat, command, dice), game);
  },
  boardgameio(recorded: Recorded): () => Game {
    const { game, dice } = dealt(recorded);
    const counting = { roll: dice.roll };
    const rules = peerGame(monsterTrainer, false, () => counting);
    const setupData = { game, seating: SEATING, epoch: { secret: '', salts: [] }, counters: {}, whispers: [] };
    const first = peer.InitializeGame({ game: rules, numPlayers: SEATING.length, setupData });
    const reducer = peer.CreateGameReducer({ game: rules });
    const actions = recorded.plays.map(({ seat, command }) => playAction(SEATING.indexOf(seat), command));
    return () => actions.reduce((state, action) => reducer(state, action), first).G.game;
  },
};

export interface Task {
  side: keyof typeof SIDES;
  games: Recorded[];
  /** The least CPU time that a round takes. */
  seconds: number;
  /** That of the first round, in which V8 is still compiling. */
  warmUpSeconds: number;
}

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

function round({ side, games, seconds }: Task): { rate: number } {
  let [commands, spent] = [0, 0];
  while (spent < seconds) {
    const ready = games.map(SIDES[side]);
    const began = cpuSeconds();
    const ends = ready.map((play) => play());
    spent += cpuSeconds() - began;
    for (const [at, { plays, end }] of games.entries()) {
      if (!isDeepStrictEqual(ends[at], end)) throw new Error(`Game ${at} came to another end`);
      commands += plays.length;
    }
  }
  return { rate: commands / spent };
}

let task: Task;

await answer(
  (given: Task) => {
    task = given;
    return round({ ...task, seconds: task.warmUpSeconds });
  },
  () => round(task),
);
