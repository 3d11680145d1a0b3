// Sinkholes and mudslides: every few months the ground takes a route and shows a ruin.
import { rollOn, rollOne } from '../../core/dice.ts';
import { entryOf } from '../content/almanac.ts';
import type { Move } from '../move.ts';
import { canClose, close } from './closures.ts';
import { uncover } from './races.ts';
import { cardOf, sitesOf } from './sites.ts';
import { MAGNATE_SIDES } from './story.ts';

export function slide(move: Move): void {
  const { script, month, rulings, region, story } = move.game;
  if (!script || month < script.nextSlide) return;
  move.set('script', 'nextSlide', month + rulings.slideMonths + rollOne(move.hidden, 3));

  // It spares the chapter's own site, and leaves room for any fence that the chapter has promised.
  const chapter = story.feud?.chapter;
  const fences = Object.values(chapter?.stakes ?? {})
    .flat()
    .flatMap(({ is, site }) => (is === 'fence' ? site : []));
  const routes = sitesOf(region, 'route');
  const weak = routes.filter((id) => id !== chapter?.site && !fences.includes(id) && canClose(move.game, id, fences));
  const route = rollOn(move.table, weak.length > 0 ? weak : routes);
  const { land } = entryOf(region.routes, route);
  if (weak.length > 0) close(move, route, land === 'forest' || land === 'mountains' ? 'mudslide' : 'sinkhole');
  uncover(move, cardOf(region, route), rollOn(move.table, MAGNATE_SIDES));
}
