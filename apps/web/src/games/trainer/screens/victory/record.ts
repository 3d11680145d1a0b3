// What a finished game's events say about it: how Ranks rose, and who was lucky.
import { chanceOfAtLeast, type SeatId, successes } from '@monster-trainer/engine/core';
import {
  type Event,
  type Game,
  type Monster,
  PRINTED,
  type Roll,
  rollsIn,
  type Trainer,
} from '@monster-trainer/engine/trainer';

/** Winners first, then by Rank. Those who resigned come last. Equals share a place. */
export function standings(game: Game): { trainer: Trainer; place: number }[] {
  const score = ({ seat, rank }: Trainer) =>
    (game.winners.includes(seat) ? 200 : game.order.includes(seat) ? 100 : 0) + rank;
  const trainers = Object.values(game.trainers).sort((a, b) => score(b) - score(a));
  return trainers.map((trainer) => ({
    trainer,
    place: 1 + trainers.findIndex((other) => score(other) === score(trainer)),
  }));
}

export interface TeamMember {
  monster: Monster;
  /** The leg of the title match that it won, from 1. */
  leg: number | null;
}

const might = ({ stats }: Monster): number => stats.attacking + stats.defending + stats.health;

/** The winners of the title match's legs come first, the last leg's at their head, and then those with the most wins. */
export function teamByMerit({ team, legs }: Trainer): TeamMember[] {
  return team
    .map((monster) => ({ monster, leg: legs.findIndex((won) => won.monster === monster.id) + 1 || null }))
    .sort(
      (a, b) => (b.leg ?? 0) - (a.leg ?? 0) || b.monster.wins - a.monster.wins || might(b.monster) - might(a.monster),
    );
}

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
