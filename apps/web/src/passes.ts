// What this browser keeps about its player, and about each table it has been to.
import { newToken } from '@monster-trainer/client';
import type { Counter } from '@monster-trainer/engine/core';
import type { Person } from '@monster-trainer/protocol';
import { recall, remember, remembered, rememberedKeys } from './remembered.ts';

export const myName = remembered('name', '');
export const myCounter = remembered<Counter | null>('counter', null);

export interface Pass {
  token: string;
  /** The game that the table was last known to be for. */
  ruleset?: string;
  /** Known once the table has been joined. */
  person?: Person;
  /** The hash of the dice secret as first seen, to hold the server to it. */
  commitment?: string;
  /** What to do on arrival: nothing is kept here once it is done. */
  errand?: 'sit' | 'solo';
  seated?: boolean;
  /** Whether the player has chosen to watch, and so need not be asked again. */
  watching?: boolean;
  /** The name given as a spectator. */
  name?: string;
  seenAt?: number;
}

const KEY = 'pass:';

// Storage can be blocked, and a pass must at least last from the home page to the table.
const unstored = new Map<string, Pass>();

export const storedPass = (code: string): Pass | null => recall<Pass | null>(KEY + code, unstored.get(code) ?? null);

export function keepPass(code: string, pass: Pass): Pass {
  unstored.set(code, pass);
  remember(KEY + code, pass);
  return pass;
}

export const passFor = (code: string): Pass => storedPass(code) ?? keepPass(code, { token: newToken() });

/** The tables that this browser has joined, the latest first. */
export const joinedTables = (): { code: string; person: Person }[] =>
  rememberedKeys(KEY)
    .map((code) => ({ code, ...storedPass(code) }))
    .sort((a, b) => (b.seenAt ?? 0) - (a.seenAt ?? 0))
    .flatMap(({ code, person }) => (person ? [{ code, person }] : []));
