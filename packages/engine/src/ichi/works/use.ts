// A work does a trainer some good, and they are told whose it is.
import type { SeatId } from '../../core/ruleset.ts';
import type { Move } from '../move.ts';
import type { Site } from '../story/sites.ts';
import { builtAt, type WorkKind } from './works.ts';

/** False if there is no such work there. */
export function useWork(move: Move, seat: SeatId, kind: WorkKind, site: Site): boolean {
  const work = builtAt(move.game.story, kind, site);
  if (work) move.tell('all', { type: 'workUsed', seat, kind, site, givers: work.givers });
  return work !== null;
}
