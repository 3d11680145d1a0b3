// What a table has on record: its replay, and its journal.
import type { Shapes } from '@monster-trainer/engine/core';
import type { JournalEntry, JournalPage, JournalQuery } from '@monster-trainer/protocol/table';
import { ask, call, gamePath, posting } from './api.ts';

/** How long the server may be silent. A replay may have to wait its turn, and a long one runs to megabytes. */
const REPLAY_PATIENCE_MS = 60_000;

/** The text of the replay file as it arrives, for `readReplay`. It throws if the server breaks off, or `signal` aborts. */
export async function* streamReplay(
  base: string,
  code: string,
  { token, signal }: { token?: string; signal?: AbortSignal } = {},
): AsyncGenerator<string> {
  const leaving = new AbortController();
  const leave = () => leaving.abort();
  async function patiently<T>(next: Promise<T>): Promise<T> {
    const timer = setTimeout(leave, REPLAY_PATIENCE_MS);
    return next.finally(() => clearTimeout(timer));
  }
  signal?.throwIfAborted();
  signal?.addEventListener('abort', leave);
  try {
    const init = { ...(token && posting({ token })), signal: leaving.signal };
    const { body } = await patiently(ask(base, `${gamePath(code)}/replay`, init));
    // Safari cannot iterate over a stream.
    const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
    while (reader) {
      const { done, value } = await patiently(reader.read());
      if (done) return;
      yield value;
    }
  } finally {
    signal?.removeEventListener('abort', leave);
    leave();
  }
}

/** The text of the replay file, for `openReplay` or to save. It tells the private events of whoever asks. */
export async function fetchReplay(base: string, code: string, token?: string): Promise<string> {
  let text = '';
  for await (const piece of streamReplay(base, code, { token })) text += piece;
  return text;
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
