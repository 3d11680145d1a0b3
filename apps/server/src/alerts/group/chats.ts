// The chats of tables and clubs: their webhooks, who is to be mentioned there, and queueing their posts.
import type { Person } from '@monster-trainer/protocol/table';
import type { Database } from '../../store/database.ts';
import type { Table } from '../../table/table.ts';
import { enqueue } from '../outbox.ts';
import { chatSubscription, type Subscription, wants } from '../subscriptions.ts';
import type { Post } from './bulletins.ts';

/** In the queue, it takes the place of the person whom an alert is for. */
export const GROUP = 'group';

export const clubChat = (club: string): string => `club ${club}`;

/** The chat of the table's club, if it is in one. */
export async function clubChatAt(db: Database, code: string): Promise<string | undefined> {
  const row = await db.selectFrom('club_tables').select('club').where('code', '=', code).executeTakeFirst();
  return row && clubChat(row.club);
}

/** Of a locked table, its club is told only the result, as on the club's page. Its own chat is the host's choice. */
export const isVeiled = ({ series, settings }: Table, chat: string): boolean => settings.locked && chat !== series;

export const mayHear = (table: Table, chat: string): boolean => !isVeiled(table, chat) || table.phase === 'over';

/** Runs inside a move's transaction. A table and its club may have been given one webhook, which is then told once. */
export async function queuePosts(db: Database, table: Table, posts: Post[]): Promise<void> {
  const { code, series } = table;
  const club = await clubChatAt(db, code);
  const told = new Set<string>();
  for (const chat of club ? [club, series] : [series]) {
    const { subscription } = (await chatSubscription(db, chat)) ?? {};
    if (!subscription || !mayHear(table, chat)) continue;
    if (chat === series) await db.updateTable('group_chats').set({ code }).where('chat', '=', chat).execute();
    const wanted = posts.filter(({ kind, key }) => {
      const message = `${key} ${subscription.target.url}`;
      return wants(subscription, kind) && !told.has(message) && told.add(message);
    });
    await enqueue(
      db,
      wanted.map((post) => ({ code, channel: chat, alert: { ...post, person: GROUP } })),
    );
  }
}

/** Inside a transaction. `code` is the table's, and null for a club. */
export async function setChat(db: Database, chat: string, code: string | null, subscription: Subscription) {
  const body = JSON.stringify(subscription);
  await db
    .insertInto('group_chats')
    .values({ chat, code, body })
    .onConflict((conflict) => conflict.column('chat').doUpdateSet({ code, body }))
    .execute();
}

/** Inside a transaction. */
export async function deleteChat(db: Database, chat: string): Promise<void> {
  for (const table of ['group_chats', 'group_mentions'] as const)
    await db.deleteFrom(table).where('chat', '=', chat).execute();
}

export async function mentionOf(db: Database, chat: string, member: string): Promise<string | null> {
  const row = await db
    .selectFrom('group_mentions')
    .select('discord_id')
    .where((row) => row.and({ chat, member }))
    .executeTakeFirst();
  return row?.discord_id ?? null;
}

/** Inside a transaction. */
export async function setMention(db: Database, chat: string, member: string, id: string | null): Promise<void> {
  if (id === null)
    await db
      .deleteFrom('group_mentions')
      .where((row) => row.and({ chat, member }))
      .execute();
  else
    await db
      .insertInto('group_mentions')
      .values({ chat, member, discord_id: id })
      .onConflict((conflict) => conflict.columns(['chat', 'member']).doUpdateSet({ discord_id: id }))
      .execute();
}

/** Everybody who has asked to be mentioned in a chat, by their Discord id, with the persons that they are at a table. */
export async function mentionable(db: Database, chat: string, { code, series }: Table): Promise<Map<string, Person[]>> {
  const asked = db.selectFrom('group_mentions').select('discord_id').where('chat', '=', chat).orderBy('discord_id');
  const rows: { discord_id: string; person: Person | null }[] = await (chat === series
    ? asked.select('member as person').execute()
    : asked
        .innerJoin('memberships', 'memberships.member', 'group_mentions.member')
        .leftJoin('places', (join) =>
          join.onRef('places.profile', '=', 'memberships.profile').on('places.code', '=', code),
        )
        .select('places.person')
        .execute());
  const people = new Map<string, Person[]>();
  for (const { discord_id: id, person } of rows)
    people.set(id, [...(people.get(id) ?? []), ...(person ? [person] : [])]);
  return people;
}
