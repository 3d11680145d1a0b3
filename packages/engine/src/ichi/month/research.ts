// Research into a route, a ruin, a gym town or a species.

import { copyOf } from '../../core/draft.ts';
import type { Campaign, Knowledge, Place } from '../campaign.ts';
import type { Choice, CommandOf } from '../commands.ts';
import { entryOf, type SpeciesId } from '../content/almanac.ts';
import { reveal } from '../creations/reveal.ts';
import type { Move, Rule } from '../move.ts';
import type { PlayerView } from '../view-types.ts';
import { hasMinorInTown, takeMinor } from './minor-action.ts';

/** What is left to research. A species stands for its whole line, so only the first of each is listed. */
export function subjectsFor({ open, trainer }: PlayerView): { route: string[]; place: Place[]; species: SpeciesId[] } {
  const { routes, ruins, settlements } = open.region;
  const { species } = open.almanac;
  const { knows } = trainer;
  const placesIn = (table: object) => Object.keys(table).map(Number);
  return {
    route: Object.keys(routes).filter((id) => !knows.routes[id]?.researched),
    place: [
      ...placesIn(ruins).filter((place) => !knows.ruins[place]?.researched),
      ...placesIn(settlements).filter((place) => settlements[place]?.gym && !knows.gymTeams[place]),
    ],
    species: Object.keys(species).filter((id) => species[id]?.stage === 1 && !knows.species[id]),
  };
}

/** Notes every open route where a species lives. */
export function learnHaunts({ region, wilds }: Campaign, knows: Knowledge, species: SpeciesId): void {
  knows.species[species] = Object.keys(region.routes).filter((id) => {
    const survey = entryOf(wilds.surveys, id);
    const known = knows.routes[id];
    if (known && survey.rare === species) known.rare = species;
    return survey.rare === species || survey.species.includes(species);
  });
}

export function learnRoute({ wilds }: Campaign, knows: Knowledge, id: string): void {
  const { days, hazards, landmark, species, rare, remoteness } = copyOf(entryOf(wilds.surveys, id));
  const known = knows.routes[id];
  knows.routes[id] = {
    days,
    hazards,
    landmark,
    species,
    rare: rare !== null && knows.species[rare] ? rare : (known?.rare ?? null),
    remoteness,
    researched: true,
    travelled: known?.travelled ?? false,
  };
}

function learnPlace(move: Move, knows: Knowledge, place: Place): void {
  const { wilds } = move.before;
  const ruin = wilds.ruins[place];
  if (ruin) {
    const { depths, hazards, species, remoteness } = copyOf(ruin);
    for (const id of species) reveal(move, id);
    knows.ruins[place] = { depths, hazards, species, remoteness, researched: true };
  } else knows.gymTeams[place] = [...entryOf(wilds.gymTeams, place)];
}

export const research: Rule<'research'> = {
  offer(playerView) {
    if (!hasMinorInTown(playerView)) return [];
    const { route, place, species } = subjectsFor(playerView);
    const among = (command: CommandOf<'research'>, values: (string | Place)[]): Choice<CommandOf<'research'>> => ({
      command,
      ranges: { id: { kind: 'oneOf', values: values.length > 0 ? values : [command.id] } },
      ...(values.length === 0 && { shut: { code: 'knownAlready' } }),
    });
    return [
      among({ type: 'research', about: 'route', id: route[0] ?? '' }, route),
      among({ type: 'research', about: 'place', id: place[0] ?? 0 }, place),
      among({ type: 'research', about: 'species', id: species[0] ?? '' }, species),
    ];
  },
  resolve(move, seat, command) {
    const { knows } = move.trainer(seat);
    takeMinor(move, seat, 'research');
    if (command.about === 'place') {
      learnPlace(move, knows, command.id);
      move.tell([seat], { type: 'researched', seat, subject: { about: 'place', id: command.id } });
    } else {
      (command.about === 'route' ? learnRoute : learnHaunts)(move.before, knows, command.id);
      move.tell([seat], { type: 'researched', seat, subject: { about: command.about, id: command.id } });
    }
  },
};
