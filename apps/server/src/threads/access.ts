// Who may read and write in each thread. Every request and every message about a thread goes by this.
import { REFEREE, type SeatId, type Shapes } from '@monster-trainer/engine/core';
import {
  correspondentIn,
  notesOf,
  type Person,
  TABLE_THREAD,
  type ThreadHeading,
} from '@monster-trainer/protocol/table';
import { EVERYONE, type Reader, type ThreadRows } from './rows.ts';

/** A game's own thread. Its `id` is its `kind`, a colon, and a name that the game never uses again. */
export type GameThread = Omit<ThreadHeading, 'names'>;

export interface Writing<G extends Shapes> {
  /** The threads that are open now, each for its seats and the referee. One that has posts outlasts its closing. */
  threads(state: G['state']): GameThread[];
}

/** Who is behind a socket. One that only spectates is nobody, whoever opened it. */
export interface Identity {
  person: Person | null;
  viewer: SeatId | null;
}

export const readersFor = ({ person, viewer }: Identity): Reader[] =>
  [EVERYONE, person, viewer].filter((reader) => reader !== null);

export const audienceOf = ({ seats }: GameThread): Reader[] => [...seats, REFEREE];

export const plainHeading = (id: string): ThreadHeading => ({ id, kind: id.split(':')[0] ?? id, title: '', seats: [] });

export interface Access {
  heading: ThreadHeading;
  /** The last post that they may read. */
  last: number;
  /** Who reads what they write there. Null if they have left it. */
  audience: Reader[] | null;
}

/** Letters and notes are a person's, and so do not change hands with a seat or an office. */
function fixedAudience(thread: string, person: Person | null): Reader[] | null {
  if (thread === TABLE_THREAD) return [EVERYONE];
  if (!person) return null;
  if (thread === notesOf(person)) return [person];
  const other = correspondentIn(thread, person);
  return other ? [person, other] : null;
}

/** Null alike for a thread that is not theirs and for one that does not exist. */
export async function accessTo(
  rows: ThreadRows,
  open: GameThread[],
  thread: string,
  { person, viewer }: Identity,
): Promise<Access | null> {
  const fixed = fixedAudience(thread, person);
  if (fixed) return { heading: plainHeading(thread), last: await rows.lastNumber(thread), audience: fixed };
  if (!viewer) return null;
  const current = open.find(({ id }) => id === thread);
  if (current && audienceOf(current).includes(viewer))
    return { heading: current, last: await rows.lastNumber(thread), audience: audienceOf(current) };
  const reaches = await rows.reachesIn(thread);
  const own = reaches.find(({ reader }) => reader === viewer);
  if (!own) return null;
  const hasLeft = current || reaches.some(({ last }) => last > own.last);
  const audience = reaches.filter(({ last }) => last === own.last).map(({ reader }) => reader);
  return { heading: own.heading, last: own.last, audience: hasLeft ? null : audience };
}
