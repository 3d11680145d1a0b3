// Playing a run's games on every core, each in a process that runs `worker.ts`.
import { fork } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import type { PlayDeals } from './simulate.ts';
import type { Played } from './study.ts';

const WORKER = fileURLToPath(new URL('worker.ts', import.meta.url));

export const onAllCores =
  (progress: (done: number) => void): PlayDeals =>
  async (run, deals) => {
    const games: Played[] = [];
    let dealt = 0;
    let done = 0;
    const work = () =>
      new Promise<void>((resolve, reject) => {
        const worker = fork(WORKER, { execArgv: ['--import', import.meta.resolve('tsx')] });
        let index = 0;
        const deal = () => {
          index = dealt++;
          if (index < deals.length) worker.send({ run, ...deals[index] });
          else worker.disconnect();
        };
        worker.on('message', (game: Played) => {
          games[index] = game;
          progress(++done);
          deal();
        });
        worker.on('exit', (status) => {
          if (status === 0) return resolve();
          // The other workers stop after the game they are on.
          dealt = deals.length;
          reject(new Error(`The game of seed ${deals[index]?.seed} failed`));
        });
        deal();
      });
    await Promise.all(Array.from({ length: Math.min(deals.length, availableParallelism()) }, work));
    return games;
  };
