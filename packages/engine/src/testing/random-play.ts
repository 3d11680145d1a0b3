// Whole games of random play, for the properties that every ruleset must have.
import { sample } from '../core/choice.ts';
import { pick, type Random, seededDice, seededRandom } from '../core/random.ts';
import type { Act, Ruleset, SeatId, Shapes, Transition } from '../core/ruleset.ts';

export interface RandomGame<G extends Shapes> {
  ruleset: Ruleset<G>;
  options(random: Random): G['options'];
  /** Ends a game that has gone on for `moves`. */
  order: G['order'];
  moves: number;
  /** The chance, each move, of a late join, and again of a resignation. */
  upset: number;
  /** Something other than a seat's move, now and then. */
  meddle?(state: G['state'], random: Random): Act<G> | null;
}

export function frozen<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  for (const part of Object.values(value)) frozen(part);
  return Object.freeze(value);
}

/** Mostly an owed one, and each type as often as another, so that a long shelf of free choices stalls nothing. */
function anyCommand<G extends Shapes>(ruleset: Ruleset<G>, state: G['state'], seat: SeatId, random: Random) {
  const open = ruleset.choices(ruleset.view(state, seat)).filter(({ shut }) => !shut);
  const owed = open.filter(({ free }) => !free);
  const among = owed.length > 0 && random() < 0.7 ? owed : open;
  if (among.length === 0) return null;
  const type = pick(random, [...new Set(among.map(({ command }) => command.type))]);
  const ofType = among.filter(({ command }) => command.type === type);
  return sample(pick(random, ofType), random);
}

/** With late joins and resignations, and deadlines, for which the clock jumps ahead. */
export function* playOut<G extends Shapes>(game: RandomGame<G>, seed: number, keep = frozen<G['state']>) {
  const { ruleset } = game;
  const random = seededRandom(seed);
  const world = { dice: seededDice(seed), now: 0 };
  const seats = ['a', 'b', 'c'];
  let step: Transition<G> = ruleset.setup(game.options(random), [...seats], world);

  function nextAct(state: G['state'], moves: number): Act<G> | null {
    if (moves === game.moves) return { by: 'referee', command: game.order };
    const waiting = ruleset.waitingOn(state);
    const seat = pick(random, random() < 0.2 || waiting.length === 0 ? seats : waiting);
    const luck = random() / game.upset;
    if (luck < 1) {
      seats.push(`late${moves}`);
      return { by: 'system', command: { type: 'lateJoin', seat: `late${moves}` } };
    }
    if (luck < 2) return { by: 'system', command: { type: 'resign', seat } };
    const meddling = game.meddle?.(state, random);
    if (meddling?.by === 'system' && meddling.command.type === 'deadline') {
      world.now = Math.max(world.now, ruleset.deadline(state) ?? 0);
    }
    if (meddling) return meddling;
    const command = anyCommand(ruleset, state, seat, random);
    return command && { by: 'seat', seat, command };
  }

  for (let moves = 0; ; moves++) {
    const state = keep(step.state);
    yield { state, events: step.events, seats, random, now: world.now };
    if (ruleset.outcome(state)) return;
    if (moves > game.moves + 2000) throw new Error('The game never ends');
    const act = nextAct(state, moves);
    const applied = act && ruleset.apply(state, act, world);
    step = applied?.ok ? applied : { state, events: [] };
  }
}
