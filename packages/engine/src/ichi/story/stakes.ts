// What a chapter's winner does to the map. Each change is given its site as the chapter opens, for all to see.
import type { Campaign } from '../campaign.ts';
import type { Move } from '../move.ts';
import { openRoute } from '../setup/open-route.ts';
import { fund } from '../works/give.ts';
import { sitesForWork, stillNeeded } from '../works/works.ts';
import { canClose, close } from './closures.ts';
import { nearestFirst, type Site, sitesOf } from './sites.ts';
import type { Change, Named } from './story.ts';

type Book = Pick<Campaign, 'region' | 'story' | 'wilds'>;

function sitesFor(game: Book, is: Change['is']): Site[] {
  const { region, story, wilds } = game;
  switch (is) {
    case 'fence':
      return sitesOf(region, 'route').filter((route) => canClose(game, route));
    case 'seal':
      return sitesOf(region, 'ruin').filter(
        (ruin) => !(ruin in story.closures) && story.races[Number(ruin)]?.result !== null,
      );
    case 'road':
      return wilds.unopened.length > 0 ? [''] : [];
    default:
      return sitesForWork(game, is);
  }
}

/** Each at the chapter's own site, or the nearest that will do. One with nowhere to go is left out. */
export const placeStakes = (game: Book, kinds: Change['is'][], near: Site): Change[] =>
  kinds.flatMap((is) => {
    const sites = sitesFor(game, is);
    const [site] = is === 'road' ? sites : nearestFirst(game.region, sites, near);
    return site === undefined ? [] : { is, site };
  });

/** Trainers may have got there first: what they have built is not built again, and a bridge takes no fence. */
export const stillPossible = (game: Book, changes: Change[]): Change[] =>
  changes.filter(({ is, site }) => sitesFor(game, is).includes(site));

/** `patron` makes up whatever a work still needs. */
export function makeChange(move: Move, { is, site }: Change, patron: Named): void {
  if (is === 'road') openRoute(move);
  else if (is === 'fence' || is === 'seal') close(move, site, is);
  else fund(move, is, site, [{ ...patron, amount: stillNeeded(move.game, is, site) }]);
}
