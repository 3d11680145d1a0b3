// The rulebook. Its numbers come from the rulings of the campaign being played, and docs/ichi-plains.md is made from it.

import type { Rulings } from '@monster-trainer/engine/ichi';
import type { RulebookChapter } from '../../../ui/book/rulebook-parts.ts';
import { battle, growing, harm, wild } from './rulebook/battle.ts';
import { actions, goal, league, months, referee, region, trainers } from './rulebook/campaign.ts';
import { camp, errands, preparation, ruins, stuck, trail } from './rulebook/expeditions.ts';
import { bond, folk } from './rulebook/folk.ts';
import { ownPlans, staging } from './rulebook/own-plans.ts';
import { parties } from './rulebook/parties.ts';
import { byPost, undo } from './rulebook/post.ts';
import { feud, frontier } from './rulebook/story.ts';
import { items, town } from './rulebook/town.ts';

export const CREDIT =
  'After Ichi Plains, a play-by-post Legamon campaign from the blog Liches Get Stitches. It expects a referee, and leans on battle rules that it does not include, so the gaps are ours to fill.';

export const rulebook = (r: Rulings): Record<string, RulebookChapter> => ({
  goal: goal(),
  region: region(r),
  trainers: trainers(r),
  months: months(),
  byPost: byPost(),
  undo: undo(),
  actions: actions(r),
  preparation: preparation(r),
  trail: trail(r),
  camp: camp(),
  ruins: ruins(r),
  errands: errands(r),
  parties: parties(r),
  battle: battle(r),
  wild: wild(r),
  harm: harm(r),
  stuck: stuck(r),
  growing: growing(),
  bond: bond(r),
  folk: folk(r),
  feud: feud(r),
  frontier: frontier(r),
  town: town(r),
  items: items(),
  league: league(r),
  ownPlans: ownPlans(),
  referee: referee(r),
  staging: staging(),
});
