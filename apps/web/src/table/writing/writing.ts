// This reader's threads at one table, as signals. It is made afresh whenever what they may read changes.
import { fetchPosts, fetchThreads } from '@monster-trainer/client/core';
import type { Shapes } from '@monster-trainer/engine/core';
import { REFEREE } from '@monster-trainer/engine/core';
import {
  holderOf,
  lettersBetween,
  type Messages,
  type PlaceId,
  type PostPage,
  TABLE_THREAD,
  type Thread,
} from '@monster-trainer/protocol/table';
import { batch, signal } from '@preact/signals';
import { playSound } from '../../stage/sound.ts';
import type { Session } from '../session.ts';

/** A thread that is left open drops a post for each one more, unless its reader has asked for earlier ones. */
const MOST_FOLLOWED = 125;

const NO_POSTS = { last: 0, at: 0, read: 0, mentioned: 0 };

const unwritten = (id: string): Thread => ({
  id,
  kind: id.split(':')[0] ?? id,
  title: '',
  seats: [],
  open: false,
  ...NO_POSTS,
});

export class Writing {
  readonly threads = signal<Record<string, Thread>>({});
  /** Where the list of threads goes on, if it does. */
  readonly next = signal<number | null>(null);
  readonly pages = signal<Record<string, PostPage>>({});
  /** Rises with each rejoin, after which what is shown must be fetched again. */
  readonly joins = signal(0);
  /** What the dialog shows: a thread, the list, or the letters in it. Null while it is closed. */
  readonly opened = signal<{ thread: string } | { list: 'all' | 'letters' } | null>(null);

  /** The list that is on its way since the last join. Posts wait for it, since it says which of them are new. */
  #listing = Promise.resolve();

  constructor(readonly session: Session) {}

  /** Returns a function that stops. */
  follow(): () => void {
    const { connection } = this.session;
    const stops = [
      connection.on('joined', () => {
        // The server may have been restored from a backup, and have less than is known here.
        this.threads.value = Object.fromEntries(
          Object.values(this.threads.peek()).map((thread) => [thread.id, { ...thread, ...NO_POSTS }]),
        );
        this.#listing = this.list();
        this.joins.value++;
      }),
      connection.on('threadsChanged', () => this.list()),
      connection.on('posted', (posted) => this.#receive(posted)),
      connection.on('marked', ({ thread, read }) => this.#merge([{ ...this.thread(thread), read }])),
    ];
    this.#listing = this.list();
    return () => {
      for (const stop of stops) stop();
    };
  }

  thread(id: string): Thread {
    return this.threads.value[id] ?? unwritten(id);
  }

  /** How many posts are unread, in all the threads that pass `test`. */
  unread(test: (thread: Thread) => boolean = () => true): number {
    return Object.values(this.threads.value).reduce(
      (sum, thread) => sum + (test(thread) ? Math.max(0, thread.last - thread.read) : 0),
      0,
    );
  }

  /** The reader's letters with whoever holds a place, or the game's newest open thread of that kind for a seat. */
  threadFor(kind: string, place: PlaceId): Thread | undefined {
    const snapshot = this.session.snapshot.value;
    if (!snapshot) return undefined;
    const holder = holderOf(snapshot.table, place);
    if (kind === 'letter')
      return holder && holder !== snapshot.person ? this.thread(lettersBetween(snapshot.person, holder)) : undefined;
    return Object.values(this.threads.value).findLast(
      (thread) => thread.open && thread.kind === kind && (place === REFEREE || thread.seats.includes(place)),
    );
  }

  /** A failure leaves the list as it was, until the next rejoin or change. */
  async list(before?: number): Promise<void> {
    const page = await fetchThreads(this.session.connection, before).catch(() => null);
    if (!page) return;
    const known = Object.values(this.threads.peek());
    const isListed = (id: string) => page.threads.some((thread) => thread.id === id);
    batch(() => {
      if (before === undefined)
        this.#merge([
          ...known.filter(({ id }) => !isListed(id)).map((thread) => ({ ...thread, open: false })),
          ...page.threads,
        ]);
      else this.#merge(page.threads);
      this.next.value = page.next;
    });
  }

  /** The latest page, in place of whatever may be out of date, or else the page before a post. */
  async load(id: string, before?: number): Promise<void> {
    const outdated = new Set(before === undefined ? this.pages.peek()[id]?.posts : []);
    const [{ posts, more }] = await Promise.all([fetchPosts(this.session.connection, id, before), this.#listing]);
    const last = posts.at(-1)?.number ?? 0;
    const later = this.pages.peek()[id]?.posts.filter((post) => post.number > last && !outdated.has(post)) ?? [];
    this.#setPage(id, { posts: [...posts, ...later], more });
  }

  markRead(id: string): void {
    const thread = this.thread(id);
    if (thread.read >= thread.last) return;
    this.#merge([{ ...thread, read: thread.last }]);
    this.session.connection.send({ type: 'markRead', thread: id, number: thread.last }).catch(() => {});
  }

  #setPage(id: string, page: PostPage): void {
    this.pages.value = { ...this.pages.peek(), [id]: page };
  }

  /** An answer may be older than a message that overtook it, so numbers only rise. The latest merged come last. */
  #merge(threads: Thread[]): void {
    const merged = { ...this.threads.peek() };
    for (const thread of threads) {
      const known = merged[thread.id] ?? thread;
      const most = (field: 'last' | 'at' | 'read' | 'mentioned') => Math.max(known[field], thread[field]);
      merged[thread.id] = {
        ...thread,
        last: most('last'),
        at: most('at'),
        read: most('read'),
        mentioned: most('mentioned'),
      };
    }
    this.threads.value = merged;
  }

  #receive({ thread: heading, post }: Messages<Shapes>['posted']): void {
    const { id } = heading;
    const { posts, more } = this.pages.peek()[id] ?? { posts: [], more: post.number > 1 };
    if (post.revised) {
      if (posts.length > 0)
        this.#setPage(id, { posts: posts.map((each) => (each.number === post.number ? post : each)), more });
      return;
    }
    const me = this.session.snapshot.peek()?.person;
    const isMine = post.person === me;
    const calls = !isMine && (heading.kind === 'letter' || post.mentions?.some(({ person }) => person === me));
    const known = this.threads.peek()[id];
    const earlier = posts.filter(({ number }) => number < post.number);
    const isFull = earlier.length === MOST_FOLLOWED;
    batch(() => {
      this.#setPage(id, { posts: [...earlier.slice(isFull ? 1 : 0), post], more: more || isFull });
      const marks = { read: isMine ? post.number : 0, mentioned: calls ? post.number : 0 };
      this.#merge([{ ...this.thread(id), ...heading, last: post.number, at: post.at, ...marks }]);
    });
    // It was beyond the pages that have been listed, so how much of it has been read is not known.
    if (!known && post.number > 1) this.list();
    // The table's posts are chat lines too, which make their own sound.
    if (!isMine && id !== TABLE_THREAD) playSound('pop');
  }
}
