// The bodies and queries of the HTTP routes.
import * as z from 'zod';
import type { JournalQuery } from './http.ts';
import { LIMITS } from './limits.ts';
import { hex, person, personName, ruleset, settings, token } from './requests.ts';

export const createBody = z.object({
  token,
  ruleset: z.string().default('monster-trainer'),
  options: z.record(z.string(), z.unknown()).optional(),
  settings: settings.partial().optional(),
});

export const joinBody = z.object({
  token,
  name: personName.default(''),
  /** Lets a reissued seat be claimed at a locked table. */
  ticket: token.optional(),
  /** Names the page or program. A `rejoin`, which nobody asked for, does not take a seat from another tab. */
  tab: hex(16).optional(),
  rejoin: z.boolean().optional(),
  /** The game that the client can show. A table of another refuses it. */
  ruleset: ruleset.optional(),
});

/** Past the limit on guesses, a person can still look up a table of their own. */
export const lookUpQuery = z.object({ person: person.optional() });

export const replayBody = z.object({ token: token.optional() });

const count = z.int().min(0).optional();

export const journalBody = z.object({
  token: token.optional(),
  from: count,
  to: count,
  after: count,
}) satisfies z.ZodType<JournalQuery>;

export const myGamesBody = z.object({
  games: z.array(z.object({ code: z.string().max(16), person })).max(LIMITS.myGames),
});
