// What a group's chat is told of a table. Like a player's alerts, these are read off the table twice: once to queue
// them, and again to word them. They are made only from what a spectator may see.
import { named, type SeatId, type Shapes } from '@monster-trainer/engine/core';
import type { JournalEntry, PostKind } from '@monster-trainer/protocol/table';
import { championsOf, freeSeats, hostName } from '../../table/summary.ts';
import type { Rules, Table } from '../../table/table.ts';
import { wordChampions, wordFreeSeats } from '../../table/wording.ts';
import type { AlertMessage } from '../requests.ts';

export type PostText = Pick<AlertMessage, 'title' | 'text' | 'more'>;

export interface Bulletin<G extends Shapes> {
  kind: PostKind;
  /** Tells it from the game's others of its kind. */
  id: string | number;
  /** The seat that caused it, which needs no mention. */
  by?: SeatId;
  /** `journal` reads the public entries of a chapter. */
  word(journal: (chapter: number) => Promise<JournalEntry<G>[]>): PostText | Promise<PostText>;
}

export type Bulletins<G extends Shapes> = (
  state: G['state'],
  players: Record<SeatId, { name: string }>,
) => Bulletin<G>[];

interface Posting {
  title: string;
  ruleset: Rules;
  bulletins?: Bulletins<Shapes>;
}

/** What is queued. */
export interface Post {
  kind: PostKind;
  key: string;
  at: number;
}

/** Time for the host to pick the game, or to start it if everybody is there already. */
export const INVITATION_GRACE_MS = 15_000;

export const keyOf = ({ kind, id }: Pick<Bulletin<Shapes>, 'kind' | 'id'>): string => `${kind} ${id}`;

const INVITATION = { kind: 'invitation', id: 'open' } as const;

/** Null unless somebody new could sit down. */
export function invitationTo(table: Table, { ruleset }: Posting): string | null {
  const free = freeSeats(table, ruleset);
  const host = hostName(table);
  return free === 0
    ? null
    : `${host ? `${named(host)} has opened a table` : 'A table is open'}. ${wordFreeSeats(free)}`;
}

function resultOf(table: Table, { title, ruleset }: Posting): Bulletin<Shapes> {
  const names = table.seating.flatMap((id) => table.seats[id] ?? []).map(({ name }) => named(name));
  const text = wordChampions(championsOf(table, ruleset));
  return { kind: 'result', id: 'over', word: () => ({ title, text, more: [`At the table: ${names.join(', ')}.`] }) };
}

function ofTheGame(table: Table, game: Posting): Bulletin<Shapes>[] {
  if (table.phase === 'over') return [resultOf(table, game)];
  return (table.state && game.bulletins?.(table.state, table.seats)) || [];
}

/** The bulletins that are true of a table. */
export function bulletinsAt(table: Table, game: Posting): Bulletin<Shapes>[] {
  const text = invitationTo(table, game);
  const invitation = text ? [{ ...INVITATION, word: () => ({ title: game.title, text }) }] : [];
  return [...invitation, ...ofTheGame(table, game)];
}

const invitationAt = (now: number): Post => ({
  kind: 'invitation',
  key: keyOf(INVITATION),
  at: now + INVITATION_GRACE_MS,
});

/** The posts that a move gives rise to. */
export function postsRaised(before: Table, after: Table, game: Posting, now: number): Post[] {
  if (after.phase === 'lobby') return before.settings.locked && !after.settings.locked ? [invitationAt(now)] : [];
  const earlier = ofTheGame(before, game).map(keyOf);
  return (
    ofTheGame(after, game)
      // A campaign that its players have left has no news worth a post.
      .filter((bulletin) => !earlier.includes(keyOf(bulletin)) && (bulletin.kind !== 'gazette' || after.lapses <= 1))
      .map((bulletin) => ({ kind: bulletin.kind, key: keyOf(bulletin), at: now }))
  );
}

/** A new table can have a chat already only if it is a club's, or a rematch. */
export function firstPosts({ code, series }: Table, club: string | undefined, now: number): Post[] {
  return club || series !== code ? [invitationAt(now)] : [];
}
