// A queued post for a group's chat, as it stands at the moment of sending.
import type { Shapes } from '@monster-trainer/engine/core';
import { belongs, type JournalEntry, type Person, type PostKind, seatOf } from '@monster-trainer/protocol/table';
import type { Store } from '../../store/store.ts';
import type { Table } from '../../table/table.ts';
import type { Delivery, StoredGame, Undeliverable } from '../delivery.ts';
import { isAway } from '../occasion.ts';
import type { QueuedAlert } from '../outbox.ts';
import { chatSubscription, wants } from '../subscriptions.ts';
import { type Bulletin, bulletinsAt, keyOf } from './bulletins.ts';
import { clubChatAt, isVeiled, mayHear, mentionable } from './chats.ts';

/** The least time between two posts of a kind to one chat. The later waits, and is dropped if it is overtaken. */
export const POST_GAPS_MS: Record<PostKind, number> = {
  invitation: 600_000,
  gazette: 600_000,
  result: 60_000,
  beacon: 60_000,
};

/** An invitation is for those who are not there yet. Anything else is for those whose game it is. */
function concerns({ kind, by }: Bulletin<Shapes>, table: Table, persons: Person[]): boolean {
  if (kind === 'invitation') return !persons.some((person) => belongs(table, person) || table.barred.includes(person));
  return persons.some((person) => {
    const seat = seatOf(table, person);
    const playing = seat ? seat !== by && !table.seats[seat]?.resigned : person === table.referee;
    return playing && !isAway(table, person);
  });
}

async function publicChapter(store: Store, code: string, chapter: number): Promise<JournalEntry<Shapes>[]> {
  const all: JournalEntry<Shapes>[] = [];
  for (let more = true; more; ) {
    const page = await store.journal(code, null, { from: chapter, to: chapter, after: all.at(-1)?.move });
    all.push(...page.entries);
    more = page.more && page.entries.length > 0;
  }
  return all;
}

export async function groupDelivery(
  store: Store,
  { code, channel: chat, alert }: QueuedAlert,
  { table, game }: StoredGame,
  now: number,
): Promise<Delivery | Undeliverable> {
  const bulletin = bulletinsAt(table, game).find((standing) => keyOf(standing) === alert.key);
  const to = await chatSubscription(store.db, chat);
  // Unlocking the table may call for its invitation after all.
  if (!bulletin || !to || !wants(to.subscription, bulletin.kind)) return 'withdrawn';
  // While the post waited, the table may have been locked, or taken off its club.
  const isItsChat = chat === table.series || chat === (await clubChatAt(store.db, code));
  if (!isItsChat || !mayHear(table, chat)) return 'withdrawn';
  const { kind } = bulletin;
  const { postedAt } = to.subscription;
  return {
    to,
    notBefore: (postedAt?.[kind] ?? 0) + POST_GAPS_MS[kind],
    recorded: { postedAt: { ...postedAt, [kind]: now } },
    async word() {
      const text = await bulletin.word((chapter) => publicChapter(store, code, chapter));
      const asked = [...(await mentionable(store.db, chat, table))];
      return {
        ...text,
        code: isVeiled(table, chat) ? undefined : code,
        mentions: asked.flatMap(([id, persons]) => (concerns(bulletin, table, persons) ? id : [])),
      };
    },
  };
}
