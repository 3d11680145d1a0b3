// Playing scripts on a host, and measuring what it costs.
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { gameOf } from '../../server/src/store/saves.ts';
import { viewOf } from '../../server/src/table/table.ts';
import type { Usage } from './child.ts';
import { now } from './clock.ts';
import type { Host, Seated } from './hosts/host.ts';
import { percentile } from './percentile.ts';
import { type Script, tableAt } from './script.ts';
import { REGISTRY } from './table-recorder.ts';

/** No run of moves may take longer, so that a host which stops answering ends the benchmark. */
const PATIENCE_MS = 180_000;
const SEATED_AT_ONCE = 10;

/** A server is at rest once it uses less than this share of a core for this long, or has been waited for this often. */
const REST = { share: 0.2, ms: 30, tries: 1000 };

/** Played flat out, a server may leave work for after its last answer, as ours does its packing. That counts too. */
async function usageAtRest({ server }: Host): Promise<Usage> {
  let usage = await server.usage();
  for (let tries = 0; tries < REST.tries; tries++) {
    const before = usage;
    usage = await sleep(REST.ms).then(() => server.usage());
    if (usage.cpuSeconds - before.cpuSeconds < (REST.share * REST.ms) / 1000) break;
  }
  return usage;
}

/** One table's clients. A move is done when all of them have been told of it. */
class TableClients {
  seated!: Seated;
  played = 0;
  #unheard = 0;
  #settle: { resolve(): void; reject(error: Error): void } | undefined;
  #failure: Error | undefined;

  constructor(
    readonly number: number,
    readonly script: Script,
  ) {}

  readonly heard = (): void => {
    if (--this.#unheard === 0) this.#settle?.resolve();
  };

  readonly failed = (error: Error): void => {
    this.#failure ??= error;
    this.#settle?.reject(error);
  };

  move(): Promise<void> {
    return new Promise((resolve, reject) => {
      const play = this.script.plays[this.played];
      if (this.#failure || !play) return reject(this.#failure ?? new Error('The script has run out'));
      this.#settle = { resolve, reject };
      this.#unheard = this.seated.sockets.length;
      this.seated.send(play, this.played++);
    });
  }
}

export interface Run {
  moves: number;
  seconds: number;
  cpuSeconds: number;
  /** To one client. */
  bytes: number;
  /** From each command to the last client told of it, in milliseconds. */
  latencies: number[];
  /** When each of those began, by the clock that all processes share. */
  sentAt: number[];
}

export class Load {
  private constructor(
    readonly host: Host,
    private readonly tables: TableClients[],
  ) {}

  /** Seats the players of all its scripts, or of some. */
  static async on(host: Host, from = 0, to?: number): Promise<Load> {
    const tables = host.scripts.slice(from, to).map((script, at) => new TableClients(from + at, script));
    const unseated = tables.values();
    const seatNext = async () => {
      for (const clients of unseated) clients.seated = await host.seat(clients.number, clients);
    };
    await Promise.all(Array.from({ length: SEATED_AT_ONCE }, seatNext));
    return new Load(host, tables);
  }

  /** Each table makes `moves` moves: one every `everyMs`, spread evenly among the tables, or else as fast as it can. */
  async run(moves: number, everyMs = 0): Promise<Run> {
    const { tables } = this;
    const sockets = tables.flatMap(({ seated }) => seated.sockets);
    const bytesRead = () => sockets.reduce((sum, socket) => sum + socket.bytesRead, 0);
    const before = await this.host.server.usage();
    const [bytesBefore, began] = [bytesRead(), now()];
    const latencies: number[] = [];
    const sentAt: number[] = [];
    const play = async (clients: TableClients, table: number) => {
      for (let move = 0; move < moves; move++) {
        const early = everyMs && began + everyMs * (move + (table + 1) / tables.length) - now();
        if (early > 0) await sleep(early);
        // A move held up by the one before is timed from when it was due, or a slow host would set its own load.
        const sent = now() + Math.min(0, early);
        await clients.move();
        latencies.push(now() - sent);
        sentAt.push(sent);
      }
    };
    const stuck = new Error(`The host did not finish in ${PATIENCE_MS / 1000} seconds`);
    const patience = setTimeout(() => {
      for (const clients of tables) clients.failed(stuck);
    }, PATIENCE_MS);
    await Promise.all(tables.map(play)).finally(() => clearTimeout(patience));
    const seconds = (now() - began) / 1000;
    const after = await (everyMs ? this.host.server.usage() : usageAtRest(this.host));
    return {
      moves: latencies.length,
      seconds,
      cpuSeconds: after.cpuSeconds - before.cpuSeconds,
      bytes: ((bytesRead() - bytesBefore) * tables.length) / sockets.length,
      latencies,
      sentAt,
    };
  }

  /** The same load, at only some of the tables. */
  part(from: number, to?: number): Load {
    return new Load(this.host, this.tables.slice(from, to));
  }

  /** Throws unless the host shows each game just as its script has it by now. */
  async check(): Promise<void> {
    for (const { number, seated, script, played } of this.tables) {
      const table = tableAt(script, played);
      if (seated.shown && !isDeepStrictEqual(await seated.shown(), viewOf(table, gameOf(REGISTRY, table).ruleset).game))
        throw new Error(`Table ${number} is not where its script is after ${played} moves`);
    }
  }

  leave(): void {
    for (const socket of this.tables.flatMap(({ seated }) => seated.sockets)) socket.close();
  }

  stop(): Promise<void> {
    this.leave();
    return this.host.server.stop();
  }
}

/** Runs that were made in turn with another's, as one. */
export function together(runs: Run[]): Run {
  const sum = (key: Exclude<keyof Run, 'latencies' | 'sentAt'>) => runs.reduce((total, run) => total + run[key], 0);
  return {
    moves: sum('moves'),
    seconds: sum('seconds'),
    cpuSeconds: sum('cpuSeconds'),
    bytes: sum('bytes'),
    latencies: runs.flatMap(({ latencies }) => latencies),
    sentAt: runs.flatMap(({ sentAt }) => sentAt),
  };
}

export const p50Of = ({ latencies }: Run): number => percentile(latencies, 50);
export const p99Of = ({ latencies }: Run): number => percentile(latencies, 99);
export const cpuRateOf = ({ moves, cpuSeconds }: Run): number => moves / cpuSeconds;
export const bytesOf = ({ moves, bytes }: Run): number => bytes / moves;
