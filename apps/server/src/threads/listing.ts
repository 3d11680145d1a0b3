// The list of a person's threads, with their marks.
import {
  notesOf,
  TABLE_THREAD,
  type Thread,
  type ThreadHeading,
  type ThreadPage,
} from '@monster-trainer/protocol/table';
import { audienceOf, type GameThread, type Identity, plainHeading, readersFor } from './access.ts';
import { NO_MARK, THREADS_PER_PAGE, type ThreadRows } from './rows.ts';

export const openTo = (open: GameThread[], { viewer }: Identity): GameThread[] =>
  open.filter((thread) => viewer && audienceOf(thread).includes(viewer));

export async function listThreads(
  rows: ThreadRows,
  open: GameThread[],
  identity: Identity,
  before?: number,
): Promise<ThreadPage> {
  const { person } = identity;
  const readers = readersFor(identity);
  const standing = [
    plainHeading(TABLE_THREAD),
    ...(person ? [plainHeading(notesOf(person))] : []),
    ...openTo(open, identity),
  ];
  const found = await rows.latest(readers, before ?? Number.MAX_SAFE_INTEGER);
  const page = found.slice(0, THREADS_PER_PAGE);
  const first = before === undefined;
  const reaches = [
    ...page,
    ...(first
      ? await rows.reachesOf(
          readers,
          standing.map(({ id }) => id),
        )
      : []),
  ];
  const headings = new Map<string, ThreadHeading>(
    [...reaches.map(({ heading }) => heading), ...(first ? standing : [])].map((heading) => [heading.id, heading]),
  );
  const marks = person && headings.size > 0 ? await rows.marksOf(person, [...headings.keys()]) : null;
  const threads = [...headings].map(([id, heading]): Thread => {
    const { last = 0, at = 0 } = reaches.find((reach) => reach.heading.id === id) ?? {};
    const { seen, mentioned } = marks?.get(id) ?? NO_MARK;
    return { ...heading, open: standing.some((each) => each.id === id), last, at, read: seen, mentioned };
  });
  return { threads, next: found.length > page.length ? (page.at(-1)?.at ?? null) : null };
}
