// Rumours. Each is true, and tells the trainer something new.
import { rollOn } from '../../core/dice.ts';
import type { SeatId } from '../../core/ruleset.ts';
import { MONTHS_A_SEASON } from '../calendar.ts';
import type { Campaign, Trainer } from '../campaign.ts';
import { entryOf } from '../content/almanac.ts';
import { anyOf } from '../expedition/tables.ts';
import type { Move } from '../move.ts';
import type { Rumour } from './commands.ts';
import { postPlea } from './notice-board.ts';
import { learnHaunts, learnRoute } from './research.ts';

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

const seasonsBy = (month: number): number => Math.ceil(month / MONTHS_A_SEASON);

/** With no news left in town, somebody talks the trainer through a route, which is as good as research. */
function tellOfRoute(move: Move, seat: SeatId): boolean {
  const { knows } = move.trainer(seat);
  const unknown = Object.keys(move.before.region.routes).filter((id) => !knows.routes[id]?.researched);
  const id = anyOf(move.unseen, unknown);
  if (id === undefined) return false;
  learnRoute(move.before, knows, id);
  move.tell([seat], { type: 'researched', seat, subject: { about: 'route', id } });
  return true;
}

/**
 * One roll picks among the kinds that have something new to tell, and another within the kind. A trainer hears of one
 * call a season while there is anything else to hear, so that the deck of pleas lasts.
 */
export function tellRumour(move: Move, seat: SeatId): void {
  const trainer = move.trainer(seat);
  const { month, dealt } = move.game;
  const call: Telling = () => {
    move.edit('dealt', 'tips')[seat] = month;
    const { place, title } = postPlea(move, move.unseen, trainer.place, seat);
    return { is: 'call', place, title };
  };
  const tipped = seasonsBy(dealt.tips[seat] ?? 0) === seasonsBy(month);
  const kinds = [
    tipped ? [] : [call],
    ...[rareSpecies, gymTeams, clues].map((kind) => kind(move.before, trainer)),
  ].filter((tellings) => tellings.length > 0);
  if (kinds.length === 0 && tellOfRoute(move, seat)) return;
  const telling = kinds.length === 0 ? call : rollOn(move.unseen, rollOn(move.unseen, kinds));
  move.tell([seat], { type: 'heard', seat, rumour: telling() });
}
