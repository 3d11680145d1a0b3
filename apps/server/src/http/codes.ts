// Looking a game up by its code. An unlisted game's code is all that keeps strangers out, so guesses are limited.
import { type Person, readCode } from '@monster-trainer/protocol';
import type { Request } from 'express';
import type { Services } from '../services.ts';
import { Allowance } from './allowance.ts';
import { HttpRefusal } from './refusal.ts';

export class Codes {
  readonly #guesses: Allowance;

  constructor(private readonly services: Services) {
    this.#guesses = new Allowance(services.settings.GUESSES_PER_HOUR, 3600, 'tooManyGuesses');
  }

  /**
   * Runs `find` on the request's code, and counts a guess if there is no such game. Past the limit, right and wrong
   * codes get the same answer, except for `person` at a table of their own.
   */
  async lookUp<T>(request: Request, find: (code: string) => Promise<T>, person?: Person): Promise<T> {
    const typed = readCode(String(request.params.code));
    if (!('code' in typed)) throw new HttpRefusal('noSuchGame');
    if (await this.#guesses.isSpent(request)) {
      const [game] = await this.services.store.summariesOf([typed.code]);
      if (!person || !game?.people.includes(person)) throw new HttpRefusal('tooManyGuesses');
    }
    try {
      return await find(typed.code);
    } catch (error) {
      if (error instanceof HttpRefusal && error.code === 'noSuchGame') await this.#guesses.spend(request);
      throw error;
    }
  }
}
