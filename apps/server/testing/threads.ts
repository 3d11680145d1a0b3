// Writing and reading threads through the client package.
import { type Connection, fetchThreads, fetchWriting } from '@monster-trainer/client/core';
import type { IchiPlains } from '@monster-trainer/engine/ichi';
import { lettersBetween, notesOf, type Person, type Request } from '@monster-trainer/protocol/table';

type Writer = Connection<IchiPlains>;

export const personOf = ({ snapshot }: Writer): Person => snapshot?.person ?? '';
export const lettersOf = (one: Writer, other: Writer): string => lettersBetween(personOf(one), personOf(other));
export const notesBy = (writer: Writer): string => notesOf(personOf(writer));

/** The code of the refusal, or `ok`. */
export async function outcome(writer: Writer, request: Request<IchiPlains>): Promise<string> {
  const answer = await writer.send(request);
  return answer.ok ? 'ok' : answer.refusal.code;
}

export const post = (writer: Writer, thread: string, text: string): Promise<string> =>
  outcome(writer, { type: 'post', thread, text });

/** By thread, every text that somebody can fetch. */
export const textsFor = async (reader: Writer): Promise<Record<string, string[]>> =>
  Object.fromEntries((await fetchWriting(reader)).map(({ id, posts }) => [id, posts.map(({ text }) => text)]));

export const threadOf = async (reader: Writer, id: string) =>
  (await fetchThreads(reader)).threads.find((thread) => thread.id === id);
