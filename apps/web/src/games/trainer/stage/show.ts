// What is on stage at this moment. The playback writes it; the picture, the captions and the sound all read it.
import type { SeatId } from '@monster-trainer/engine/core';
import type { Battle, BattleResult, Contest, Event, Roll } from '@monster-trainer/engine/trainer';
import type { Span } from './timing.ts';

export type RolledEvent = Extract<Event, { roll: Roll } | { contest: Contest }>;

export const isRolled = (event: Event): event is RolledEvent => 'roll' in event || 'contest' in event;

/** One half of an event: its dice in the air, or what came of them. */
export interface Beat extends Span {
  event: Event;
  phase: 'roll' | 'result';
}

/** Dice on the table. They stay there after their beat, to be read. */
export interface Throw extends Span {
  event: RolledEvent;
  revealed: boolean;
}

export interface Hop extends Span {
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
  /** The deal is 'due' until there is a Board to show it on. It holds nothing up. */
  deal: Span | 'due' | null;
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
  deal: show.deal === 'due' ? 'due' : null,
});
