// Closed routes and sealed ruins. A route is closed only while every settlement can be reached some other way.
import type { Campaign } from '../campaign.ts';
import type { Move } from '../move.ts';
import { builtAt } from '../works/works.ts';
import { journeysFrom, type Site } from './sites.ts';
import type { Closure } from './story.ts';

type Book = Pick<Campaign, 'region' | 'story'>;

/** `also` are routes to be counted as closed. A bridge or a railway keeps its route open for good. */
export function canClose({ region, story }: Book, route: Site, also: Site[] = []): boolean {
  if (route in story.closures || builtAt(story, 'bridge', route) || builtAt(story, 'railway', route)) return false;
  const towns = Object.keys(region.settlements);
  const closed = [route, ...also, ...Object.keys(story.closures)];
  return journeysFrom(region, closed, Number(towns[0])).size === towns.length;
}

/** Only as a month begins, when nobody is out on an expedition. */
export function close(move: Move, site: Site, cause: Closure['cause']): void {
  const closure = { cause, until: move.game.month + move.game.rulings.closureMonths - 1 };
  move.edit('story', 'closures')[site] = closure;
  move.tell('all', { type: 'closed', site, ...closure });
}

export function reopen(move: Move, site: Site): void {
  if (!(site in move.game.story.closures)) return;
  delete move.edit('story', 'closures')[site];
  move.tell('all', { type: 'reopened', site });
}

export function clearClosures(move: Move): void {
  const { story, month } = move.game;
  for (const [site, { until }] of Object.entries(story.closures)) if (until < month) reopen(move, site);
}
