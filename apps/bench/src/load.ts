// Playing scripts on a host, and measuring what it costs.
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { type Script, tableAt } from './games.ts';
import type { Host, Seated } from './hosts/host.ts';

/** No run of moves may take longer, so that a host which stops answering ends the benchmark. */
const PATIENCE_MS = 180_000;
const SEATED_AT_ONCE = 10;

/** In milliseconds. Every process on a machine reads the same time. */
export const now = (): number => Number(process.hrtime.bigint()) / 1e6;

/** One table's clients. A move is done when all of them have been told of it. */
class Party {
  seated!: Seated;
  played = 0;
  #unheard = 0;
  #settle: { resolve(): void; reject(error: Error): void } | undefined;
  #failure: Error | undefined;

  constructor(readonly script: Script) {}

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
      this.#unheard = this.seated.lines.length;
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
    private readonly parties: Party[],
  ) {}

  static async on(host: Host): Promise<Load> {
    const parties = host.scripts.map((script) => new Party(script));
    const unseated = parties.entries();
    const usher = async () => {
      for (const [table, party] of unseated) party.seated = await host.seat(table, party);
    };
    await Promise.all(Array.from({ length: SEATED_AT_ONCE }, usher));
    return new Load(host, parties);
  }

  /** Each table makes `moves` moves: one every `everyMs`, spread evenly among the tables, or else as fast as it can. */
  async run(moves: number, everyMs = 0): Promise<Run> {
    const { parties } = this;
    const lines = parties.flatMap(({ seated }) => seated.lines);
    const bytesRead = () => lines.reduce((sum, line) => sum + line.bytesRead, 0);
    const before = await this.host.server.usage();
    const [bytesBefore, began] = [bytesRead(), now()];
    const latencies: number[] = [];
    const sentAt: number[] = [];
    const play = async (party: Party, table: number) => {
      for (let move = 0; move < moves; move++) {
        const early = everyMs && began + everyMs * (move + (table + 1) / parties.length) - now();
        if (early > 0) await sleep(early);
        // A move held up by the one before is timed from when it was due, or a slow host would set its own load.
        const sent = now() + Math.min(0, early);
        await party.move();
        latencies.push(now() - sent);
        sentAt.push(sent);
      }
    };
    const stuck = new Error(`The host did not finish in ${PATIENCE_MS / 1000} seconds`);
    const patience = setTimeout(() => {
      for (const party of parties) party.failed(stuck);
    }, PATIENCE_MS);
    await Promise.all(parties.map(play)).finally(() => clearTimeout(patience));
    const seconds = (now() - began) / 1000;
    const after = await this.host.server.usage();
    return {
      moves: latencies.length,
      seconds,
      cpuSeconds: after.cpuSeconds - before.cpuSeconds,
      bytes: ((bytesRead() - bytesBefore) * parties.length) / lines.length,
      latencies,
      sentAt,
    };
  }

  /** The same load, at only some of the tables. */
  part(from: number, to?: number): Load {
    return new Load(this.host, this.parties.slice(from, to));
  }

  /** Throws unless the host shows each game just as its script has it by now. */
  async check(): Promise<void> {
    for (const [at, { seated, script, played }] of this.parties.entries()) {
      if (seated.shown && !isDeepStrictEqual(await seated.shown(), tableAt(script, played).state))
        throw new Error(`Table ${at} is not where its script is after ${played} moves`);
    }
  }

  stop(): Promise<void> {
    for (const line of this.parties.flatMap(({ seated }) => seated.lines)) line.close();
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

/** By nearest rank. */
export const percentile = (values: number[], percent: number): number =>
  [...values].sort((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1] ?? Number.NaN;
