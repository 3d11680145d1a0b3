// The server's HTTP routes. `base` is the site's address, with any path prefix and a closing slash.
import type { HttpError, HttpErrorCode, Listing, MyListing, Person, Settings, Site } from '@monster-trainer/protocol';
import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';

/** The server answered, and said no. */
export class ApiError extends Error {
  readonly code: HttpErrorCode;

  constructor({ error }: HttpError) {
    super(error.message);
    this.code = error.code;
  }
}

const PATIENCE_MS = 15_000;

export async function call<T>(base: string, path: string, body?: object): Promise<T> {
  const post = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
  const response = await fetch(new URL(`api/${path}`, base), {
    ...(body && post),
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  if (response.ok) return (await response.json()) as T;
  // A proxy answers in its own words while the server behind it is down.
  const answer = (await response.json().catch(() => null)) as Partial<HttpError> | null;
  const message = `The server cannot be reached just now (status ${response.status}).`;
  throw new ApiError({ error: answer?.error?.code ? answer.error : { code: 'unavailable', message } });
}

export const randomHex = (bytes: number): string => bytesToHex(randomBytes(bytes));

/** A secret that stands for one person at one table. Whoever holds it holds their seat. */
export const newToken = (): string => randomHex(32);

export interface NewGame {
  /** The token of the host. */
  token: string;
  ruleset?: string;
  options?: object;
  settings?: Partial<Settings>;
}

export const createGame = (base: string, game: NewGame) => call<{ code: string }>(base, 'games', game);
export const publicGames = (base: string) => call<Listing[]>(base, 'games');
export const site = (base: string) => call<Site>(base, 'site');
export const myGames = (base: string, games: { code: string; person: Person }[]) =>
  call<MyListing[]>(base, 'my-games', { games });
