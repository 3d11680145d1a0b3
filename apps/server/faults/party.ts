// One table of the fault run: two people who play through the client package, two bots and a spectator.
import { suggest } from '@monster-trainer/bots';
import { type Connection, createGame, joinTable, newToken } from '@monster-trainer/client';
import type { Random } from '@monster-trainer/engine/core';
import { type MonsterTrainer, type Pace, PRESETS, waitingOn } from '@monster-trainer/engine/trainer';
import type { Request } from '@monster-trainer/protocol/table';
import { Witness } from './witness.ts';

type Client = Connection<MonsterTrainer>;

/** How often the host changes a setting. No decision number guards that, so only its id keeps it from doubling. */
const FIDGETS = 0.1;
const CREATE_TRIES = 50;

/** What the run keeps count of, across its tables. */
export interface Traffic {
  unanswered: number;
  /** Called for each move of a game in play that a spectator sees. */
  moved(): void;
  /** Awaited before each of a person's moves. */
  think?(): Promise<void>;
}

export class Party {
  readonly #clients: Client[] = [];

  private constructor(
    readonly witness: Witness,
    private readonly traffic: Traffic,
    private readonly random: Random,
  ) {}

  /** `made` is awaited before anybody joins. */
  static async gather(
    url: string,
    pace: Pace,
    traffic: Traffic,
    random: Random,
    made?: (code: string) => Promise<unknown>,
  ): Promise<Party> {
    const token = newToken();
    const game = { token, options: { ...PRESETS.quick, pace }, settings: { botSpeed: 'instant' } } as const;
    for (let tries = 1; ; tries++) {
      try {
        const { code } = await createGame(url, game);
        await made?.(code);
        const party = new Party(new Witness(code), traffic, random);
        party.#clients.push(...[token, newToken(), newToken()].map((token) => joinTable(url, code, { token })));
        return party;
      } catch (error) {
        if (tries === CREATE_TRIES) throw error;
      }
    }
  }

  async play(): Promise<void> {
    const [host, friend, spectator] = this.#clients as [Client, Client, Client];
    for (const client of this.#clients) this.witness.watch(client, client === spectator);
    spectator.on('moved', ({ snapshot }) => snapshot.table.phase === 'playing' && this.traffic.moved());
    try {
      await Promise.all(this.#clients.map((client) => client.until()));
      await this.#ask(host, { type: 'sit', name: 'Ada', salt: newToken().slice(32) });
      await this.#ask(friend, { type: 'sit', name: 'Bo', salt: newToken().slice(32) });
      for (const type of ['addBot', 'addBot', 'start'] as const) await this.#ask(host, { type });
      await Promise.all([this.#playSeat(host), this.#playSeat(friend)]);
    } catch (error) {
      this.witness.failure = error instanceof Error ? error.message : String(error);
    } finally {
      this.leave();
    }
  }

  leave(): void {
    for (const client of this.#clients) client.leave();
  }

  async #playSeat(client: Client): Promise<void> {
    for (;;) {
      await this.traffic.think?.();
      const { table, seat, person } = await client.until(
        ({ table: { game, phase }, seat }) => phase === 'over' || (game && seat && waitingOn(game).includes(seat)),
      );
      if (table.phase === 'over' || !table.game || !seat) return;
      const decision = table.seats[seat]?.decision ?? 0;
      if (person === table.host && this.random() < FIDGETS)
        await this.#ask(client, { type: 'setSettings', settings: { lateJoin: !table.settings.lateJoin } });
      else await this.#ask(client, { type: 'play', decision, command: suggest(table.game, seat, this.random) });
    }
  }

  /** Every request is a legal one, so a refusal is a fault. */
  async #ask(client: Client, request: Request<MonsterTrainer>): Promise<void> {
    this.traffic.unanswered++;
    const answer = await client.send(request).finally(() => this.traffic.unanswered--);
    if (!answer.ok) throw new Error(`${request.type} was refused: ${answer.refusal.code}`);
    this.witness.acknowledged.push({ by: client.snapshot?.person ?? '', request, move: answer.move });
  }
}
