// Playing a run's games on every core, each in a process that runs `hand.ts`.
import { fork } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import type { Player } from './simulate.ts';
import type { Played } from './study.ts';

const HAND = fileURLToPath(new URL('hand.ts', import.meta.url));

export const onAllCores =
  (progress: (done: number) => void): Player =>
  async (run, deals) => {
    const games: Played[] = [];
    let dealt = 0;
    let done = 0;
    const work = () =>
      new Promise<void>((resolve, reject) => {
        const hand = fork(HAND, { execArgv: ['--import', import.meta.resolve('tsx')] });
        let index = 0;
        const deal = () => {
          index = dealt++;
          if (index < deals.length) hand.send({ run, ...deals[index] });
          else hand.disconnect();
        };
        hand.on('message', (game: Played) => {
          games[index] = game;
          progress(++done);
          deal();
        });
        hand.on('exit', (status) => {
          if (status === 0) return resolve();
          // The other hands stop after the game they are on.
          dealt = deals.length;
          reject(new Error(`The game of seed ${deals[index]?.seed} failed`));
        });
        deal();
      });
    await Promise.all(Array.from({ length: Math.min(deals.length, availableParallelism()) }, work));
    return games;
  };
