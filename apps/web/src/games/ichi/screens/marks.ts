// What glows on the map: the places that the present decision is about.
import type { Place } from '@monster-trainer/engine/ichi';
import type { MapMarks } from '../words/actions/action.ts';
import { isSetOut, marksOf } from '../words/actions/index.ts';
import type { CampaignContext } from './context.ts';
import { playerViewOf } from './context.ts';
import { optionsOf } from './legal.ts';
import type { MenuStep } from './ui-state.ts';

export const NO_MARKS: MapMarks = { routes: [], places: [] };

export function marksFor(campaign: CampaignContext, step: MenuStep, home: Place): MapMarks {
  const playerView = playerViewOf(campaign);
  if (!playerView) return { routes: [], places: [home] };
  if (step.at === 'plan') return marksOf(step.setOut, playerView);
  const actions = step.at === 'action' ? [step.action] : (['travel', 'visitRuin'] as const);
  const marks = actions
    .flatMap((action) => optionsOf(campaign.choices, action))
    .flatMap(({ command, shut }) => (!shut && isSetOut(command) ? marksOf(command, playerView) : []));
  return { routes: marks.flatMap(({ routes }) => routes), places: marks.flatMap(({ places }) => places) };
}
