// What is on stage at this moment. The playback writes it; the picture, the captions and the sound all read it.

import type { SeatId } from '@monster-trainer/engine/core';
import type { Battle, BattleResult, Contest, Event, Roll } from '@monster-trainer/engine/trainer';
import type { TimeSpan } from '../../../stage/animation.ts';
import { type DealAnimation, skippedDeal } from '../../../stage/deal.ts';
import type { Beat as SharedBeat } from '../../../stage/playback.ts';

export type RolledEvent = Extract<Event, { roll: Roll } | { contest: Contest }>;

export const isRolled = (event: Event): event is RolledEvent => 'roll' in event || 'contest' in event;

export type Beat = SharedBeat<Event>;

/** Dice on the table. They stay there after their beat, to be read. */
export interface Throw extends TimeSpan {
  event: RolledEvent;
  revealed: boolean;
}

export interface Hop extends TimeSpan {
  path: number[];
}

export interface Show {
  /** The battle on stage, which outlasts the game's own by its closing beats. Null shows the map. */
  battle: Battle | null;
  ending: BattleResult | null;
  beat: Beat | null;
  dice: Throw | null;
  /** An obedience roll, shown small beside the roll that it allows. */
  aside: Throw | null;
  hops: Record<SeatId, Hop>;
  deal: DealAnimation;
}

export const EMPTY_SHOW: Show = {
  battle: null,
  ending: null,
  beat: null,
  dice: null,
  aside: null,
  hops: {},
  deal: null,
};

/** Puts a battle, or the map, on stage. Dice belong to the view they were thrown in. */
export const withView = (show: Show, battle: Battle | null): Show =>
  battle?.seat === show.battle?.seat && !show.ending
    ? { ...show, battle }
    : { ...show, battle, ending: null, dice: null, aside: null };

function diceFor({ dice, aside }: Show, { event, phase, start, ms }: Beat): Pick<Show, 'dice' | 'aside'> {
  if (!isRolled(event)) return { dice: event.type === 'battleEnded' ? dice : null, aside: null };
  const thrown: Throw =
    phase === 'roll' ? { event, start, ms, revealed: false } : { event, start, ms: 0, revealed: true };
  if (event.type !== 'obedience') {
    const allowed =
      phase === 'roll' && 'side' in event && aside?.event.type === 'obedience' && aside.event.side === event.side;
    return { dice: thrown, aside: allowed ? aside : null };
  }
  // Every obedience roll starts small, or its size would give the result away.
  return phase === 'roll' || event.obeyed ? { dice, aside: thrown } : { dice: thrown, aside: null };
}

export const withBeat = (show: Show, beat: Beat): Show => ({
  ...show,
  ...diceFor(show, beat),
  beat,
  ending: beat.event.type === 'battleEnded' ? beat.event.result : show.ending,
});

/** Everything that was moving is put away. */
export const stilled = (show: Show): Show => ({
  ...show,
  beat: null,
  dice: show.battle && show.dice?.revealed ? show.dice : null,
  aside: null,
  hops: {},
  deal: skippedDeal(show.deal),
});
