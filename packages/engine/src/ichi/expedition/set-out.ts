// Setting out, which takes the month's major action.

import type { SeatId } from '../../core/ruleset.ts';
import type { Campaign } from '../campaign.ts';
import type { Choice } from '../commands.ts';
import { entryOf } from '../content/almanac.ts';
import { isAble } from '../legamon.ts';
import type { Move } from '../move.ts';
import { hasAction, type PlayerView } from '../view-types.ts';
import type { ExpeditionRefusal, SetOutCommand } from './commands.ts';
import type { Expedition, Goal } from './expedition.ts';
import { askPlots } from './plots/index.ts';

type Reason = Exclude<ExpeditionRefusal['code'], 'needs'>;

/** The ways to set out that a rule lists, each with its own reason for being shut, if it has one. */
export function waysToSetOut<C extends SetOutCommand>(
  playerView: PlayerView,
  list: () => [command: C, shut: Reason | null][],
): Choice<C>[] {
  if (!hasAction(playerView, 'major')) return [];
  const unable = playerView.trainer.team.some(isAble) ? null : 'noAbleLegamon';
  return list().map(([command, reason]) => {
    const code = reason ?? unable;
    const shut = code ? ({ code } as const) : askPlots((plot) => plot.bars?.(playerView, command));
    return shut ? { command, shut } : { command };
  });
}

interface Outset {
  goal: Goal;
  towards: string;
  /** Null for a ruin. */
  route: string | null;
  length: number;
  /** The trainer knows the length. */
  known: boolean;
}

export function newExpedition(game: Campaign, { goal, route, length, known }: Omit<Outset, 'towards'>): Expedition {
  return {
    goal,
    scenery: route === null ? 'ruin' : entryOf(game.region.routes, route).land,
    day: 0,
    progress: 0,
    length: known ? length : null,
    returning: false,
    weather: 'clear',
    repel: false,
    horned: false,
    threat: null,
    leg: { at: 'crossroads' },
    hidden: {
      length,
      scene: null,
      route,
      pace: 1,
      delays: 0,
      resume: null,
      achieved: false,
      metRare: false,
      tried: [],
      braved: [],
    },
  };
}

/** The first day is begun by `settingOut`, in the table of rules. */
export function setOut(move: Move, seat: SeatId, outset: Outset): Expedition {
  const trainer = move.trainer(seat);
  trainer.took.major = true;
  trainer.expedition = newExpedition(move.before, outset);
  const company = move.company(seat);
  const told = {
    seat,
    kind: outset.goal.kind,
    towards: outset.towards,
    ...(company.length > 1 && { sharedBy: company }),
  };
  move.tell('all', { type: 'setOut', ...told });
  return trainer.expedition;
}
