// The scene of a legamon's quality time, and the tricks that it may learn there.
import { rollOn } from '../../core/dice.ts';
import type { SeatId } from '../../core/ruleset.ts';
import { entryOf, type Species } from '../content/almanac.ts';
import type { Pastime } from '../content/folk/types.ts';
import { fillScene } from '../expedition/blanks.ts';
import type { Legamon } from '../legamon.ts';
import type { Move } from '../move.ts';
import type { Rulings } from '../rulings.ts';
import type { Trick } from './folk.ts';
import { openVisit } from './visit.ts';

export function suits({ suits: wanted }: Pastime, { types, body }: Species, bond: number): boolean {
  if ('type' in wanted) return types.includes(wanted.type);
  if ('bodies' in wanted) return wanted.bodies.includes(body);
  return bond >= wanted.bond && bond <= (wanted.upTo ?? bond);
}

/** Any legamon will come to a stage of Bond, so a scene of its own type or body is likelier. */
const OWN_KIND_WEIGHT = 3;

/** One that the trainer has not played, or else the one played longest ago. */
function drawPastime(move: Move, seat: SeatId, { species, bond }: Legamon): string | undefined {
  const { almanac, lore } = move.before;
  const played = move.trainer(seat).folk.pastimes;
  const fitting = Object.entries(lore.folk.pastimes).filter(([, pastime]) =>
    suits(pastime, entryOf(almanac.species, species), bond),
  );
  const lots = fitting
    .filter(([id]) => !played.includes(id))
    .flatMap(([id, pastime]) => Array<string>('bond' in pastime.suits ? 1 : OWN_KIND_WEIGHT).fill(id));
  return lots.length > 0 ? rollOn(move.unseen, lots) : played.find((id) => fitting.some(([each]) => each === id));
}

/** It takes the place of any earlier one that was left unfinished. */
export function beginPastime(move: Move, seat: SeatId, legamon: Legamon): void {
  const id = drawPastime(move, seat, legamon);
  if (id === undefined) return;
  const { folk } = move.trainer(seat);
  folk.pastimes = [...folk.pastimes.filter((other) => other !== id), id];
  const scene = fillScene(entryOf(move.before.lore.folk.pastimes, id), { name: legamon.name });
  openVisit(move, seat, { is: 'legamon', id: legamon.id }, '', scene);
}

/** The trick that a new one would take the place of: one of the same kind, or else the oldest if there is no room. */
export const crowdedOut = ({ mostTricks }: Rulings, known: Trick[], { tag }: Trick): Trick | undefined =>
  known.find((trick) => trick.tag === tag) ?? (known.length >= mostTricks ? known[0] : undefined);

export function teachTrick(move: Move, seat: SeatId, { id, name }: Legamon, trick: Trick): void {
  const { tricks } = move.trainer(seat).folk;
  const known = tricks[id] ?? [];
  const forgot = crowdedOut(move.before.rulings, known, trick);
  tricks[id] = [...known.filter((each) => each !== forgot), trick];
  move.tell([seat], { type: 'trickLearned', seat, name, trick, forgot: forgot?.name ?? null });
}
