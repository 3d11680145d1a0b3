// Looking a game up by its code. An unlisted game's code is all that keeps strangers out, so guesses are limited.
import { readCode } from '@monster-trainer/protocol/table';
import type { Request } from 'express';
import type { Caller, Callers } from '../profiles/callers.ts';
import type { Services } from '../services.ts';
import { type Table, whyNoEntry } from '../table/table.ts';
import { RateLimit } from './rate-limit.ts';
import { HttpRefusal } from './refusal.ts';

/** For what nobody can do without a token or a profile. */
export function known<Who>(caller: Who | null): Who {
  if (!caller) throw new HttpRefusal('signedOut');
  return caller;
}

/** Whoever may not join a table may not read anything of it either. */
export function letIn(table: Table, caller: Caller | null, ticket?: string): Table {
  const shut = whyNoEntry(table, caller?.person ?? null, ticket);
  if (shut) throw new HttpRefusal(shut);
  return table;
}

export function codeIn(request: Request): string {
  const typed = readCode(String(request.params.code));
  if (!('code' in typed)) throw new HttpRefusal('noSuchGame');
  return typed.code;
}

export class Codes {
  readonly #guesses: RateLimit;

  constructor(
    private readonly services: Services,
    private readonly callers: Callers,
  ) {
    this.#guesses = new RateLimit(services.settings.GUESSES_PER_HOUR, 3600, 'tooManyGuesses');
  }

  /** For a request that says nothing of who asks. The guess is spent first, so that a burst cannot slip under the limit. */
  async asStranger<T>(request: Request, find: (code: string) => Promise<T | undefined>): Promise<T> {
    const code = codeIn(request);
    await this.#guesses.spend(request);
    let wrong = false;
    try {
      const found = await find(code);
      if (found) return found;
      wrong = true;
      throw new HttpRefusal('noSuchGame');
    } finally {
      if (!wrong) await this.#guesses.refund(request);
    }
  }

  /**
   * Runs `find` on the request's code and on who asks, and counts a guess if there is no such game. Past the limit,
   * right and wrong codes get the same answer, except at a table of the caller's own.
   */
  async asCaller<T>(
    request: Request,
    token: string | undefined,
    find: (code: string, caller: Caller | null) => Promise<T>,
  ): Promise<T> {
    const code = codeIn(request);
    const spent = await this.#guesses.isSpent(request);
    try {
      const caller = await this.callers.at(request, code, token);
      if (spent) {
        const [game] = await this.services.store.summariesOf([code]);
        if (!caller || !game?.people.includes(caller.person)) throw new HttpRefusal('tooManyGuesses');
      }
      return await find(code, caller);
    } catch (error) {
      if (error instanceof HttpRefusal && error.code === 'noSuchGame') await this.#guesses.spend(request);
      throw error;
    }
  }
}
