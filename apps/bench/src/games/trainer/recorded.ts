// Games with no table round them: a seed, the commands that bots gave, and where those led.
import { normalBot } from '@monster-trainer/bots';
import { committedDice, type Dice, type SeatId, seededDice, seededRandom } from '@monster-trainer/engine/core';
import { type Command, type Game, monsterTrainer, type Options, PRESETS } from '@monster-trainer/engine/trainer';

export const SEATING = ['s1', 's2', 's3', 's4'];

/** In turn, so that a table's moves have one order, in which any host can be sent them. */
export const STANDARD_GAME: Options = { ...PRESETS.classic, pace: 'inTurn' };

const DICE = {
  seeded: seededDice,
  committed: (seed: number): Dice => committedDice({ secret: `${seed}`, salts: [] }),
};

export interface Deal {
  seed: number;
  dice: keyof typeof DICE;
}

export interface Recorded extends Deal {
  plays: { seat: SeatId; command: Command }[];
  end: Game;
}

/** The game at its beginning, and its dice as they then stand. */
export function dealt(deal: Deal): { game: Game; dice: Dice } {
  const dice = DICE[deal.dice](deal.seed);
  return { game: monsterTrainer.setup(STANDARD_GAME, SEATING, { dice, now: 0 }).state, dice };
}

export function applied(game: Game, seat: SeatId, command: Command, dice: Dice): Game {
  const result = monsterTrainer.apply(game, { by: 'seat', seat, command }, { dice, now: 0 });
  if (!result.ok) throw new Error(`${command.type} was refused: ${result.refusal.code}`);
  return result.state;
}

export async function record(deal: Deal, most: number): Promise<Recorded> {
  const random = seededRandom(deal.seed);
  const plays: Recorded['plays'] = [];
  let { game, dice } = dealt(deal);
  while (!monsterTrainer.outcome(game) && plays.length < most) {
    const [seat] = monsterTrainer.waitingOn(game);
    if (!seat) throw new Error('The game is waiting for nobody');
    const command = await normalBot.decide(monsterTrainer.view(game, seat), random);
    plays.push({ seat, command });
    game = applied(game, seat, command, dice);
  }
  return { ...deal, plays, end: game };
}
