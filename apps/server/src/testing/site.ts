// A real server on loopback with a scratch data folder, and people who join it through the client package.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { suggest } from '@monster-trainer/bots';
import { type Connection, createGame, joinTable, type NewGame, newToken } from '@monster-trainer/client';
import { seededRandom } from '@monster-trainer/engine/core';
import { type MonsterTrainer, PRESETS, waitingOn } from '@monster-trainer/engine/trainer';
import { type Parts, type Running, startServer } from '../server.ts';
import { readSettings } from '../settings.ts';

export type Visitor = Connection<MonsterTrainer> & { token: string };

export const SHORT_GAME = { ...PRESETS.quick, champion: 3 };

/** Colyseus keeps its rooms in module state, so a test file runs one site at a time. */
export class TestSite {
  running!: Running;
  readonly dataDir = mkdtempSync(join(tmpdir(), 'monster-trainer-'));
  readonly #visitors: Visitor[] = [];

  constructor(
    private readonly env: Record<string, string> = {},
    private readonly parts: Parts = {},
  ) {}

  get url(): string {
    return `http://127.0.0.1:${this.running.port}/`;
  }

  /** After a stop, it starts again on the same port with the same data. */
  async start(): Promise<this> {
    const PORT = String(this.running?.port ?? 0);
    const env = { HOST: '127.0.0.1', PORT, DATA_DIR: this.dataDir, MESSAGES_PER_SECOND: '100000', ...this.env };
    this.running = await startServer(readSettings(env), this.parts);
    return this;
  }

  async close(): Promise<void> {
    for (const visitor of this.#visitors) visitor.leave();
    await this.running.stop();
    rmSync(this.dataDir, { recursive: true });
  }

  async visit(code: string, token = newToken(), name = ''): Promise<Visitor> {
    const visitor = Object.assign(joinTable(this.url, code, { token, name }), { token });
    this.#visitors.push(visitor);
    await visitor.until();
    return visitor;
  }

  /** A lobby with these people seated, the first as its host. */
  async lobby(names: string[], game: Partial<NewGame> = {}): Promise<Visitor[]> {
    const token = newToken();
    const settings = { botSpeed: 'instant', ...game.settings } as const;
    const { code } = await createGame(this.url, { token, options: SHORT_GAME, ...game, settings });
    const seated: Visitor[] = [];
    for (const name of names) {
      const visitor = await this.visit(code, seated.length === 0 ? token : newToken());
      await visitor.sit(name);
      seated.push(visitor);
    }
    await Promise.all(seated.map((visitor) => visitor.until(({ table }) => table.seating.length === names.length)));
    return seated;
  }
}

/** Plays a seat with the bot's suggestions, for `moves` moves or to the end of the game. */
export async function playOn(player: Connection<MonsterTrainer>, moves = Number.POSITIVE_INFINITY): Promise<void> {
  const random = seededRandom(1);
  for (let played = 0; played < moves; played++) {
    const { table, seat } = await player.until(
      ({ table: { game, phase }, seat }) => phase === 'over' || (game && seat && waitingOn(game).includes(seat)),
    );
    if (!table.game || !seat || table.phase === 'over') return;
    const answer = await player.play(suggest(table.game, seat, random));
    if (!answer.ok) throw new Error(`A suggested move was refused: ${answer.refusal.code}`);
  }
}
