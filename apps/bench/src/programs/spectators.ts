// Spectators, in a process of their own so that reading for them never holds up the players' clients.
import { setTimeout as sleep } from 'node:timers/promises';
import { newToken } from '@monster-trainer/client/core';
import { answer } from '../child.ts';
import { now } from '../clock.ts';
import { joinOurs } from '../hosts/join.ts';

const QUIET_MS = 1000;

/** When the last of them heard of each move, and how many did. */
const heardAt: number[] = [];
const counts: number[] = [];

function failed(error: Error): never {
  throw error;
}

await answer(
  async ({ port, code, count }: { port: number; code: string; count: number }) => {
    for (let spectator = 0; spectator < count; spectator++) {
      let move = 0;
      const heard = () => {
        counts[move] = (counts[move] ?? 0) + 1;
        heardAt[move++] = now();
      };
      await joinOurs(port, code, newToken(), { heard, failed });
    }
    return {};
  },
  async () => {
    await sleep(QUIET_MS);
    return { heardAt, counts };
  },
);
