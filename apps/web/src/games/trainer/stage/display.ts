// What is on stage at this moment. The playback writes it; the picture, the captions and the sound all read it.
import type { SeatId } from '@monster-trainer/engine/core';
import type { Battle, BattleResult, Contest, Event, Roll } from '@monster-trainer/engine/trainer';
import type { TimeSpan } from '../../../stage/animation.ts';
import { type DealAnimation, skippedDeal } from '../../../stage/deal.ts';
import type { Beat } from '../../../stage/playback.ts';

export type RolledEvent = Extract<Event, { roll: Roll } | { contest: Contest }>;

export const isRolled = (event: Event): event is RolledEvent => 'roll' in event || 'contest' in event;

export type TrainerBeat = Beat<Event>;

/** Dice on the table. They stay there after their beat, to be read. */
export interface DiceOnTable extends TimeSpan {
  event: RolledEvent;
  revealed: boolean;
}

export interface PathHop extends TimeSpan {
  path: number[];
}

export interface TrainerDisplay {
  /** The battle on stage, which outlasts the game's own by its closing beats. Null shows the map. */
  battle: Battle | null;
  ending: BattleResult | null;
  beat: TrainerBeat | null;
  dice: DiceOnTable | null;
  /** An obedience roll, shown small beside the roll that it allows. */
  aside: DiceOnTable | null;
  hops: Record<SeatId, PathHop>;
  deal: DealAnimation;
}

export const EMPTY_DISPLAY: TrainerDisplay = {
  battle: null,
  ending: null,
  beat: null,
  dice: null,
  aside: null,
  hops: {},
  deal: null,
};

/** Puts a battle, or the map, on stage. Dice belong to the view they were thrown in. */
export const withView = (display: TrainerDisplay, battle: Battle | null): TrainerDisplay =>
  battle?.seat === display.battle?.seat && !display.ending
    ? { ...display, battle }
    : { ...display, battle, ending: null, dice: null, aside: null };

function diceFor(
  { dice, aside }: TrainerDisplay,
  { event, phase, start, ms }: TrainerBeat,
): Pick<TrainerDisplay, 'dice' | 'aside'> {
  if (!isRolled(event)) return { dice: event.type === 'battleEnded' ? dice : null, aside: null };
  const thrown: DiceOnTable =
    phase === 'roll' ? { event, start, ms, revealed: false } : { event, start, ms: 0, revealed: true };
  if (event.type !== 'obedience') {
    const allowed =
      phase === 'roll' && 'side' in event && aside?.event.type === 'obedience' && aside.event.side === event.side;
    return { dice: thrown, aside: allowed ? aside : null };
  }
  // Every obedience roll starts small, or its size would give the result away.
  return phase === 'roll' || event.obeyed ? { dice, aside: thrown } : { dice: thrown, aside: null };
}

export const withBeat = (display: TrainerDisplay, beat: TrainerBeat): TrainerDisplay => ({
  ...display,
  ...diceFor(display, beat),
  beat,
  ending: beat.event.type === 'battleEnded' ? beat.event.result : display.ending,
});

/** Ends every animation. In a battle, dice that have landed stay to be read. */
export const withoutMotion = (display: TrainerDisplay): TrainerDisplay => ({
  ...display,
  beat: null,
  dice: display.battle && display.dice?.revealed ? display.dice : null,
  aside: null,
  hops: {},
  deal: skippedDeal(display.deal),
});
