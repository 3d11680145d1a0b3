// Hosts that take turns at the same stretches of play. Every round has new tables, so all rounds do the same work.
import type { Host } from '../hosts/host.ts';
import { Load, type Run } from '../load.ts';
import { inTurn } from './scenario.ts';

export class Turns {
  #rounds = 0;

  /** Each host has the same `tables` scripts over again for every round that is to be played. */
  constructor(
    private readonly hosts: Host[],
    private readonly tables: number,
  ) {}

  /** For each host, a run for each round. */
  async play(rounds: number, moves: number, everyMs = 0): Promise<Run[][]> {
    const { hosts, tables } = this;
    const first = this.#rounds;
    this.#rounds += rounds;
    return inTurn(rounds, hosts, async (host, round) => {
      const from = (first + round) * tables;
      const load = await Load.on(host, from, from + tables);
      const run = await load.run(moves, everyMs);
      await load.check().finally(() => load.leave());
      return run;
    });
  }

  async stop(): Promise<void> {
    for (const { server } of this.hosts) await server.stop();
  }
}

export const repeated = <T>(items: T[], times: number): T[] => Array.from({ length: times }, () => items).flat();
