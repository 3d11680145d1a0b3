// The server's HTTP routes. `base` is the site's address, with any path prefix and a closing slash.
import {
  type HttpError,
  type HttpErrorCode,
  type Listing,
  type MyListing,
  type Person,
  PROFILE_HEADER,
  type Settings,
  type Site,
} from '@monster-trainer/protocol/table';
import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';

/** The server answered, and said no. */
export class ApiError extends Error {
  readonly code: HttpErrorCode;
  readonly problems: string[];

  constructor({ error }: HttpError) {
    super(error.message);
    this.code = error.code;
    this.problems = error.problems ?? [];
  }
}

const PATIENCE_MS = 15_000;

/** Throws unless the server says yes. */
export async function ask(base: string, path: string, init: RequestInit, patience = PATIENCE_MS): Promise<Response> {
  const headers = { ...init.headers, [PROFILE_HEADER]: '1' };
  const response = await fetch(new URL(`api/${path}`, base), {
    ...init,
    headers,
    signal: init.signal ?? AbortSignal.timeout(patience),
  });
  if (response.ok) return response;
  // A proxy answers in its own words while the server behind it is down.
  const answer = (await response.json().catch(() => null)) as Partial<HttpError> | null;
  const message = `The server cannot be reached just now (status ${response.status}).`;
  throw new ApiError({ error: answer?.error?.code ? answer.error : { code: 'unavailable', message } });
}

export const posting = (body: object): RequestInit => ({
  method: 'POST',
  headers: { 'content-type': 'application/json' },
  body: JSON.stringify(body),
});

export const call = async <T>(base: string, path: string, body?: object): Promise<T> =>
  (await ask(base, path, body ? posting(body) : {})).json() as Promise<T>;

export const gamePath = (code: string): string => `games/${encodeURIComponent(code)}`;

export const randomHex = (bytes: number): string => bytesToHex(randomBytes(bytes));

/** A secret that stands for one person at one table. Whoever holds it holds their seat. */
export const newToken = (): string => randomHex(32);

export interface NewGame {
  /** The token of the host. A browser with a profile needs none, here or anywhere. */
  token?: string;
  ruleset?: string;
  options?: object;
  settings?: Partial<Settings>;
  /** The id of a club that the browser's profile is in. */
  club?: string;
}

export const createGame = (base: string, game: NewGame) => call<{ code: string }>(base, 'games', game);
export const publicGames = (base: string) => call<Listing[]>(base, 'games');
/** Says which ruleset a table plays, before joining it. A locked table says so only to those whom it would let in. */
export const lookUpGame = (base: string, code: string, { token, ticket }: { token?: string; ticket?: string } = {}) =>
  call<Listing>(base, gamePath(code), { token, ticket });
export const site = (base: string) => call<Site>(base, 'site');
/** With a browser's profile, its games too. A `person` is public, so it finds no locked table. */
export const myGames = (base: string, games: ({ code: string } & ({ token: string } | { person: Person }))[] = []) =>
  call<MyListing[]>(base, 'my-games', { games });
