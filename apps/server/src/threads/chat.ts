// Once a game with threads has begun, its chat is the table's thread: the lines so far go in, and posts come out as lines.
import { cutTo, fitsIn } from '@monster-trainer/engine/core';
import { type ChatLine, LIMITS, type Post, TABLE_THREAD } from '@monster-trainer/protocol/table';
import { RECENT_CHAT } from '../store/store.ts';
import { membersOf, type Table } from '../table/table.ts';
import { plainHeading } from './access.ts';
import { noteRead } from './mentions.ts';
import { EVERYONE, type ThreadRows } from './rows.ts';

export const lineOf = ({ person, name, seat, id, at, text }: Post): ChatLine => ({
  person,
  name,
  seat,
  id,
  at,
  text: fitsIn(text, LIMITS.chat) ? text : cutTo(text, LIMITS.chat),
});

export async function recentLines(rows: ThreadRows): Promise<ChatLine[]> {
  const { posts } = await rows.page(TABLE_THREAD, await rows.lastNumber(TABLE_THREAD), RECENT_CHAT);
  return posts.filter(({ text }) => text !== '').map(lineOf);
}

/** Inside a transaction. The table's members have seen these lines in the chat, so they start as read. */
export async function adoptChat(rows: ThreadRows, table: Table, lines: ChatLine[]): Promise<void> {
  const before = await rows.lastNumber(TABLE_THREAD);
  const last = before + lines.length;
  const posts = lines.map(
    (line, at): Post => ({ ...line, number: before + at + 1, ...(line.person === table.referee && { referee: true }) }),
  );
  await rows.add(TABLE_THREAD, posts);
  await rows.extend([EVERYONE], { heading: plainHeading(TABLE_THREAD), last, at: lines.at(-1)?.at ?? 0 });
  for (const person of membersOf(table)) await noteRead(rows, person, TABLE_THREAD, last);
  await rows.dropChat();
}
