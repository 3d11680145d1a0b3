// The seal that this browser last saw a restored table take. A replay's own word for it could be anybody's.
import type { Sealed } from '@monster-trainer/protocol/table';
import { recall, remember } from '../../browser/remembered.ts';

const KEY = 'seal:';

// Storage can be blocked, and the news must not then be told at every reconnection.
const unstored = new Map<string, string>();

export const lastSealSeen = (code: string): string | undefined => recall(KEY + code, unstored.get(code));

/** Returns whether the table has been restored since this browser last looked. */
export function noteSeal({ code, commitment, formerSeals = [] }: Sealed & { code: string }): boolean {
  if (formerSeals.length === 0 || lastSealSeen(code) === commitment) return false;
  unstored.set(code, commitment);
  remember(KEY + code, commitment);
  return true;
}
