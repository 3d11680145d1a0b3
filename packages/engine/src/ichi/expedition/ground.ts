// The country that an expedition crosses: what lives there, and how strong it is.
import { yearOf } from '../calendar.ts';
import type { Campaign, Place, Survey } from '../campaign.ts';
import { entryOf } from '../content/almanac.ts';
import { MAX_LEVEL } from '../legamon.ts';
import type { ExpeditionContext } from './context.ts';
import { oneOf } from './tables.ts';
import { depthOf } from './trail-checks.ts';

export type Ground = Pick<Survey, 'hazards' | 'species' | 'rare' | 'remoteness'> & { researched: boolean };

export function groundOf({ move, trainer, expedition }: ExpeditionContext): Ground {
  const { wilds, rulings } = move.before;
  const { goal, hidden } = expedition;
  if (goal.kind === 'ruin') {
    const ruin = entryOf(wilds.ruins, goal.ruin);
    const remoteness = ruin.remoteness + Math.floor((depthOf(expedition) - 1) / rulings.depthsALevel);
    return { ...ruin, remoteness, rare: null, researched: trainer.knows.ruins[goal.ruin]?.researched === true };
  }
  const { route } = hidden;
  if (route === null) throw new Error('Only an expedition to a ruin has no route');
  return { ...entryOf(wilds.surveys, route), researched: trainer.knows.routes[route]?.researched === true };
}

/** The tamest open route out of a settlement: the country of its calls and beacons. */
export function routeNear({ region, wilds }: Campaign, place: Place): string {
  const distance = (id: string) => {
    const { from, to } = entryOf(region.routes, id);
    return from === place || to === place ? entryOf(wilds.surveys, id).remoteness : Number.POSITIVE_INFINITY;
  };
  return Object.keys(region.routes).reduce((best, id) => (distance(id) < distance(best) ? id : best));
}

/** 1 near homes, rising with remoteness and the years. */
export function rollLevel(context: ExpeditionContext, above = 0): number {
  const { rulings, month } = context.move.before;
  const years = Math.floor((yearOf(month) - 1) * rulings.wildLevelsAYear);
  const level = 1 + groundOf(context).remoteness + years + above + oneOf(context.move.unseen, rulings.wildSpread);
  return Math.min(MAX_LEVEL, Math.max(1, level));
}
