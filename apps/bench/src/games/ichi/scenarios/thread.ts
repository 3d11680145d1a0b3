// Whether a campaign is slower to join, read or write in when its table's thread is ten times as long.
import { setTimeout as sleep } from 'node:timers/promises';
import { fetchPosts, fetchThreads, newToken } from '@monster-trainer/client/core';
import { joinCampaign } from '@monster-trainer/client/ichi';
import { type Post, TABLE_THREAD } from '@monster-trainer/protocol/table';
import { startServer } from '../../../../../server/src/server.ts';
import { readSettings } from '../../../../../server/src/settings.ts';
import type { Database } from '../../../../../server/src/store/database.ts';
import type { Table } from '../../../../../server/src/table/table.ts';
import { plainHeading } from '../../../../../server/src/threads/access.ts';
import { rollIn } from '../../../../../server/src/threads/dice.ts';
import { EVERYONE, ThreadRows } from '../../../../../server/src/threads/rows.ts';
import { metricOf } from '../../../hosts/metrics.ts';
import { flatness, LONGER, timed } from '../../../scenarios/flatness.ts';
import type { Bench, Scenario } from '../../../scenarios/scenario.ts';
import { storeCampaign } from '../long-campaign.ts';

const TASKS = {
  wakeMs: 'Waking and joining the table',
  openMs: 'Opening the thread',
  pageMs: 'A page from its middle',
  postMs: 'Posting',
  rollMs: 'Posting a roll',
};

const TEXT = 'We ford the river at dawn, and make camp under the old bridge. '.repeat(4);
/** One post in this many has a roll. */
const ROLL_EVERY = 10;

/** The server takes three posts a second from one person, so these go straight into the database. */
function storePosts(database: Database, table: Table, count: number): Promise<void> {
  return database.transaction().execute(async (db) => {
    const rows = new ThreadRows(db, table.code);
    const speakers = Object.entries(table.seats).map(([seat, { name, person }]) => ({ seat, name, person }));
    const began = Date.now() - count;
    for (let at = 0; at < count; at++) {
      const dice =
        at % ROLL_EVERY === 0 && rollIn(table, TABLE_THREAD, at / ROLL_EVERY, [{ count: 2, sides: 6, plus: 0 }]);
      const post = { ...speakers[at % speakers.length], id: `old ${at}`, at: began + at, number: at + 1, text: TEXT };
      await rows.add(TABLE_THREAD, [{ ...post, ...(dice && { dice }) } as Post]);
    }
    await rows.extend([EVERYONE], { heading: plainHeading(TABLE_THREAD), last: count, at: began + count });
  });
}

/** Starts a server whose one campaign has `posts` in its table's thread. */
async function siteOf({ programs, sizes }: Bench, posts: number) {
  const dataDir = programs.newFolder();
  const tokens = Array.from({ length: sizes.thread.players }, newToken);
  const storing = await startServer(readSettings({ HOST: '127.0.0.1', PORT: '0', DATA_DIR: dataDir }));
  const table = await storeCampaign(storing, tokens, 0);
  await storePosts(storing.store.db, table, posts).finally(() => storing.stop());
  const server = await programs.start<{ port: number }>('ours', { dataDir });
  const { port } = server.ready;

  let visits = 0;

  async function visit() {
    const token = tokens[visits++ % tokens.length];
    const began = performance.now();
    const player = joinCampaign(`http://127.0.0.1:${port}/`, table.code, { token });
    await player.until(({ view }) => view?.secret);
    const wakeMs = performance.now() - began;
    async function read(before?: number) {
      const page = await fetchPosts(player, TABLE_THREAD, before);
      if ((page.posts.at(-1)?.number ?? 0) < (before ?? posts) - 1) throw new Error('A page of the thread is short');
    }
    /** The limit on posts is waited out, and only the attempt that is taken is timed. */
    async function timePost(text: string): Promise<number> {
      const sent = performance.now();
      const answer = await player.send({ type: 'post', thread: TABLE_THREAD, text });
      if (answer.ok) return performance.now() - sent;
      if (!('retryIn' in answer.refusal)) throw new Error(`A post was refused: ${answer.refusal.code}`);
      await sleep(answer.refusal.retryIn);
      return timePost(text);
    }
    const times = {
      wakeMs,
      openMs: await timed(() => fetchThreads(player).then(() => read())),
      pageMs: await timed(() => read(posts / 2)),
      postMs: await timePost(TEXT),
      rollMs: await timePost('/roll 2d6'),
    };
    player.leave();
    while ((await metricOf(port, 'games_awake')) > 0) await sleep(10);
    return times;
  }
  return { server, visit };
}

export const thread: Scenario = async (bench) => {
  const {
    rounds,
    thread: { posts, visits },
  } = bench.sizes;
  const sites: Awaited<ReturnType<typeof siteOf>>[] = [];
  try {
    for (const count of [posts, LONGER * posts]) sites.push(await siteOf(bench, count));
    return await flatness({
      name: 'thread',
      heads: [`${posts.toLocaleString('en')} posts`, `${(LONGER * posts).toLocaleString('en')} posts`],
      tasks: TASKS,
      visits: sites.map(({ visit }) => visit),
      rounds,
      visitsEach: visits,
    });
  } finally {
    for (const { server } of sites) await server.stop();
  }
};
