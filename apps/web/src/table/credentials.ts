// What this browser keeps about its player, and about each table it has been to.
import type { Counter } from '@monster-trainer/engine/core';
import type { Person } from '@monster-trainer/protocol/table';
import { signal } from '@preact/signals';
import { forget, recall, remember, remembered, rememberedKeys } from '../browser/remembered.ts';
import { carried, carry } from '../route.ts';

export const myName = remembered('name', '');
export const myCounter = remembered<Counter | null>('counter', null);
/** Null until the player chooses one. */
export const myFace = remembered<number | null>('face', null);

export interface Credentials {
  /** Only until the profile has taken it in, or in a browser that can have no profile. */
  token?: string;
  /** The site that did not know the token's table. Another site at this origin may. */
  unknownAt?: string;
  /** Which of the profile's places here the player has picked, where it has more than one. */
  chosen?: Person;
  /** The table was made in this browser. */
  created?: boolean;
  /** The game that the table was last known to be for. */
  ruleset?: string;
  /** Known once the table has been joined. */
  person?: Person;
  /** The hash of the dice secret as first seen, to hold the server to it. */
  commitment?: string;
  /** What to do on arrival: nothing is kept here once it is done. */
  joinAction?: 'sit' | 'solo';
  seated?: boolean;
  /** Whether the player has chosen to watch, and so need not be asked again. */
  watching?: boolean;
  /** The name given as a spectator. */
  name?: string;
  seenAt?: number;
}

const KEY = 'pass:';

/** The credentials that storage refused. They last as long as the tab. */
export const unstoredCredentials = signal((carried ?? {}) as Record<string, Credentials>);

function setUnstored(code: string, credentials: Credentials | null): void {
  const { [code]: before, ...others } = unstoredCredentials.peek();
  if (!before && !credentials) return;
  unstoredCredentials.value = credentials ? { ...others, [code]: credentials } : others;
  carry(unstoredCredentials.peek());
}

export const storedCredentials = (code: string): Credentials | null =>
  unstoredCredentials.peek()[code] ?? recall<Credentials | null>(KEY + code, null);

export function saveCredentials(code: string, credentials: Credentials): Credentials {
  setUnstored(code, remember(KEY + code, credentials) ? null : credentials);
  return credentials;
}

export const credentialsFor = (code: string): Credentials => storedCredentials(code) ?? {};

export const changeCredentials = (code: string, change: Credentials): Credentials =>
  saveCredentials(code, { ...credentialsFor(code), ...change });

export function forgetCredentials(code: string): void {
  forget(KEY + code);
  setUnstored(code, null);
}

/** The latest used first. */
export const allCredentials = (): (Credentials & { code: string })[] =>
  [...new Set([...rememberedKeys(KEY), ...Object.keys(unstoredCredentials.peek())])]
    .map((code) => ({ code, ...storedCredentials(code) }))
    .sort((a, b) => (b.seenAt ?? 0) - (a.seenAt ?? 0));
