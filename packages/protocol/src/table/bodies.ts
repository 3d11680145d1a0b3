// The bodies of the HTTP routes. Without a token, it is the browser's profile that asks, or else a stranger.
import * as z from 'zod';
import { clubId } from './club-bodies.ts';
import type { JournalQuery } from './http.ts';
import { LIMITS } from './limits.ts';
import type { SignIn } from './profile.ts';
import { face, hex, person, personName, ruleset, settings, token } from './requests.ts';

export const createBody = z.object({
  token: token.optional(),
  /** The first game that the server lists, if left out. */
  ruleset: z.string().optional(),
  options: z.record(z.string(), z.unknown()).optional(),
  settings: settings.partial().optional(),
  club: clubId.optional(),
});

export const joinBody = z.object({
  token: token.optional(),
  name: personName.default(''),
  /** Lets a reissued seat be claimed at a locked table. */
  ticket: token.optional(),
  /** Names the page or program. A `rejoin`, which nobody asked for, does not take a seat from another tab. */
  tab: hex(16).optional(),
  rejoin: z.boolean().optional(),
  /** This socket only watches, though its person may have a seat: a television beside it. */
  spectate: z.boolean().optional(),
  /** The game that the client can show. A table of another refuses it. */
  ruleset: ruleset.optional(),
});

export const tokenBody = z.object({ token: token.optional() });

export const lookUpBody = joinBody.pick({ token: true, ticket: true });

const count = z.int().min(0).optional();

export const journalBody = z.object({
  token: token.optional(),
  from: count,
  to: count,
  after: count,
}) satisfies z.ZodType<JournalQuery>;

const code = z.string().max(16);
const heldGame = z.object({ code, token });

export const myGamesBody = z.object({
  games: z
    .array(z.union([heldGame, z.object({ code, person })]))
    .max(LIMITS.myGames)
    .default([]),
});

export const tokensBody = z.object({ games: z.array(heldGame).max(LIMITS.myGames) });

export const placeBody = z.object({ person });

const merge = z.boolean().default(true);

export const signInBody = z.union([
  z.object({ phrase: z.string(), merge }),
  z.object({ link: token, merge }),
]) satisfies z.ZodType<SignIn>;

export const faceBody = z.object({ face });

export const signOutBody = z.object({ device: hex(16) });
