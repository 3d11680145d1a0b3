// The contract between a game's rules and everything else. Tables, rooms, replays and the simulator know only this.
import type { Choice } from './choice.ts';
import type { Dice } from './dice.ts';
import type { UndoRules } from './undo.ts';

export type SeatId = string;

/** The viewer who sees hidden things and hears every event, in a game that has a referee. It is never a seat. */
export const REFEREE = 'referee';

/** Who runs the table: the host's seat, if they have one, and whether anybody is referee. */
export interface Officials {
  host: SeatId | null;
  referee: boolean;
}

/** The types that one game fills in. All of them are plain JSON. */
export interface Shapes {
  options: object;
  state: object;
  /** What everyone, spectators included, may see. */
  open: object;
  /** What one seat alone may see. */
  secret: unknown;
  command: { type: string };
  /** A command from the host, or from the referee if `refereeOrders` lists it. */
  order: { type: string };
  event: { type: string };
  refusal: { code: string };
}

export type SystemCommand =
  | { type: 'lateJoin'; seat: SeatId }
  | { type: 'resign'; seat: SeatId }
  | { type: 'deadline' }
  /** Sent only to a game with `refereeOrders`: after setup, and whenever they change. */
  | { type: 'officials'; officials: Officials };

export type Act<G extends Shapes> =
  | { by: 'seat'; seat: SeatId; command: G['command'] }
  | { by: 'referee'; command: G['order'] }
  | { by: 'system'; command: SystemCommand };

/** All that the rules may know of the outside world. `now` is in milliseconds. */
export interface World {
  dice: Dice;
  now: number;
}

export type Audience = 'all' | SeatId[];

/** An event, with the rolls inside it, and who may hear of it. */
export interface Told<Event> {
  to: Audience;
  event: Event;
  /** The chapter of the journal in which it is kept, if it is. A later event never has an earlier chapter. */
  chapter?: number;
}

export interface Transition<G extends Shapes> {
  state: G['state'];
  events: Told<G['event']>[];
}

/** `free` says that the command was a free choice, which settles no decision. */
export type Applied<G extends Shapes> =
  ({ ok: true; free?: true } & Transition<G>) | { ok: false; refusal: G['refusal'] };

export interface View<G extends Shapes> {
  open: G['open'];
  /** Null for a spectator. */
  seat: SeatId | null;
  secret: G['secret'] | null;
}

/** Dice that an event shows, and the seat they were rolled for (null for the opposition). */
export interface ShownRoll {
  seat: SeatId | null;
  /** 6, if left out. */
  sides?: number;
  faces: number[];
}

export interface Outcome {
  winners: SeatId[];
}

export interface Ruleset<G extends Shapes> {
  id: string;
  maxSeats: number;
  /** The orders that are the referee's alone. A game without them has no referee. */
  refereeOrders?: readonly string[];
  /** It runs by the calendar, so its bots play on while nobody is at the table. */
  unattended?: true;
  /** Whether its players come when they can, so that nobody may be hurried. `state` is null in the lobby. */
  byPost?(options: G['options'], state: G['state'] | null): boolean;
  /** Copies the rulings, content and any content pack into the state, so that later tuning leaves games in play alone. */
  setup(options: G['options'], seats: SeatId[], world: World, pack?: object): Transition<G>;
  /** Never changes `state`, and shares whatever it leaves alone with the state it returns. */
  apply(state: G['state'], act: Act<G>, world: World): Applied<G>;
  /** By seat, the names that characters go by instead of their player's. No two people may share a name of either kind. */
  aliases?(state: G['state']): Record<SeatId, string>;
  /** The seats that must decide. Others may still have free choices. */
  waitingOn(state: G['state']): SeatId[];
  /** The seats whose lists of games say that this one awaits them, if those are not just `waitingOn`. */
  asked?(state: G['state']): SeatId[];
  /** Whether something lies on the referee's desk. */
  awaitsReferee?(state: G['state']): boolean;
  /** How far the game has come, in its own rounds or months from 1, for lists of games. */
  period?(state: G['state']): number;
  /** Those of `waitingOn` who have handed the decision to a bot. */
  delegated(state: G['state']): SeatId[];
  /** Those of `waitingOn` for whom another seat must wait to go on. If they are away, a bot decides at once. */
  blocking?(state: G['state']): SeatId[];
  /** Without it, every choice is final. */
  undo?: UndoRules<G>;
  /** The seats whose bots should not play just yet, since one of `people` may still want their company. */
  lingering?(state: G['state'], people: SeatId[]): SeatId[];
  /** When the system should send `deadline`. It is a calendar time, which only `postpone` delays. */
  deadline(state: G['state']): number | null;
  /** Moves every deadline by the length of a pause or an outage, or back with a clock that was set back. */
  postpone?(state: G['state'], ms: number, endedAt: number): G['state'];
  /** Whether the next deadline is at a set hour, which a short delay leaves where it is. */
  keepsHour?(state: G['state']): boolean;
  /** Built from an allowlist, never by deleting secrets. */
  view(state: G['state'], viewer: SeatId | null): View<G>;
  choices(view: View<G>): Choice<G['command'], G['refusal']>[];
  rollsIn(event: G['event']): ShownRoll[];
  outcome(state: G['state']): Outcome | null;
  /** The epoch of the dice, from 1. When it rises, the last one's secret is revealed. Without this, a game is one epoch. */
  epoch?(state: G['state']): number;
}

export const hears = (to: Audience, viewer: SeatId | null): boolean =>
  to === 'all' || viewer === REFEREE || (viewer !== null && to.includes(viewer));
