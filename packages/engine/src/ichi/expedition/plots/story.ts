// The part that the contest over the ruins, and the changing map, play in an expedition.
import { claim } from '../../story/finds.ts';
import type { Site } from '../../story/sites.ts';
import { addSway, namedAs, noteDeed, reachSite } from '../../story/sway.ts';
import { restFully } from '../../town/clinic.ts';
import { useWork } from '../../works/use.ts';
import { builtAt } from '../../works/works.ts';
import type { ExpeditionContext } from '../context.ts';
import type { Happening, Weights } from '../rulings.ts';
import type { Plot, Staged } from './plot.ts';

export type StoryDeed = { sway: number };

/** The route that it follows, or the ruin that it is in. A rescue or a call keeps to neither. */
function siteOf({ expedition: { goal } }: ExpeditionContext): Site | null {
  if (goal.kind === 'ruin') return String(goal.ruin);
  return goal.kind === 'travel' || goal.kind === 'track' ? goal.route : null;
}

/** The days that would have brought these are quiet instead. */
function without(table: Weights<Happening>, dangers: Happening[]): Weights<Happening> {
  const spared = dangers.reduce((sum, danger) => sum + (table[danger] ?? 0), 0);
  const none = Object.fromEntries(dangers.map((danger) => [danger, 0]));
  return { ...table, ...none, quiet: (table.quiet ?? 0) + spared };
}

/** Once in each race, at the depth that they have got to, while they have a scene that the trainer has not seen. */
function meetDiggers({ move, seat, expedition: { goal, progress, returning } }: ExpeditionContext): Staged | null {
  const { story, script } = move.game;
  const race = goal.kind === 'ruin' && story.feud?.chapter ? story.races[goal.ruin] : undefined;
  if (goal.kind !== 'ruin' || !script || race?.result !== null || returning || progress < race.depth) return null;
  if (!claim(move, seat, `diggers:${goal.ruin}`)) return null;
  const { scenes, look } = script.arc.magnates[race.patron].digger;
  const scene = scenes.find(({ title }) => claim(move, seat, title));
  return scene ? { kind: 'story', id: `diggers:${scene.title}`, scene, look } : null;
}

export const STORY: Plot<StoryDeed> = {
  bars({ open: { story } }, command) {
    if (command.type === 'travel' && command.route in story.closures) return { code: 'routeClosed' };
    return command.type === 'visitRuin' && command.ruin in story.closures ? { code: 'ruinSealed' } : null;
  },

  sceneFor: meetDiggers,

  enact: ({ move, seat }, { sway }) => addSway(move, seat, sway, 'race'),

  weigh(context, table) {
    const { story, region } = context.move.game;
    const site = siteOf(context);
    if (site === null) return table;
    const dangers: Happening[] = [];
    if (region.routes[site]?.charted) dangers.push('trap', 'bandits');
    if (builtAt(story, 'bridge', site)) dangers.push('hazard');
    if (builtAt(story, 'dig', site)) dangers.push('trap');
    return without(table, dangers);
  },

  lodges(context) {
    const site = siteOf(context);
    return site !== null && builtAt(context.move.game.story, 'waystation', site) !== null;
  },

  wakes(context) {
    const { move, seat, trainer, expedition } = context;
    const { story } = move.game;
    const site = siteOf(context);
    const towns = [trainer.place, ...(expedition.goal.kind === 'travel' ? [expedition.goal.to] : [])].map(String);
    const clinic = towns.find((town) => builtAt(story, 'clinic', town));
    if (clinic !== undefined) restFully(trainer);
    // The givers are named on the first night, and not on every one.
    if (expedition.day > 1) return;
    if (site !== null) useWork(move, seat, 'waystation', site);
    if (clinic !== undefined) useWork(move, seat, 'clinic', clinic);
  },

  arrives({ move, seat }, route) {
    const { region, month } = move.game;
    if (region.routes[route]?.charted === month) {
      const charts = move.edit('story', 'charts');
      charts[route] = { by: [...(charts[route]?.by ?? []), namedAs(move, seat)] };
    }
    useWork(move, seat, 'bridge', route);
    reachSite(move, seat, route);
    noteDeed(move, seat, 'journeys');
  },
};
