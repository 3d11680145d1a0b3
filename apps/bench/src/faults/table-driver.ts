// One table of the fault run: two people who play through the client package, two bots and a spectator.
import { Connection, createGame, newToken, type Snapshot } from '@monster-trainer/client/core';
import type { Random, SeatId, Shapes, View } from '@monster-trainer/engine/core';
import type { Moved, Request, RoomMirror } from '@monster-trainer/protocol/table';
import { ClientLog } from './client-log.ts';
import type { FaultClub } from './club.ts';

type Client = Connection<Shapes>;

/** What a game supplies for one table. */
export interface TablePlan<G extends Shapes = Shapes> {
  mirror: RoomMirror<G>;
  options: G['options'];
  waitingOn(game: G['open']): SeatId[];
  decide(view: View<G> & { seat: SeatId }, random: Random): G['command'];
  /** What a person who owes a decision sends in place of it. */
  aside?(snapshot: Snapshot<G>): Request<G> | null;
  /** Another seat's move may shut a choice that was open. */
  contested?: true;
}

/** How often the host changes a setting. No decision number guards that, so only its id keeps it from doubling. */
const SETTING_CHANGES = 0.1;
/** How often a person takes back a choice that they could. */
const UNDOS = 0.3;
const CREATE_TRIES = 50;

async function withTries(act: () => Promise<unknown>): Promise<unknown> {
  for (let tries = 1; ; tries++) {
    try {
      return await act();
    } catch (error) {
      if (tries === CREATE_TRIES) throw error;
    }
  }
}

/** What the run keeps count of, across its tables. */
export interface Traffic {
  unanswered: number;
  /** Called for each move of a game in play that a spectator sees. */
  moved(): void;
  /** Awaited before each of a person's moves. */
  think?(): Promise<void>;
}

export class TableDriver {
  readonly #clients: Client[] = [];
  /** The last move that each has heard take another back, and perhaps their turn with it. */
  readonly #lastUndo = new Map<Client, number>();

  private constructor(
    readonly seen: ClientLog,
    private readonly plan: TablePlan,
    private readonly traffic: Traffic,
    private readonly random: Random,
  ) {}

  /** `made` is awaited before anybody joins. In a `club`, the two people are its members. */
  static async create(
    url: string,
    plan: TablePlan,
    traffic: Traffic,
    random: Random,
    { made, club }: { made?(code: string): Promise<unknown>; club?: FaultClub } = {},
  ): Promise<TableDriver> {
    const [token, friend] = [club ? undefined : newToken(), newToken()];
    const asHost = <T>(act: () => T): T => (club ? club.owner.run(act) : act());
    const game = {
      token,
      club: club?.id,
      ruleset: plan.mirror.ruleset,
      options: plan.options,
      settings: { botSpeed: 'instant' },
    } as const;
    for (let tries = 1; ; tries++) {
      try {
        const { code } = await asHost(() => createGame(url, game));
        await club?.friend.ask('profile/tokens', { games: [{ code, token: friend }] });
        await made?.(code);
        const driver = new TableDriver(new ClientLog(code, game.ruleset), plan, traffic, random);
        const join = (token?: string) => new Connection(url, code, { token }, plan.mirror);
        driver.#clients.push(
          asHost(() => join(token)),
          join(friend),
          join(newToken()),
        );
        return driver;
      } catch (error) {
        if (tries === CREATE_TRIES) throw error;
      }
    }
  }

  /** `prepare` is awaited once everybody has joined, and is tried again if a kill cuts it short. */
  async play(prepare?: () => Promise<unknown>): Promise<void> {
    const [host, friend, spectator] = this.#clients as [Client, Client, Client];
    for (const client of this.#clients) this.seen.watch(client, client === spectator);
    for (const client of [host, friend]) {
      const hear = ({ move, events }: Moved<Shapes>) =>
        events.some(({ type }) => type === 'tookBack') && this.#lastUndo.set(client, move);
      client.on('moved', hear);
      client.on('joined', ({ history }) => history.map(hear));
    }
    spectator.on('moved', ({ snapshot }) => snapshot.table.phase === 'playing' && this.traffic.moved());
    try {
      await Promise.all(this.#clients.map((client) => client.until()));
      if (prepare) await withTries(prepare);
      await this.#ask(host, { type: 'sit', name: 'Ada', salt: newToken().slice(32) });
      await this.#ask(friend, { type: 'sit', name: 'Bo', salt: newToken().slice(32) });
      for (const type of ['addBot', 'addBot', 'start'] as const) await this.#ask(host, { type });
      await Promise.all([this.#playSeat(host), this.#playSeat(friend)]);
    } catch (error) {
      this.seen.failure = error instanceof Error ? error.message : String(error);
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
      const snapshot = await client.until(
        ({ table: { game, phase, seats }, seat }) =>
          phase === 'over' || (game && seat && !seats[seat]?.awayUntil && this.plan.waitingOn(game).includes(seat)),
      );
      const { table, seat, person, view } = snapshot;
      if (table.phase === 'over' || !view || !seat) return;
      const decision = table.seats[seat]?.decision ?? 0;
      if (person === table.host && this.random() < SETTING_CHANGES)
        await this.#ask(client, { type: 'setSettings', settings: { lateJoin: !table.settings.lateJoin } });
      else {
        const play = () =>
          ({ type: 'play', decision, command: this.plan.decide({ ...view, seat }, this.random) }) as const;
        await this.#ask(client, this.plan.aside?.(snapshot) ?? play());
        while (client.snapshot?.undo && this.random() < UNDOS)
          await this.#ask(client, { type: 'undo', decision: client.snapshot.table.seats[seat]?.decision ?? 0 });
      }
    }
  }

  /** Every request is a legal one, so a refusal is a fault, unless another move has overtaken it. */
  async #ask(client: Client, request: Request<Shapes>): Promise<void> {
    const sentAt = client.snapshot?.table.move ?? 0;
    this.traffic.unanswered++;
    const answer = await client.send(request).finally(() => this.traffic.unanswered--);
    const overtaken = (client.snapshot?.table.move ?? 0) > sentAt;
    if (
      !answer.ok &&
      overtaken &&
      (request.type === 'undo' || this.plan.contested || (this.#lastUndo.get(client) ?? 0) > sentAt)
    )
      return;
    if (!answer.ok) throw new Error(`${request.type} was refused: ${answer.refusal.code}`);
    this.seen.acknowledged.push({ by: client.snapshot?.person ?? null, request, move: answer.move });
  }
}
