// Writing and revising a post: what is refused, and what is stored. Each runs inside a transaction.
import {
  belongs,
  correspondentIn,
  isPrivateThread,
  LIMITS,
  notesOf,
  type Person,
  type Post,
  rollsAskedIn,
  type Speaker,
  type TableRefusal,
  type ThreadHeading,
  type ThreadRequest,
} from '@monster-trainer/protocol/table';
import { aliasesOf } from '../table/names.ts';
import type { Rules, Table } from '../table/table.ts';
import type { Access } from './access.ts';
import { rollIn } from './dice.ts';
import { callOnReaders, mentionedIn, noteRead } from './mentions.ts';
import type { Reader, ThreadRows } from './rows.ts';

/** What a post's rows and indexes take beside its text. */
const OVERHEAD_BYTES = 300;

export interface PostContext {
  rows: ThreadRows;
  table: Table;
  rules: Rules;
  /** Who is connected. */
  people: Record<Person, string>;
  speakerOf(person: Person): Speaker;
  author: Person;
  access: Access;
}

export interface Written {
  heading: ThreadHeading;
  post: Post;
  /** Who is to be shown it. */
  readers: Reader[];
  bytes: number;
}

export const sizeOf = (post: Post): number => Buffer.byteLength(JSON.stringify(post)) + OVERHEAD_BYTES;

async function whyNotWrite({ rows, table, author, access }: PostContext): Promise<TableRefusal | null> {
  if (table.muted.includes(author) && access.heading.id !== notesOf(author)) return { code: 'muted' };
  if (!access.audience) return { code: 'leftThread' };
  return (await rows.bytesWritten(author)) >= LIMITS.writtenBytes ? { code: 'wroteTooMuch' } : null;
}

async function whyNoLetter(
  { rows, table, people, speakerOf, author, access }: PostContext,
  to: Person,
): Promise<TableRefusal | null> {
  if (table.barred.includes(to)) return { code: 'noSuchPerson' };
  if (access.last > 0) return null;
  if (!belongs(table, to) && !(to in people)) return { code: 'noSuchPerson' };
  if (belongs(table, author)) return null;
  if (!speakerOf(author).name) return { code: 'nameMissing' };
  return (await rows.countLetters(to)) >= LIMITS.correspondents ? { code: 'tooManyLetters' } : null;
}

/** Somebody who is away has no name at the table unless they have a seat, so their letters remember it. */
async function namesIn({ rows, speakerOf, access }: PostContext, people: Person[]): Promise<Record<Person, string>> {
  const [before] = await rows.reachesIn(access.heading.id);
  return Object.fromEntries(
    people.map((person) => [person, speakerOf(person).name || (before?.heading.names?.[person] ?? '')]),
  );
}

function characterOf({ table, rules, author }: PostContext, { seat, name }: Speaker): Pick<Post, 'character'> {
  if (author === table.referee) return { character: '' };
  return seat ? { character: aliasesOf(table, rules)[seat] || name } : {};
}

function mentionsOf({ table, rules, people, access }: PostContext, text: string): Pick<Post, 'mentions'> {
  const mentions = isPrivateThread(access.heading.id)
    ? []
    : mentionedIn(text, table, rules, people, access.audience ?? []);
  return mentions.length > 0 ? { mentions } : {};
}

export async function addPost(
  context: PostContext,
  { thread, text, inCharacter }: Extract<ThreadRequest, { type: 'post' }>,
  stamp: Pick<Post, 'id' | 'at'>,
): Promise<Written | TableRefusal> {
  const { rows, table, author, access } = context;
  const to = correspondentIn(thread, author);
  const refusal = (await whyNotWrite(context)) ?? (to && (await whyNoLetter(context, to)));
  if (refusal) return refusal;

  const isPrivate = isPrivateThread(thread);
  if (isPrivate && /^\/roll\b/i.test(text)) return { code: 'noDiceHere' };
  const asked = isPrivate ? [] : rollsAskedIn(text);
  if (!asked) return { code: 'badRoll' };
  // The end reveals the last secret, after which anybody could tell what they would roll.
  if (asked.length > 0 && table.phase === 'over') return { code: 'diceRevealed' };
  if (asked.length > 0 && !belongs(table, author)) return { code: 'notSeated' };

  const speaker = context.speakerOf(author);
  const post: Post = {
    ...speaker,
    ...stamp,
    number: access.last + 1,
    text,
    ...(author === table.referee && { referee: true }),
    ...(inCharacter && characterOf(context, speaker)),
    ...mentionsOf(context, text),
    ...(asked.length > 0 && { dice: rollIn(table, thread, await rows.countRolls(thread), asked) }),
  };
  const readers = access.audience ?? [];
  const heading = { ...access.heading, ...(to && { names: await namesIn(context, readers) }) };
  const bytes = sizeOf(post);
  await rows.add(thread, [post]);
  await rows.extend(readers, { heading, last: post.number, at: post.at });
  await noteRead(rows, author, thread, post.number, bytes);
  await callOnReaders(rows, table, thread, post);
  return { heading, post, readers, bytes };
}

/** An empty text erases a post, which the host may do to anybody's in a shared thread. Its dice stay. */
export async function revisePost(
  context: PostContext,
  { thread, number, text }: Extract<ThreadRequest, { type: 'revise' }>,
): Promise<Written | TableRefusal> {
  const { rows, table, author, access } = context;
  const [old] = number <= access.last ? (await rows.page(thread, number, 1)).posts : [];
  if (old?.number !== number || (old.text === '' && text !== '')) return { code: 'noSuchPost' };
  const isOwn = old.person === author;
  if (!isOwn && (text !== '' || author !== table.host || isPrivateThread(thread))) return { code: 'notYourPost' };
  // What a roll was for must not be changed by somebody who has seen how it fell.
  if (isOwn && old.dice) return { code: 'rollStands' };
  const refusal = text !== '' && (await whyNotWrite(context));
  if (refusal) return refusal;

  const { mentions: _, ...kept } = old;
  const post: Post = { ...kept, text, revised: true, ...mentionsOf(context, text) };
  await rows.replace(thread, post);
  await noteRead(rows, author, thread, 0, Math.max(0, sizeOf(post) - sizeOf(old)));
  const reaches = (await rows.reachesIn(thread)).filter(({ last }) => last >= number);
  const heading = reaches.toSorted((one, other) => one.last - other.last)[0]?.heading ?? access.heading;
  return { heading, post, readers: reaches.map(({ reader }) => reader), bytes: sizeOf(post) };
}
