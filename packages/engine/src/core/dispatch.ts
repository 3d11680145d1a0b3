// The way of an act through a game's rules: it is checked against what its rule offers, resolved, and followed up.
import { type Choice, choiceFor, type OutOfRange, objection } from './choice.ts';
import type { Act, Applied, SeatId, Shapes, SystemCommand, Told, World } from './ruleset.ts';

/** The refusals that the dispatcher gives by itself. */
export type DispatchRefusal = OutOfRange | { code: 'gameOver' | 'notPlaying' | 'notNow' };

/** What the dispatcher needs of one command's rule. */
export interface Resolver<State, Move, Command, Refusal> {
  /** Asked first: why the command comes too late, whatever is on offer now. */
  expired?(state: State, command: Command): Refusal | null;
  /** Asked last: an objection that a choice's ranges cannot express. */
  veto?(state: State, command: Command, seat: SeatId): Refusal | null;
  /** Reached only by a command that is on offer, open and in range. */
  resolve(move: Move, seat: SeatId, command: Command): void;
}

interface MoveInProgress<G extends Shapes> {
  events: Told<G['event']>[];
  finish(): G['state'];
}

export interface Dispatch<G extends Shapes, Move extends MoveInProgress<G>> {
  rules: {
    [Type in G['command']['type']]: Resolver<G['state'], Move, Extract<G['command'], { type: Type }>, G['refusal']>;
  };
  isOver(state: G['state']): boolean;
  isPlaying(state: G['state'], seat: SeatId): boolean;
  offered(state: G['state'], seat: SeatId, type: G['command']['type']): Choice<G['command'], G['refusal']>[];
  /** Why a command that is not on offer is refused, if there is a better reason than `notNow`. */
  whyNotOffered?(state: G['state'], seat: SeatId): G['refusal'] | null;
  /** `actor` is left out for an order or a system command. */
  begin(state: G['state'], world: World, actor?: SeatId): Move;
  applyOrder(move: Move, order: G['order']): G['refusal'] | null;
  applySystem(move: Move, command: SystemCommand): G['refusal'] | null;
  /** Plays out whatever follows an act by itself. */
  advance(move: Move): void;
}

/** A game's `Ruleset.apply`. */
export function dispatcher<G extends Shapes, Move extends MoveInProgress<G>>(game: Dispatch<G, Move>) {
  type Refusal = G['refusal'] | DispatchRefusal;
  type Taken = Choice<G['command'], G['refusal']>;
  type AnyRule = Resolver<G['state'], Move, G['command'], G['refusal']>;
  const rules = new Map(Object.entries(game.rules) as [string, AnyRule][]);

  /** Returns the choice that was taken, or else why none was. */
  function applyCommand(state: G['state'], move: Move, seat: SeatId, command: G['command']): Refusal | Taken {
    if (!game.isPlaying(state, seat)) return { code: 'notPlaying' };
    const rule = rules.get(command.type);
    if (!rule) return { code: 'notNow' };
    const expired = rule.expired?.(state, command);
    if (expired) return expired;
    const choice = choiceFor(game.offered(state, seat, command.type), command);
    if (!choice) return game.whyNotOffered?.(state, seat) ?? { code: 'notNow' };
    const refusal = objection(choice, command) ?? rule.veto?.(state, command, seat) ?? null;
    if (refusal) return refusal;
    rule.resolve(move, seat, command);
    return choice;
  }

  function applyAct(state: G['state'], move: Move, act: Act<G>): Refusal | Taken | null {
    switch (act.by) {
      case 'seat':
        return applyCommand(state, move, act.seat, act.command);
      case 'referee':
        return game.applyOrder(move, act.command);
      case 'system':
        return game.applySystem(move, act.command);
    }
  }

  return (state: G['state'], act: Act<G>, world: World): Applied<G> | { ok: false; refusal: DispatchRefusal } => {
    if (game.isOver(state)) return { ok: false, refusal: { code: 'gameOver' } };
    const move = game.begin(state, world, act.by === 'seat' ? act.seat : undefined);
    const outcome = applyAct(state, move, act);
    if (outcome && 'code' in outcome) return { ok: false, refusal: outcome };
    game.advance(move);
    const applied = { ok: true, state: move.finish(), events: move.events } as const;
    return outcome?.free ? { ...applied, free: true } : applied;
  };
}
