// One table's threads in the database. It knows nothing of who may do what.
import type { ChatLine, Person, Post, PostDice, PostPage, ThreadHeading } from '@monster-trainer/protocol/table';
import { sql } from 'kysely';
import { type Bytes, bytes, type Database, textOf } from '../store/database.ts';
import { readable } from '../store/readable.ts';

export const POSTS_PER_PAGE = 30;
export const THREADS_PER_PAGE = 50;

/** `all`, a seat, `referee` or a person. */
export type Reader = string;
export const EVERYONE: Reader = 'all';

/** How far one reader may read in a thread. */
export interface Reach {
  reader: Reader;
  heading: ThreadHeading;
  last: number;
  at: number;
}

export interface Mark {
  seen: number;
  mentioned: number;
  written: number;
}

export const NO_MARK: Mark = { seen: 0, mentioned: 0, written: 0 };

const postOf = ({ body, dice }: { body: Bytes; dice: Bytes | null }): Post => ({
  ...JSON.parse(textOf(body)),
  ...(dice && { dice: JSON.parse(textOf(dice)) }),
});

const bodyOf = ({ dice: _, ...post }: Post): string => JSON.stringify(post);

const reachOf = (row: { reader: Bytes; heading: Bytes; last: number; at: number }): Reach => ({
  ...row,
  reader: textOf(row.reader),
  heading: JSON.parse(textOf(row.heading)),
});

export class ThreadRows {
  constructor(
    readonly db: Database,
    readonly code: string,
  ) {}

  get #posts() {
    return this.db.selectFrom('posts').where('code', '=', this.code);
  }

  get #reaches() {
    return this.db
      .selectFrom('threads')
      .select([bytes('reader'), bytes('heading'), 'last', 'at'])
      .where('code', '=', this.code);
  }

  async reachesIn(thread: string): Promise<Reach[]> {
    return readable(await this.#reaches.where('thread', '=', thread).execute(), reachOf);
  }

  async reachesOf(readers: Reader[], threads: string[]): Promise<Reach[]> {
    const rows = await this.#reaches.where('thread', 'in', threads).where('reader', 'in', readers).execute();
    return readable(rows, reachOf);
  }

  /** The threads last written in before `before`, latest first: a page of them, and one more if there is one. */
  async latest(readers: Reader[], before: number): Promise<Reach[]> {
    // A query for each reader, so that each is one short walk along the index.
    const pages = readers.map((reader) =>
      this.#reaches
        .where('reader', '=', reader)
        .where('at', '<', before)
        .orderBy('at', 'desc')
        .limit(THREADS_PER_PAGE + 1)
        .execute(),
    );
    const reaches = readable((await Promise.all(pages)).flat(), reachOf);
    return reaches.sort((one, other) => other.at - one.at).slice(0, THREADS_PER_PAGE + 1);
  }

  async countLetters(person: Person): Promise<number> {
    const { count } = await this.db
      .selectFrom('threads')
      .select(({ fn }) => fn.countAll().as('count'))
      .where((row) => row.and({ code: this.code, reader: person }))
      .where('thread', 'like', 'letter:%')
      .executeTakeFirstOrThrow();
    return Number(count);
  }

  /** The posts that end with number `last`. */
  async page(thread: string, last: number, size = POSTS_PER_PAGE): Promise<PostPage> {
    const rows = await this.#posts
      .select([bytes('body'), bytes('dice'), 'number'])
      .where('thread', '=', thread)
      .where('number', '<=', last)
      .orderBy('number', 'desc')
      .limit(size)
      .execute();
    const posts = readable(rows.reverse(), postOf);
    return { posts, more: posts.length > 0 && (rows[0]?.number ?? 0) > 1 };
  }

  async madeBy(request: string): Promise<Post | undefined> {
    const rows = await this.#posts
      .select([bytes('body'), bytes('dice')])
      .where('request', '=', request)
      .execute();
    return rows.map(postOf)[0];
  }

  async lastNumber(thread: string): Promise<number> {
    const latest = this.#posts.select('number').where('thread', '=', thread).orderBy('number', 'desc').limit(1);
    return (await latest.executeTakeFirst())?.number ?? 0;
  }

  /** How many rolls a thread's stream has made. */
  async countRolls(thread: string): Promise<number> {
    const row = await this.#posts
      .select(bytes('dice'))
      .where('thread', '=', thread)
      .where('dice', 'is not', null)
      .orderBy('number', 'desc')
      .limit(1)
      .executeTakeFirst();
    const dice: PostDice | undefined = row && JSON.parse(textOf(row.dice));
    return (dice?.rolls.at(-1)?.index ?? -1) + 1;
  }

  /** All the dice in the posts that these readers may read, in the order of each thread. */
  async diceFor(readers: Reader[]): Promise<PostDice[]> {
    const rows = await this.db
      .selectFrom('posts')
      .innerJoin('threads', (join) =>
        join.onRef('threads.code', '=', 'posts.code').onRef('threads.thread', '=', 'posts.thread'),
      )
      .select(bytes('dice'))
      .where('posts.code', '=', this.code)
      .where('dice', 'is not', null)
      .where('reader', 'in', readers)
      .whereRef('number', '<=', 'last')
      .orderBy('posts.thread')
      .orderBy('number')
      .execute();
    return readable(rows, ({ dice }): PostDice => JSON.parse(textOf(dice)));
  }

  async add(thread: string, posts: Post[]): Promise<void> {
    const rows = posts.map((post) => ({
      code: this.code,
      thread,
      number: post.number,
      request: post.id,
      body: bodyOf(post),
      dice: post.dice ? JSON.stringify(post.dice) : null,
    }));
    await this.db.insertInto('posts').values(rows).execute();
  }

  async replace(thread: string, post: Post): Promise<void> {
    await this.db
      .updateTable('posts')
      .set({ body: bodyOf(post) })
      .where((row) => row.and({ code: this.code, thread, number: post.number }))
      .execute();
  }

  /** Lets `readers` read as far as `last`. */
  async extend(readers: Reader[], { heading, last, at }: Omit<Reach, 'reader'>): Promise<void> {
    const reach = { last, at, heading: JSON.stringify(heading) };
    await this.db
      .insertInto('threads')
      .values(readers.map((reader) => ({ code: this.code, thread: heading.id, reader, ...reach })))
      .onConflict((conflict) => conflict.columns(['code', 'thread', 'reader']).doUpdateSet(reach))
      .execute();
  }

  async marksOf(person: Person, threads: string[]): Promise<Map<string, Mark>> {
    const rows = await this.db
      .selectFrom('marks')
      .select([bytes('thread'), 'seen', 'mentioned', 'written'])
      .where((row) => row.and({ code: this.code, person }))
      .where('thread', 'in', threads)
      .execute();
    return new Map(readable(rows, ({ thread, ...mark }) => [textOf(thread), mark] as const));
  }

  /** Changes a person's mark, and returns it as it was. */
  async mark(person: Person, thread: string, change: (mark: Mark) => Partial<Mark>): Promise<Mark> {
    const before = (await this.marksOf(person, [thread])).get(thread) ?? NO_MARK;
    const mark = { ...before, ...change(before) };
    await this.db
      .insertInto('marks')
      .values({ code: this.code, person, thread, ...mark })
      .onConflict((conflict) => conflict.columns(['code', 'person', 'thread']).doUpdateSet(mark))
      .execute();
    return before;
  }

  async bytesWritten(person: Person): Promise<number> {
    const { total } = await this.db
      .selectFrom('marks')
      .select(sql<number | string | null>`sum(written)`.as('total'))
      .where((row) => row.and({ code: this.code, person }))
      .executeTakeFirstOrThrow();
    return Number(total);
  }

  /** The table's chat lines, oldest first. */
  async chat(): Promise<ChatLine[]> {
    const rows = await this.db
      .selectFrom('chat')
      .select(bytes('body'))
      .where('code', '=', this.code)
      .orderBy('at')
      .execute();
    return readable(rows, ({ body }): ChatLine => JSON.parse(textOf(body)));
  }

  async dropChat(): Promise<void> {
    await this.db.deleteFrom('chat').where('code', '=', this.code).execute();
  }
}
