// What a move gives profiles to keep before its game has ended, since a campaign lasts for weeks.
import { KEEPSAKE_LIMITS } from '@monster-trainer/protocol/table';
import type { Table } from '../table/table.ts';
import { type Met, metAt } from './met.ts';
import type { Judged, ResultPlayer } from './result.ts';

export interface Kept {
  species: Met;
  /** Those who have just resigned, with the teams that they had. The game may forget those at once. */
  leavers: Pick<ResultPlayer, 'person' | 'place' | 'won' | 'resigned' | 'note' | 'team'>[];
}

export function keptBy(before: Table, after: Table, { results, met }: Judged): Kept {
  const { state } = before;
  const leavers = Object.entries(after.seats).flatMap(([id, { person, resigned }]) => {
    const result = resigned && state && !before.seats[id]?.resigned && results?.(state)[id];
    if (!result) return [];
    const team = result.team.slice(0, KEEPSAKE_LIMITS.team);
    return { person, place: after.seating.length, won: false, resigned, note: result.note, team };
  });
  // Nothing has been kept yet of a game that an earlier release began.
  return { species: metAt(after, met, state && !before.formerRules ? state : undefined), leavers };
}
