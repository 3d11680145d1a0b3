// Where everyone finished: in one IPRIC, and in the campaign.
import type { SeatId } from '../../core/ruleset.ts';
import type { Bracket, Entrant } from '../campaign.ts';
import type { Profile, PublicView } from '../view-types.ts';

export interface Placing {
  entrant: Entrant;
  /** Those who went out in one round share a place: 1, 2, 3, 3, 5, 5, 5, 5. */
  place: number;
  /** Null for the Champion. `left` is how many entrants that round began with. */
  lost: { to: Entrant; left: number } | null;
}

/** Best first. Whoever is still in the draw has no placing yet. */
export function placingsIn({ entrants, rounds }: Bracket): Placing[] {
  return rounds.toReversed().flatMap(({ matches }) =>
    matches.flatMap(({ home, away, winner }): Placing[] => {
      if (winner === null) return [];
      const [to, entrant] = [entrants[winner], entrants[winner === home ? away : home]];
      if (!to || !entrant) return [];
      const loser = { entrant, place: matches.length + 1, lost: { to, left: 2 * matches.length } };
      return matches.length === 1 ? [{ entrant: to, place: 1, lost: null }, loser] : [loser];
    }),
  );
}

export interface Finisher {
  profile: Profile;
  /** In the campaign. Trainers whom nothing tells apart share one. */
  place: number;
  /** The years in which they were Champion. */
  crowns: number[];
  /** In the latest IPRIC. */
  placing: Placing | null;
}

/** Champions first, the latest leading; then by placing in the latest IPRIC; and only then by Rank. */
export function finishersOf({
  trainers,
  champions,
  bracket,
}: Pick<PublicView, 'trainers' | 'champions' | 'bracket'>): Finisher[] {
  const placings = bracket ? placingsIn(bracket) : [];
  const rows = Object.values(trainers).map((profile) => {
    // A seat's new character has not won what the lost one did.
    const isTheirs = ({ seat, name }: { seat: SeatId | null; name: string }) =>
      seat === profile.seat && name === profile.name;
    const crowns = champions.filter(isTheirs).map(({ year }) => year);
    const placing = placings.find(({ entrant }) => isTheirs(entrant)) ?? null;
    // If the host ends the campaign in the middle of an IPRIC, those still in it stand above those who are out.
    const place = placing?.place ?? (bracket?.entrants.some(isTheirs) ? 1 : Number.MAX_SAFE_INTEGER);
    return { profile, crowns, placing, merits: [crowns.at(-1) ?? 0, -place, profile.rank] };
  });
  const compare = (one: { merits: number[] }, other: { merits: number[] }) =>
    one.merits.map((merit, at) => (other.merits[at] ?? 0) - merit).find((gap) => gap !== 0) ?? 0;
  rows.sort(compare);
  return rows.map(({ merits, ...row }) => ({
    ...row,
    place: rows.findIndex((other) => compare(other, { merits }) === 0) + 1,
  }));
}

/** How many entrants a round began with. Rounds count from 1. */
export const fieldIn = ({ entrants }: Bracket, round: number): number => entrants.length / 2 ** (round - 1);
