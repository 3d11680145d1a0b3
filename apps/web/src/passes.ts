// What this browser keeps about its player, and about each table it has been to.
import type { Counter } from '@monster-trainer/engine/core';
import type { Person } from '@monster-trainer/protocol/table';
import { signal } from '@preact/signals';
import { forget, recall, remember, remembered, rememberedKeys } from './remembered.ts';
import { carried, carry } from './route.ts';

export const myName = remembered('name', '');
export const myCounter = remembered<Counter | null>('counter', null);

export interface Pass {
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
  errand?: 'sit' | 'solo';
  seated?: boolean;
  /** Whether the player has chosen to watch, and so need not be asked again. */
  watching?: boolean;
  /** The name given as a spectator. */
  name?: string;
  seenAt?: number;
}

const KEY = 'pass:';

/** The passes that storage refused. They last as long as the tab. */
export const unstoredPasses = signal((carried ?? {}) as Record<string, Pass>);

function setUnstored(code: string, pass: Pass | null): void {
  const { [code]: before, ...others } = unstoredPasses.peek();
  if (!before && !pass) return;
  unstoredPasses.value = pass ? { ...others, [code]: pass } : others;
  carry(unstoredPasses.peek());
}

export const storedPass = (code: string): Pass | null =>
  unstoredPasses.peek()[code] ?? recall<Pass | null>(KEY + code, null);

export function keepPass(code: string, pass: Pass): Pass {
  setUnstored(code, remember(KEY + code, pass) ? null : pass);
  return pass;
}

export const passFor = (code: string): Pass => storedPass(code) ?? {};

export const changePass = (code: string, change: Pass): Pass => keepPass(code, { ...passFor(code), ...change });

export function forgetPass(code: string): void {
  forget(KEY + code);
  setUnstored(code, null);
}

/** The latest used first. */
export const allPasses = (): (Pass & { code: string })[] =>
  [...new Set([...rememberedKeys(KEY), ...Object.keys(unstoredPasses.peek())])]
    .map((code) => ({ code, ...storedPass(code) }))
    .sort((a, b) => (b.seenAt ?? 0) - (a.seenAt ?? 0));
