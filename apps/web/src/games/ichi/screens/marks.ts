// What glows on the map: the places that the decision in hand is about.
import type { Place } from '@monster-trainer/engine/ichi';
import type { CampaignContext } from './context.ts';
import { optionsOf } from './legal.ts';
import { type Marks, marksOf } from './move/outings.ts';
import { isOuting, playerViewOf, type Step } from './ui-state.ts';

export const NO_MARKS: Marks = { routes: [], places: [] };

export function marksFor(campaign: CampaignContext, step: Step, home: Place): Marks {
  const playerView = playerViewOf(campaign);
  if (!playerView) return { routes: [], places: [home] };
  if (step.at === 'plan') return marksOf(step.outing, playerView);
  const actions = step.at === 'action' ? [step.action] : (['travel', 'visitRuin'] as const);
  const marks = actions
    .flatMap((action) => optionsOf(campaign.choices, action))
    .flatMap(({ command, shut }) => (!shut && isOuting(command) ? marksOf(command, playerView) : []));
  return { routes: marks.flatMap(({ routes }) => routes), places: marks.flatMap(({ places }) => places) };
}
