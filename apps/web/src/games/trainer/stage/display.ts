// What is on stage at this moment. The playback writes it; the picture, the captions and the sound all read it.
import type { SeatId } from '@monster-trainer/engine/core';
import { type Battle, type BattleResult, type Event, otherSide, type Side } from '@monster-trainer/engine/trainer';
import type { TimeSpan } from '../../../stage/animation.ts';
import { type DealAnimation, skippedDeal } from '../../../stage/deal.ts';
import type { Beat } from '../../../stage/playback.ts';
import type { Arrival, Flight, News } from './news.ts';
import { isRolled, type Reveal, type Thrown, thrownOf, thrownWith } from './rolls.ts';

export type TrainerBeat = Beat<Event>;

/** One event's dice on the table. They stay there after their beat, to be read. */
export interface DiceOnTable extends Thrown, TimeSpan {
  revealed: boolean;
}

/** Damage that floats over a Monster. A blow's beat is too short to read it in, so it lasts out the round. */
export interface Wound {
  side: Side;
  damage: number;
  start: number;
}

export interface PathHop extends TimeSpan {
  path: number[];
}

export interface TrainerDisplay {
  /** The battle on stage, which outlasts the game's own by its closing beats. Null shows the map. */
  battle: Battle | null;
  ending: BattleResult | null;
  beat: TrainerBeat | null;
  /** The two moves of the round whose dice are on the table. */
  reveal: Reveal | null;
  /** A row for each side's move, or one for any other roll. */
  dice: DiceOnTable[];
  wounds: Wound[];
  /** These run beside the queue, and hold nothing up. */
  hops: Record<SeatId, PathHop>;
  flights: Flight[];
  arrivals: Record<string, Arrival>;
  news: News[];
  deal: DealAnimation;
}

export const EMPTY_DISPLAY: TrainerDisplay = {
  battle: null,
  ending: null,
  beat: null,
  reveal: null,
  dice: [],
  wounds: [],
  hops: {},
  flights: [],
  arrivals: {},
  news: [],
  deal: null,
};

/** Puts a battle, or the map, on stage. Dice belong to the view they were thrown in. */
export const withView = (display: TrainerDisplay, battle: Battle | null): TrainerDisplay =>
  battle?.seat === display.battle?.seat && !display.ending
    ? { ...display, battle }
    : { ...display, battle, ending: null, reveal: null, dice: [], wounds: [] };

export const isRefusal = ({ event }: DiceOnTable): boolean => event.type === 'obedience' && !event.obeyed;

function diceFor({ dice, reveal, battle }: TrainerDisplay, beat: TrainerBeat, move: readonly Event[]): DiceOnTable[] {
  const { event, phase, start, ms } = beat;
  if (event.type === 'revealed' || event.type === 'battleBegan') return isRolled(event) ? thrown([event]) : [];
  if (!isRolled(event)) return battle ? dice : [];
  if (dice.some((row) => row.event === event))
    return phase === 'roll' ? dice : dice.map((row) => ({ ...row, start, revealed: true }));
  // A lost obedience roll stays, in place of the move that it cost.
  return [...(reveal && 'side' in event ? dice.filter(isRefusal) : []), ...thrown(thrownWith(event, move))];

  function thrown(events: Event[]): DiceOnTable[] {
    return events.map((each) => ({ ...thrownOf(each, move), start, ms, revealed: phase === 'result' }));
  }
}

function revealFor({ reveal }: TrainerDisplay, { event }: TrainerBeat, move: readonly Event[]): Reveal | null {
  if (event.type === 'revealed') return event;
  const isOtherRoll = isRolled(event) && !('side' in event);
  return reveal && move.includes(reveal) && !isOtherRoll ? reveal : null;
}

function woundsFor({ wounds, reveal }: TrainerDisplay, { event, phase, start, ms }: TrainerBeat): Wound[] {
  const kept = reveal && event !== reveal ? wounds : [];
  if (phase === 'roll' || ms === 0 || !('damage' in event) || event.damage === 0) return kept;
  return [
    ...kept,
    { side: event.type === 'thrashed' ? event.side : otherSide(event.side), damage: event.damage, start },
  ];
}

/** `move` is all the events of the beat's move. */
export function withBeat(display: TrainerDisplay, beat: TrainerBeat, move: readonly Event[]): TrainerDisplay {
  const reveal = revealFor(display, beat, move);
  return {
    ...display,
    reveal,
    dice: diceFor({ ...display, reveal }, beat, move),
    wounds: woundsFor({ ...display, reveal }, beat),
    beat,
    ending: beat.event.type === 'battleEnded' ? beat.event.result : display.ending,
  };
}

/** Ends the queue's animations. In a battle, the dice stay to be read. */
export const withoutMotion = (display: TrainerDisplay): TrainerDisplay => ({
  ...display,
  beat: null,
  dice: display.battle ? display.dice : [],
  wounds: [],
  hops: {},
  deal: skippedDeal(display.deal),
});

/** The moves that are being played out just now. Between rounds there are none, and the next tell shows instead. */
export const movesInPlay = ({ reveal, beat, ending }: TrainerDisplay): Reveal | null =>
  beat && !ending ? reveal : null;

/** The share of a catch's closing beat at which the net comes off. */
export const WELCOME = 0.4;
