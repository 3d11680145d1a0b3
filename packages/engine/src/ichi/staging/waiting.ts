// Which cues wait for a trainer, where they are.
import type { Campaign, Trainer } from '../campaign.ts';
import type { Goal } from '../expedition/expedition.ts';
import { meetingsWith } from '../folk/acquaintance.ts';
import type { Site } from '../story/sites.ts';
import type { Cue, CueView } from './cue.ts';

type Stage = Pick<Campaign, 'cues' | 'creations' | 'month'>;

/** A character who stays at a site tells the next of their scenes in each later month. */
function isFresh({ creations, month }: Stage, trainer: Trainer, { what, met }: Cue): boolean {
  const last = met[trainer.seat];
  const creation = creations[what];
  if (last === undefined) return true;
  return last < month && creation?.kind === 'character' && meetingsWith(trainer, what) < creation.body.scenes.length;
}

function siteOf(goal: Goal): Site | null {
  if (goal.kind === 'ruin') return String(goal.ruin);
  return 'route' in goal ? goal.route : null;
}

/** Oldest first. `goal` is the expedition's, or null in town. */
export function cuesFor(game: Stage, trainer: Trainer, goal: Goal | null): [id: string, cue: Cue][] {
  const here = goal ? siteOf(goal) : String(trainer.place);
  return Object.entries(game.cues).filter(([, cue]) =>
    'seat' in cue.for
      ? cue.for.seat === trainer.seat && (goal !== null || !cue.for.trail)
      : cue.for.site === here && isFresh(game, trainer, cue),
  );
}

export function glimpseOf({ creations }: Pick<Campaign, 'creations'>, { what }: Cue): Omit<CueView, 'id'> {
  const creation = creations[what];
  switch (creation?.kind) {
    case 'scene':
      return { kind: 'scene', name: creation.body.title };
    case 'character':
      return { kind: 'character', name: creation.body.name };
    case 'item':
    case 'move':
      return { kind: 'find', name: '' };
    default:
      return { kind: 'legamon', name: '' };
  }
}

export const cuesInTown = (game: Stage, trainer: Trainer | undefined): CueView[] =>
  trainer && !trainer.expedition && !trainer.plight
    ? cuesFor(game, trainer, null).map(([id, cue]) => ({ id, ...glimpseOf(game, cue) }))
    : [];
