// Threads: the lasting writing at a table. It is stored beside the moves, and is no part of the game.
import type { LoggedRoll, SeatId } from '@monster-trainer/engine/core';
import type { Speaker } from './messages.ts';
import type { Person } from './table.ts';

export const TABLE_THREAD = 'table';

export const lettersBetween = (one: Person, other: Person): string => `letter:${[one, other].sort().join(':')}`;

export const notesOf = (person: Person): string => `notes:${person}`;

/** Whom a person writes to in a thread, if it is one of their letters. */
export function correspondentIn(thread: string, person: Person): Person | null {
  const other = /^letter:([0-9a-f]{32}):([0-9a-f]{32})$/
    .exec(thread)
    ?.slice(1)
    .find((each) => each !== person);
  return other && lettersBetween(person, other) === thread ? other : null;
}

export const isPrivateThread = (thread: string): boolean => /^(letter|notes):/.test(thread);

export interface ThreadHeading {
  id: string;
  /** `table`, `letter`, `notes`, or one of the game's own. */
  kind: string;
  /** These two are empty, except in the game's own threads. The referee reads those too. */
  title: string;
  seats: SeatId[];
  /** What the two people were called at the latest letter. */
  names?: Record<Person, string>;
}

/** A thread as one person has it. Posts are numbered from 1, so 0 means none. */
export interface Thread extends ThreadHeading {
  /** The game has it open now, with or without posts. */
  open: boolean;
  /** The last post that they may read, and when it was written. */
  last: number;
  at: number;
  /** The last post that they have read, and the last that mentions them. */
  read: number;
  mentioned: number;
}

/** The latest written in come first. The first page also has every open thread. */
export interface ThreadPage {
  threads: Thread[];
  /** What to send as `before` for the next page, if there is one. */
  next: number | null;
}

export interface PostRoll extends LoggedRoll {
  plus: number;
}

export interface PostDice {
  /** The table's last move when they were rolled, and the epoch whose secret they follow from. */
  move: number;
  epoch: number;
  rolls: PostRoll[];
}

export interface Post extends Speaker {
  id: string;
  number: number;
  at: number;
  /** Markdown. It is empty once it has been erased. */
  text: string;
  referee?: true;
  /** The name that it is told under, if it is in character. The referee's is blank. */
  character?: string;
  mentions?: { name: string; person: Person }[];
  dice?: PostDice;
  revised?: true;
}

/** Oldest first. */
export interface PostPage {
  posts: Post[];
  more: boolean;
}

const POST_STREAM = 'post:';

/** Each thread has a dice stream of its own, so its readers can tell that no roll of it was left out. */
export const postStream = (thread: string): string => POST_STREAM + thread;

export const isPostStream = (stream: string): boolean => stream.startsWith(POST_STREAM);
