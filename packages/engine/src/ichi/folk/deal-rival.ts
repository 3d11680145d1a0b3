// Dealing a trainer their rival: somebody whom nobody else at the table has, with a starter that answers the trainer's.
import { draw, type Roller, rollOn } from '../../core/dice.ts';
import { firstOf } from '../../core/lists.ts';
import type { SeatId } from '../../core/ruleset.ts';
import type { Campaign } from '../campaign.ts';
import { type Almanac, entryOf, type SpeciesId } from '../content/almanac.ts';
import { fill } from '../expedition/blanks.ts';
import type { Move } from '../move.ts';
import { deedsOf } from './rival.ts';

/**
 * Every temperament's first person, then every one's second, and so on. Each seat starts from a place of its own in
 * that ring, so that trainers who are made at the same time get the same rivals in whatever order they come.
 */
function choosePerson({ lore, region, seats, month, trainers }: Campaign, seat: SeatId) {
  const ring = Object.entries(lore.folk.temperaments)
    .flatMap(([temperament, { name: manner, people }]) =>
      people.map((person, rank) => ({ rank, person: { temperament, manner, ...person } })),
    )
    .sort((one, other) => one.rank - other.rank)
    .map(({ person }) => person);
  const deal = Object.keys(region.settlements).reduce((sum, place) => sum + Number(place), 0);
  const start = (deal + seats.indexOf(seat) + month - 1) % ring.length;
  const dealt = Object.values(trainers).flatMap(({ folk }) => folk.rival ?? []);
  const wear = ({ name, temperament }: (typeof ring)[number]) =>
    ring.length * dealt.filter((rival) => rival.name === name).length +
    dealt.filter((rival) => rival.temperament === temperament).length;
  return firstOf([...ring.slice(start), ...ring.slice(0, start)].sort((one, other) => wear(one) - wear(other)));
}

/** Of the starters, one that has the best of the type chart against this species. */
function answerTo({ species, chart }: Almanac, yours: SpeciesId, roller: Roller): SpeciesId {
  const beats = (one: SpeciesId, other: SpeciesId) =>
    Number(
      entryOf(species, one).types.some((type) =>
        entryOf(species, other).types.some((theirs) => chart[type].effective.includes(theirs)),
      ),
    );
  const edge = (id: SpeciesId) => 2 * beats(id, yours) - beats(yours, id);
  const starters = Object.keys(species).filter((id) => species[id]?.starter);
  const best = Math.max(...starters.map(edge));
  return rollOn(
    roller,
    starters.filter((id) => edge(id) === best),
  );
}

/** The rest of a full team, each of a first type that it lacks while there is one. */
function companionsFor({ species }: Almanac, starter: SpeciesId, count: number, roller: Roller): SpeciesId[] {
  const typeOf = (id: SpeciesId) => entryOf(species, id).types[0];
  const common = Object.entries(species).filter(([id, { stage, rare }]) => stage === 1 && !rare && id !== starter);
  const lines = [starter, ...draw(roller, common).map(([id]) => id)];
  const isFirst = (id: SpeciesId) => lines.find((other) => typeOf(other) === typeOf(id)) === id;
  return [...lines.filter(isFirst), ...lines.filter((id) => !isFirst(id))].slice(1, count + 1);
}

export function dealRival(move: Move, seat: SeatId): void {
  const { almanac, lore, rulings } = move.before;
  if (Object.keys(lore.folk.temperaments).length === 0) return;
  const person = choosePerson(move.game, seat);
  const trainer = move.trainer(seat);
  const roller = move.unseenBy(seat);
  // A Legamonicon's first entry is the starter.
  const yours = firstOf(trainer.legamonicon);
  const starter = answerTo(almanac, yours, roller);
  const lines = [starter, ...companionsFor(almanac, starter, rulings.teamSize - 1, roller)];
  trainer.folk.rival = {
    ...person,
    roster: lines.map((species) => ({ species, level: 1 })),
    meetings: 0,
    score: { won: 0, lost: 0, ducked: 0 },
    last: null,
    heard: deedsOf(almanac, trainer),
    match: null,
  };
  const nameOf = (id: SpeciesId) => entryOf(almanac.species, id).name;
  const { greeting } = entryOf(lore.folk.temperaments, person.temperament);
  const line = fill(greeting, { yours: nameOf(yours), theirs: nameOf(starter) });
  move.tell('all', { type: 'rivalMet', seat, name: person.name, starter });
  move.tell([seat], { type: 'rivalSpoke', seat, name: person.name, line });
}
