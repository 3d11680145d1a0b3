// Whether to go on or turn back, and whether a calm legamon is worth stopping for.
import {
  type ExpeditionView,
  ITEMS,
  isItem,
  type Legamon,
  type PlayerView,
  ROUTE_DAYS,
  thingsIn,
} from '@monster-trainer/engine/ichi';
import { chanceAgainst, freeSlots, healthOf, levelHere, mightAt, mightOf } from './condition.ts';

/** Of an unknown route, the mean of the lengths that it may still have. */
export const daysAhead = ({ length, progress }: ExpeditionView): number =>
  (length ?? (Math.max(ROUTE_DAYS.least, progress + 1) + ROUTE_DAYS.most) / 2) - progress;

/** One more mishap would leave the trainer stuck. */
function isInDanger(playerView: PlayerView, expedition: ExpeditionView): boolean {
  const { trainer } = playerView;
  const outmatched =
    chanceAgainst(trainer, mightAt(levelHere(playerView, expedition))) < 0.25 && healthOf(trainer) < 0.6;
  return outmatched || (freeSlots(trainer) <= 1 && trainer.injuries > 0);
}

export function shouldTurnBack(playerView: PlayerView, expedition: ExpeditionView, cautious: boolean): boolean {
  const wantsHome = cautious || isInDanger(playerView, expedition);
  // Either end of a route is a settlement, so the safest way is the shorter.
  if (expedition.goal.kind === 'travel') return wantsHome && expedition.progress < daysAhead(expedition);
  const { restless, pack } = playerView.trainer;
  return wantsHome || (restless > 0 && !pack.kebble && daysAhead(expedition) > 1);
}

/** A calm legamon stops at 1 hp, so the only danger is in meeting the next day worn out. */
export function shouldEngage({ open, trainer }: PlayerView, expedition: ExpeditionView, wild: Legamon): boolean {
  const { goal, length, progress, returning } = expedition;
  const found = goal.kind === 'track' && progress === length;
  const lastDay = goal.kind === 'travel' && (returning ? progress <= 1 : progress + 1 === length);
  if (found || lastDay) return true;
  const hasBlock = thingsIn(trainer.pack).some((thing) => isItem(thing) && ITEMS[thing].shelf === 'block');
  const wanted = hasBlock && trainer.team.length < open.rulings.teamSize;
  return healthOf(trainer) > 0.6 && chanceAgainst(trainer, mightOf(wild)) > (wanted ? 0.35 : 0.48);
}
