// What a finished game's events say about it: how Ranks rose, and who was lucky.
import { chanceOfAtLeast, type SeatId, successes } from '@monster-trainer/engine/core';
import { type Event, PRINTED, type Roll, rollsIn } from '@monster-trainer/engine/trainer';

/** A seat's Rank at the end of each round, from round 0. */
export function ranksByRound(events: Event[], seat: SeatId, rounds: number): number[] {
  const rises = events.flatMap((event) => (event.type === 'rankRose' && event.seat === seat ? [event] : []));
  return Array.from(
    { length: rounds + 1 },
    (_, round) => rises.findLast((rise) => rise.round <= round)?.rank ?? PRINTED.startingRank,
  );
}

/** A player wants every roll of theirs to succeed, except the Wildness that is rolled to disobey. */
const wanted = (events: Event[]): Roll[] =>
  events
    .flatMap((event) => (event.type === 'obedience' ? [event.contest.against] : rollsIn(event)))
    .filter(({ seat }) => seat !== null);

export interface Luck {
  dice: number;
  successes: number;
  /** Standard deviations above what fair dice give. */
  sigmas: number;
}

export function luckOf(events: Event[], seat: SeatId): Luck {
  const faces = wanted(events).flatMap((roll) => (roll.seat === seat ? roll.faces : []));
  const hits = successes(faces);
  return {
    dice: faces.length,
    successes: hits,
    sigmas: faces.length === 0 ? 0 : (2 * hits - faces.length) / Math.sqrt(faces.length),
  };
}

/** The players' roll that was least likely to go as well as it did. */
export function luckiestRoll(moves: { events: Event[] }[]): { roll: Roll; move: number; chance: number } | undefined {
  const rolls = moves.flatMap(({ events }, move) =>
    wanted(events).map((roll) => ({ roll, move, chance: chanceOfAtLeast(roll.faces.length, successes(roll.faces)) })),
  );
  return rolls.sort((a, b) => a.chance - b.chance)[0];
}
