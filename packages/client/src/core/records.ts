// What a table has on record: its replay, and its journal.
import type { Shapes } from '@monster-trainer/engine/core';
import type { JournalEntry, JournalPage, JournalQuery } from '@monster-trainer/protocol/table';
import { ask, call, gamePath, posting } from './api.ts';

/** The replay of a long campaign runs to megabytes. */
const REPLAY_PATIENCE_MS = 120_000;

/** The text of the replay file, for `openReplay` or to save. It tells the private events of whoever asks. */
export async function fetchReplay(base: string, code: string, token?: string): Promise<string> {
  const response = await ask(base, `${gamePath(code)}/replay`, token ? posting({ token }) : {}, REPLAY_PATIENCE_MS);
  return response.text();
}

/** Every entry that the query asks for, oldest first, however many pages that takes. */
export async function fetchJournal<G extends Shapes>(
  base: string,
  code: string,
  query: JournalQuery = {},
): Promise<JournalEntry<G>[]> {
  const entries: JournalEntry<G>[] = [];
  for (let { after } = query; ; after = entries.at(-1)?.move) {
    const page = await call<JournalPage<G>>(base, `${gamePath(code)}/journal`, { ...query, after });
    entries.push(...page.entries);
    if (!page.more || page.entries.length === 0) return entries;
  }
}
