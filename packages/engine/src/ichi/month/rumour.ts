// Rumours. Each is true, and tells the trainer something new.
import { rollOn } from '../../core/dice.ts';
import type { SeatId } from '../../core/ruleset.ts';
import type { Campaign, Trainer } from '../campaign.ts';
import { entryOf } from '../content/almanac.ts';
import type { Move } from '../move.ts';
import type { Rumour } from './commands.ts';
import { postPlea } from './notice-board.ts';
import { learnHaunts } from './research.ts';

/** Gives the trainer the knowledge, and returns what is said. */
type Telling = () => Rumour;

function rareSpecies(game: Campaign, { knows }: Trainer): Telling[] {
  return Object.keys(game.region.routes).flatMap((route) => {
    const species = entryOf(game.wilds.surveys, route).rare;
    if (species === null || knows.species[species] || knows.routes[route]?.rare) return [];
    return () => {
      learnHaunts(game, knows, species);
      return { is: 'rare', species, route };
    };
  });
}

function gymTeams({ wilds }: Campaign, { knows, badges }: Trainer): Telling[] {
  return Object.entries(wilds.gymTeams).flatMap(([at, team]) => {
    const place = Number(at);
    if (knows.gymTeams[place] || badges.includes(place)) return [];
    return () => {
      knows.gymTeams[place] = [...team];
      return { is: 'gym', place, team };
    };
  });
}

function clues({ wilds }: Campaign, { knows }: Trainer): Telling[] {
  return Object.entries(wilds.ruins).flatMap(([at, { secrets }]) =>
    secrets
      .filter((index) => !knows.clues[index] && !knows.secrets[index])
      .map((index) => () => {
        const clue = { place: Number(at), text: wilds.secrets[index]?.clue ?? '' };
        knows.clues[index] = clue;
        return { is: 'clue', ...clue };
      }),
  );
}

/** One roll picks among the kinds that have something new to tell, and another within the kind. A call is always new. */
export function tellRumour(move: Move, seat: SeatId): void {
  const trainer = move.trainer(seat);
  const call: Telling = () => {
    const { place, title } = postPlea(move, move.unseen, trainer.place, seat);
    return { is: 'call', place, title };
  };
  const kinds = [[call], ...[rareSpecies, gymTeams, clues].map((kind) => kind(move.before, trainer))];
  const kind = rollOn(
    move.unseen,
    kinds.filter((tellings) => tellings.length > 0),
  );
  move.tell([seat], { type: 'heard', seat, rumour: rollOn(move.unseen, kind)() });
}
