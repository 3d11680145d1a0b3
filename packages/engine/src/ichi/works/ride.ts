// Going to another settlement for a minor action: by railway, or by the passage that one answer to the mystery opens.
import type { Place } from '../campaign.ts';
import { hasMinorInTown } from '../month/minor-action.ts';
import type { Rule } from '../move.ts';
import { gatesOf, type Site } from '../story/sites.ts';
import { ownStoryOf } from '../story/view.ts';
import type { PublicView } from '../view-types.ts';
import { useWork } from './use.ts';

/** `line` is the last route ridden, or null by the passage. A ride goes as far as railways join. */
export function ridesFrom(
  { region, story }: Pick<PublicView, 'region' | 'story'>,
  start: Place,
  passage: boolean,
): { to: Place; line: Site | null }[] {
  const lines = Object.values(story.works).filter(({ kind, built }) => kind === 'railway' && built !== null);
  const reached = new Map<Place, Site | null>([[start, null]]);
  for (const [place] of reached) {
    for (const { site } of lines) {
      const ends = gatesOf(region, site);
      if (ends.includes(place)) for (const end of ends) if (!reached.has(end)) reached.set(end, site);
    }
  }
  const bases = passage ? Object.values(region.ruins).map(({ base }) => base) : [];
  if (bases.includes(start)) for (const base of bases) if (!reached.has(base)) reached.set(base, null);
  return [...reached].flatMap(([to, line]) => (to === start ? [] : { to, line }));
}

export const ride: Rule<'ride'> = {
  offer(playerView) {
    const { open, own, trainer } = playerView;
    if (!hasMinorInTown(playerView)) return [];
    const rides = ridesFrom(open, trainer.place, own.story.legacy?.boon === 'passage');
    return rides.map(({ to }) => ({ command: { type: 'ride', to } }));
  },
  resolve(move, seat, { to }) {
    const trainer = move.trainer(seat);
    const passage = ownStoryOf(move.before, trainer).legacy?.boon === 'passage';
    const line = ridesFrom(move.before, trainer.place, passage).find((each) => each.to === to)?.line;
    trainer.took.minor = true;
    trainer.place = to;
    move.tell('all', { type: 'rode', seat, to, way: line ? 'railway' : 'passage' });
    if (line) useWork(move, seat, 'railway', line);
  },
};
