// The same games through the engine alone and through boardgame.io's reducer, with no server round either.
import { isDeepStrictEqual } from 'node:util';
import { normalBot } from '@monster-trainer/bots';
import { committedDice, type Dice, type SeatId, seededDice, seededRandom } from '@monster-trainer/engine/core';
import { type Command, type Game, monsterTrainer, PRESETS } from '@monster-trainer/engine/trainer';
import { answer } from '../child.ts';
import { peerGame, playAction, requirePeer } from '../peer-game.ts';

const peer: typeof import('boardgame.io/internal') = requirePeer('boardgame.io/internal');

const SEATING = ['s1', 's2', 's3', 's4'];
const ROUNDS = 5;

const DICE = {
  seeded: seededDice,
  committed: (seed: number): Dice => committedDice({ secret: `${seed}`, salts: [] }),
};

export type Rates = Record<keyof typeof DICE, { ours: number; boardgameio: number }>;

interface Recorded {
  /** Deals the game afresh, with its dice at their beginning. */
  deal(): { game: Game; dice: Dice };
  plays: { seat: SeatId; command: Command }[];
  end: Game;
}

function applied(game: Game, seat: SeatId, command: Command, dice: Dice): Game {
  const result = monsterTrainer.apply(game, { by: 'seat', seat, command }, { dice, now: 0 });
  if (!result.ok) throw new Error(`${command.type} was refused: ${result.refusal.code}`);
  return result.state;
}

async function record(seed: number, diceOf: (seed: number) => Dice, most: number): Promise<Recorded> {
  const deal = () => {
    const dice = diceOf(seed);
    return { game: monsterTrainer.setup(PRESETS.classic, SEATING, { dice, now: 0 }).state, dice };
  };
  const random = seededRandom(seed);
  const plays: Recorded['plays'] = [];
  let { game, dice } = deal();
  for (
    let [seat] = monsterTrainer.waitingOn(game);
    seat && plays.length < most;
    [seat] = monsterTrainer.waitingOn(game)
  ) {
    const command = await normalBot.decide(monsterTrainer.view(game, seat), random);
    plays.push({ seat, command });
    game = applied(game, seat, command, dice);
  }
  return { deal, plays, end: game };
}

/** Sets a game up, which is not timed, and returns the way to play it through. */
type Player = (recorded: Recorded) => () => Game;

const byEngine: Player = ({ deal, plays }) => {
  const { game, dice } = deal();
  return () => plays.reduce((now, { seat, command }) => applied(now, seat, command, dice), game);
};

const byReducer: Player = ({ deal, plays }) => {
  const { game, dice } = deal();
  const rules = peerGame(false, () => ({ roll: dice.roll }));
  const setupData = { game, seating: SEATING, epoch: { secret: '', salts: [] }, counters: {} };
  const first = peer.InitializeGame({ game: rules, numPlayers: SEATING.length, setupData });
  const reducer = peer.CreateGameReducer({ game: rules });
  const actions = plays.map(({ seat, command }) => playAction(SEATING.indexOf(seat), command));
  return () => actions.reduce((state, action) => reducer(state, action), first).G.game;
};

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** Commands for each CPU-second, over at least `seconds` of them. */
function rateOf(player: Player, games: Recorded[], seconds: number): number {
  let [commands, spent] = [0, 0];
  while (spent < seconds) {
    const ready = games.map(player);
    const began = cpuSeconds();
    const ends = ready.map((play) => play());
    spent += cpuSeconds() - began;
    for (const [at, { plays, end }] of games.entries()) {
      if (!isDeepStrictEqual(ends[at], end)) throw new Error(`Game ${at} came to another end`);
      commands += plays.length;
    }
  }
  return commands / spent;
}

await answer(async (sizes: { games: number; most: number; seconds: number }) => {
  const rates: Partial<Rates> = {};
  for (const [name, diceOf] of Object.entries(DICE)) {
    const games = await Promise.all(Array.from({ length: sizes.games }, (_, at) => record(at + 1, diceOf, sizes.most)));
    const rounds = Array.from({ length: ROUNDS }, () => ({
      ours: rateOf(byEngine, games, sizes.seconds / ROUNDS),
      boardgameio: rateOf(byReducer, games, sizes.seconds / ROUNDS),
    }));
    // The best round of each, since the first ones pay for compiling.
    const best = (side: 'ours' | 'boardgameio') => Math.max(...rounds.map((round) => round[side]));
    rates[name as keyof Rates] = { ours: best('ours'), boardgameio: best('boardgameio') };
  }
  return rates;
});
