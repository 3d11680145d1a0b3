// Summaries that an earlier release stored. They have no period, deadline or free seats, and may not say that a table is locked.
import type { Request } from 'express';
import type { Services } from '../services.ts';
import type { Summary } from '../table/summary.ts';
import { requesterOf } from './reads.ts';

export const isOutdated = (summary: Summary): boolean => summary.free === undefined;

/** As this release would store it. It is stored too, so that the game is loaded for this only once. */
export async function renewed(
  { store, reader }: Pick<Services, 'store' | 'reader'>,
  request: Request,
  { code }: Summary,
): Promise<Summary> {
  const summary = await reader.read({ is: 'summary', code }, requesterOf(request));
  await store.db
    .updateTable('games')
    .set({ summary: JSON.stringify(summary) })
    .where('code', '=', code)
    // A move may have stored a later one meanwhile. In a name, these quotes would be escaped.
    .where('summary', 'not like', '%"free":%')
    .execute();
  return summary;
}
