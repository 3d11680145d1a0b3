// A player's heap through one long game.
import { EventEmitter, once } from 'node:events';
import type { Browser } from 'playwright-core';
import { hostTable, type PageGame } from './hosted-table.ts';
import { Phone } from './phone.ts';

/** Long enough for the stage to draw what happened, and so to make its textures. */
const WATCH_MS = 100;

export interface LongGame extends PageGame {
  /** How many turns the whole table has had. */
  turnsIn(game: unknown): number;
}

type Send = (method: 'HeapProfiler.collectGarbage' | 'Runtime.getHeapUsage') => Promise<{ usedSize?: number }>;

/** Returns what gives a way to send to the page and to each of its workers, for which Playwright opens no session. */
async function followThreads({ tools }: Phone): Promise<() => Send[]> {
  const workers = new Set<string>();
  const answers = new EventEmitter();
  let lastId = 0;
  tools.on(
    'Target.attachedToTarget',
    ({ sessionId, targetInfo }) => targetInfo.type === 'worker' && workers.add(sessionId),
  );
  tools.on('Target.detachedFromTarget', ({ sessionId }) => workers.delete(sessionId));
  tools.on('Target.receivedMessageFromTarget', ({ message }) => {
    const { id, result } = JSON.parse(message);
    answers.emit(`${id}`, result);
  });
  await tools.send('Target.setAutoAttach', { autoAttach: true, waitForDebuggerOnStart: false, flatten: false });
  const toWorker =
    (sessionId: string): Send =>
    async (method) => {
      const id = ++lastId;
      const answer = once(answers, `${id}`);
      await tools.send('Target.sendMessageToTarget', { sessionId, message: JSON.stringify({ id, method }) });
      return (await answer)[0];
    };
  return () => [(method) => tools.send(method), ...[...workers].map(toWorker)];
}

async function heapMegabytes(threads: Send[]): Promise<number> {
  let bytes = 0;
  for (const send of threads) {
    await send('HeapProfiler.collectGarbage');
    bytes += (await send('Runtime.getHeapUsage')).usedSize ?? Number.NaN;
  }
  return bytes / 1e6;
}

/** Of the page and its workers together, in megabytes, at each of `turns`. */
export async function heapThrough(browser: Browser, port: number, game: LongGame, turns: number[]): Promise<number[]> {
  const table = await hostTable(port, game, { botSpeed: 'instant' });
  // Pixels are not on the heap, and fewer are quicker to draw.
  const phone = await Phone.open(browser, 1, 1);
  try {
    const threads = await followThreads(phone);
    await phone.join(table.url);
    await table.start();
    const sizes = [];
    for (const turn of turns) {
      do {
        if (!(await phone.choose(WATCH_MS))) throw new Error(`${game.name} ended before turn ${turn}`);
      } while (game.turnsIn(table.state()) < turn);
      sizes.push(await heapMegabytes(threads()));
    }
    return sizes;
  } finally {
    await phone.close();
    table.leave();
  }
}
