// What is said of a card of the map, in its accessible name and in the note that a press opens.
import type { SeatId } from '@monster-trainer/engine/core';
import { cardAt } from '@monster-trainer/engine/core';
import {
  type CityKind,
  cityKind,
  type Find,
  type Game,
  HABITATS,
  type Monster,
  type Rival,
  rivalFor,
  TYPES,
  temperamentOf,
  trainersOf,
  unbeatenInTitle,
  type WaitingRival,
} from '@monster-trainer/engine/trainer';
import { count, listOf } from '../../../ui/text.ts';
import { catchersOf, facesTitleholder, rivalsOn, wildOnMap } from '../stage/residents.ts';
import { placeName } from './places.ts';
import { CITY_KIND_NAMES, cityEffect, TEMPERAMENT_NAMES, TERMS, TYPE_NAMES } from './terms.ts';

/** Somebody who can be battled on a card. */
export interface Resident {
  monster: Monster;
  rival: Pick<Rival, 'look'> | null;
  name: string;
  about: string;
  /** Whether its stats are those that the viewer would meet. A spectator has no Rank to add to a rival's. */
  measured: boolean;
}

export interface CardFacts {
  name: string;
  kind: CityKind | null;
  /** What the card is good for. */
  use: string;
  residents: Resident[];
  /** Who is here, and whose pennants fly. */
  lines: string[];
}

interface Reader {
  game: Game;
  me: SeatId | null;
  /** Under earlier rules no card was good for anything of its own. */
  formerRules?: boolean;
  nameOf(seat: SeatId): string;
}

const natureOf = (monster: Monster): string =>
  `${TEMPERAMENT_NAMES[temperamentOf(monster)]} ${TYPE_NAMES[monster.type]}, ${TERMS[monster.special]}`;

function stayOf({ round }: Game, until: number | null): string[] {
  if (until === null) return [];
  return [until <= round ? 'Last round here' : `Stays ${count(until - round, 'more round')}`];
}

function wildResident({ game, nameOf }: Reader, { monster, until }: Find): Resident {
  const catchers = catchersOf(game, monster.id).map(nameOf);
  const usual = monster.legendary ? ['Roams each round'] : stayOf(game, until);
  const fate = catchers.length > 0 ? [`Caught this round by ${listOf(catchers)}`] : usual;
  return {
    monster,
    rival: null,
    name: `${monster.legendary ? 'Legendary' : 'Wild'} ${monster.name}, ${TERMS.base} ${monster.base}`,
    about: [natureOf(monster), ...fate].join('. '),
    measured: true,
  };
}

function rivalResident({ game, me }: Reader, waiting: WaitingRival): Resident {
  const rank = me === null ? undefined : game.trainers[me]?.rank;
  const { monster, rival } = rivalFor(game, waiting, rank ?? 0);
  return {
    monster,
    rival: waiting,
    name: `${waiting.name}, Rank ${rank === undefined ? `+${waiting.lead}` : `${rival?.rank} (+${(rival?.rank ?? rank) - rank})`}`,
    about: [natureOf(monster), ...stayOf(game, waiting.until)].join('. '),
    measured: rank !== undefined,
  };
}

function cityResidents(reader: Reader, place: number): Resident[] {
  const { game, me } = reader;
  const trainer = me === null ? undefined : game.trainers[me];
  const { titleholder } = game;
  if (!trainer || !titleholder || !facesTitleholder(game, me))
    return rivalsOn(game, place).map((waiting) => rivalResident(reader, waiting));
  return unbeatenInTitle(game, trainer).map((monster) => ({
    monster,
    rival: titleholder.rival,
    name: `The Titleholder’s ${monster.name}`,
    about: natureOf(monster),
    measured: true,
  }));
}

function useOf(game: Game, place: number, kind: CityKind | null): string {
  if (kind) return `${CITY_KIND_NAMES[kind]} city: ${cityEffect(game.rulings, kind)}`;
  const { suit } = cardAt(game.map, place);
  const types = TYPES.filter((type) => (HABITATS[type] ?? suit) === suit).map((type) => TYPE_NAMES[type]);
  return `Wilderness: home to ${listOf(types)} Monsters`;
}

export function cardFacts(reader: Reader, place: number): CardFacts {
  const { game, me, formerRules, nameOf } = reader;
  const kind = cityKind(game.map, place);
  const trainers = trainersOf(game);
  const list = (label: string, those: { seat: SeatId }[]) =>
    those.length > 0 ? [`${label}: ${listOf(those.map(({ seat }) => nameOf(seat)))}`] : [];
  const holders = trainers.filter(({ pennants }) => pennants.includes(place));
  const battles = Object.values(game.battles).filter((battle) => battle.place === place);
  const isSpent = holders.some(({ seat }) => seat === me) && !facesTitleholder(game, me);
  const wild = wildOnMap(game, me).filter((find) => find.place === place);
  return {
    name: placeName(game.map, place),
    kind: formerRules ? null : kind,
    use: formerRules ? (kind ? 'City' : 'Wilderness') : useOf(game, place, kind),
    residents: [
      ...(kind && !isSpent ? cityResidents(reader, place) : []),
      ...wild.map((find) => wildResident(reader, find)),
    ],
    lines: [
      ...(isSpent ? ['You hold its pennant, so its rivals will not battle you'] : []),
      ...list(
        'Here',
        trainers.filter((trainer) => trainer.place === place),
      ),
      ...list(holders.length > 1 ? 'Pennants' : 'Pennant', holders),
      ...list(
        'In the title match',
        battles.filter((battle) => battle.kind === 'title'),
      ),
      ...list(
        'In battle',
        battles.filter((battle) => battle.kind !== 'title'),
      ),
    ],
  };
}

/** All of it as sentences, for a screen reader. */
export const cardSentences = ({ name, use, residents, lines }: CardFacts): string[] => [
  name,
  ...residents.map((resident) => `${resident.name}: ${resident.about}`),
  ...lines,
  use,
];
