// Opening the next of the routes that were laid at the deal.
import { copyOf } from '../../core/draft.ts';
import { learnHaunts } from '../month/research.ts';
import type { Move } from '../move.ts';

export function openRoute(move: Move): void {
  const { game } = move;
  const next = move.edit('wilds', 'unopened').shift();
  if (!next) return;
  move.edit('region', 'routes')[next.id] = copyOf(next.route);
  move.tell('all', { type: 'routeOpened', route: next.id, name: next.route.name });
  // A species can be researched only once, so what is known of it keeps up with the map.
  for (const { knows } of move.everyTrainer()) {
    for (const species of Object.keys(knows.species)) learnHaunts(game, knows, species);
  }
}
