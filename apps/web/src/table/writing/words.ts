// What threads and their writers are called.
import { REFEREE } from '@monster-trainer/engine/core';
import {
  belongs,
  correspondentIn,
  type Person,
  type Post,
  type PostRoll,
  seatById,
  seatOf,
  type ThreadHeading,
} from '@monster-trainer/protocol/table';
import type { IconName } from '../../ui/icon-names.ts';
import { listOf, named } from '../../ui/text.ts';
import type { TableSnapshot } from '../session.ts';
import { NAMELESS } from '../words/notices.ts';

const ICONS: Record<string, IconName> = {
  table: 'chat',
  letter: 'letter',
  notes: 'notes',
  party: 'people',
  scene: 'scene',
};

export const iconOf = (kind: string): IconName => ICONS[kind] ?? 'threads';

/** `then` is what they were last called, for somebody whom the table no longer names. */
export function wordPerson({ table, presence }: TableSnapshot, person: Person, then = ''): string {
  const seat = seatById(table, seatOf(table, person));
  if (seat) return seat.name;
  const name = presence.people[person] || then;
  const office = person === table.referee ? 'referee' : belongs(table, person) && 'host';
  if (office) return name ? `${named(name)}, the ${office}` : `The ${office}`;
  return name ? `${named(name)} (not playing)` : NAMELESS;
}

export function wordThread(snapshot: TableSnapshot, { id, kind, title, names }: ThreadHeading): string {
  const other = correspondentIn(id, snapshot.person);
  if (other) return wordPerson(snapshot, other, names?.[other]);
  return kind === 'table' ? 'The table' : kind === 'notes' ? 'My notes' : title;
}

export const wordSeats = ({ table }: TableSnapshot, seats: string[]): string[] =>
  seats.flatMap((seat) => table.seats[seat]?.name ?? []).map(named);

export function wordReaders(snapshot: TableSnapshot, { kind, seats }: ThreadHeading): string {
  if (kind === 'table') return 'Everyone here can read this, spectators too.';
  if (kind === 'notes') return 'Only you can read these, even after the end.';
  if (kind === 'letter') return 'Only you two can read these, even after the end.';
  return `Only for ${listOf([...wordSeats(snapshot, seats), snapshot.table.referee ? 'the referee' : 'any referee'])}.`;
}

export const wordWriter = ({ name, referee }: Post): string => name || (referee ? 'The referee' : NAMELESS);

/** Whom a post is told by. */
export const wordVoice = (post: Post): string =>
  post.character === undefined ? wordWriter(post) : post.character || 'The narrator';

const wordPlus = (plus: number): string => (plus === 0 ? '' : `${plus < 0 ? '−' : '+'}${Math.abs(plus)}`);

export const wordDice = ({ faces, sides, plus }: PostRoll): string => `${faces.length}d${sides}${wordPlus(plus)}`;

export const totalOf = ({ faces, plus }: PostRoll): number => faces.reduce((sum, face) => sum + face, plus);

/** The time, with the date if it is not today's. */
export function wordTime(at: number): string {
  const isToday = new Date(at).toDateString() === new Date().toDateString();
  return new Date(at).toLocaleString('en-GB', {
    ...(!isToday && { day: 'numeric', month: 'short' }),
    hour: '2-digit',
    minute: '2-digit',
  });
}

/** The names that can follow an @ in a thread. */
export function mentionable({ table, person }: TableSnapshot, { kind, seats }: ThreadHeading): string[] {
  if (kind === 'letter' || kind === 'notes') return [];
  const players = (kind === 'table' ? table.seating : seats).flatMap((id) => table.seats[id] ?? []);
  const others = players.filter((seat) => seat.person && seat.person !== person).map(({ name }) => name);
  return table.referee && table.referee !== person ? [...others, REFEREE] : others;
}
