// Reading a table's threads over its connection.
import type { Shapes } from '@monster-trainer/engine/core';
import type { Post, PostPage, Request, Thread, ThreadPage, ThreadRequest } from '@monster-trainer/protocol/table';
import type { Connection } from './connection.ts';

/** Waits out the limit on reading, and throws on any other refusal. */
async function read<G extends Shapes>(connection: Connection<G>, request: ThreadRequest) {
  for (;;) {
    const answer = await connection.send(request as Request<G>);
    if (answer.ok) return answer;
    const { refusal } = answer;
    if (!('retryIn' in refusal)) throw new Error(`The threads could not be read: ${refusal.code}`);
    await new Promise((resolve) => setTimeout(resolve, refusal.retryIn));
  }
}

export const fetchThreads = async <G extends Shapes>(connection: Connection<G>, before?: number): Promise<ThreadPage> =>
  (await read(connection, { type: 'threads', before })).threads ?? { threads: [], next: null };

/** The latest page of a thread, or the page before a post. */
export const fetchPosts = async <G extends Shapes>(
  connection: Connection<G>,
  thread: string,
  before?: number,
): Promise<PostPage> => (await read(connection, { type: 'posts', thread, before })).posts ?? { posts: [], more: false };

export interface WholeThread extends Thread {
  posts: Post[];
}

/** Every post that this person may read in the threads that are `wanted`, however many pages that takes. */
export async function fetchWriting<G extends Shapes>(
  connection: Connection<G>,
  wanted: (thread: Thread) => boolean = () => true,
): Promise<WholeThread[]> {
  const threads = new Map<string, Thread>();
  for (let before: number | null | undefined; before !== null; ) {
    const page: ThreadPage = await fetchThreads(connection, before);
    for (const thread of page.threads) if (thread.last > 0 && wanted(thread)) threads.set(thread.id, thread);
    before = page.next;
  }
  const whole: WholeThread[] = [];
  for (const thread of threads.values()) {
    const pages: PostPage[] = [];
    do pages.unshift(await fetchPosts(connection, thread.id, pages[0]?.posts[0]?.number));
    while (pages[0]?.more);
    whole.push({ ...thread, posts: pages.flatMap(({ posts }) => posts) });
  }
  return whole;
}
