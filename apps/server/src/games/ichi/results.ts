// How each trainer finished a campaign, with their legamon and their Legamonicon.
import {
  type Almanac,
  entryOf,
  finishersOf,
  type IchiPlains,
  type Legamon,
  type SpeciesId,
} from '@monster-trainer/engine/ichi';
import { ALMANAC, ichiPlains } from '@monster-trainer/engine/ichi/host';
import type { Creature } from '@monster-trainer/protocol/table';
import type { SpeciesMet } from '../../results/met.ts';
import type { SeatResult, SeatResults } from '../../results/result.ts';

/** A species and those that it grew from, which are all that its picture needs. */
function lineOf(almanac: Almanac, id: SpeciesId): Almanac['species'] {
  const species = entryOf(almanac.species, id);
  const earlier = Object.entries(almanac.species).find(([, one]) => one.evolvesTo === id && one.stage < species.stage);
  return { ...(earlier && lineOf(almanac, earlier[0])), [id]: species };
}

function legamonOf(almanac: Almanac, { name, species, level, bracelet }: Legamon): Creature {
  const kind = entryOf(almanac.species, species).name;
  const about = name === kind ? `Level ${level}` : `Level ${level} ${kind}`;
  return { name, about, picture: { almanac: { species: lineOf(almanac, species) }, species, bracelet } };
}

/** Two packs may give one id to different species, so theirs are told apart by name too. */
function speciesOf(almanac: Almanac, species: SpeciesId): [string, Creature] {
  const { name, about } = entryOf(almanac.species, species);
  const id = ALMANAC.species[species]?.name === name ? species : `${species} ${name}`;
  return [id, { name, about, picture: { almanac: { species: lineOf(almanac, species) }, species } }];
}

export const speciesMet: SpeciesMet<IchiPlains> = ({ almanac, trainers }, seat, before) => {
  const [entered, known] = [trainers[seat]?.legamonicon, before?.trainers[seat]?.legamonicon];
  if (!entered || entered === known) return [];
  return entered.filter((species) => !known?.includes(species)).map((species) => speciesOf(almanac, species));
};

export const campaignResults: SeatResults<IchiPlains> = (campaign) => {
  const { almanac, trainers } = campaign;
  const results = finishersOf(ichiPlains.view(campaign, null).open).map(({ profile, place, crowns }) => {
    const { team = [], boarded = [] } = trainers[profile.seat] ?? {};
    const result: SeatResult = {
      place,
      note: crowns.length > 0 ? `Champion in Year ${crowns.join(', ')}` : `Rank ${profile.rank}`,
      team: [...team.toSorted((one, other) => other.level - one.level), ...boarded].map((one) =>
        legamonOf(almanac, one),
      ),
    };
    return [profile.seat, result];
  });
  return Object.fromEntries(results);
};
