// A player's heap through one long game.
import type { Browser } from 'playwright-core';
import { hostTable, type PageGame } from './hosted-table.ts';
import { Phone } from './phone.ts';

/** Long enough for the stage to draw what happened, and so to make its textures. */
const WATCH_MS = 100;

export interface LongGame extends PageGame {
  /** How many turns the whole table has had. */
  turnsIn(game: unknown): number;
}

async function heapMegabytes({ tools }: Phone): Promise<number> {
  await tools.send('HeapProfiler.collectGarbage');
  return (await tools.send('Runtime.getHeapUsage')).usedSize / 1e6;
}

/** In megabytes, at each of `turns`. */
export async function heapThrough(browser: Browser, port: number, game: LongGame, turns: number[]): Promise<number[]> {
  const table = await hostTable(port, game, { botSpeed: 'instant' });
  // Pixels are not on the heap, and fewer are quicker to draw.
  const phone = await Phone.open(browser, 1, 1);
  try {
    await phone.join(table.url);
    await table.start();
    const sizes = [];
    for (const turn of turns) {
      do {
        if (!(await phone.choose(WATCH_MS))) throw new Error(`${game.name} ended before turn ${turn}`);
      } while (game.turnsIn(table.state()) < turn);
      sizes.push(await heapMegabytes(phone));
    }
    return sizes;
  } finally {
    await phone.close();
    table.leave();
  }
}
