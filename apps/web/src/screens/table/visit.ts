// This browser's stay at one table: the connection, as signals for the screens to read.
import { type Connection, joinTable, type Snapshot, type Status } from '@monster-trainer/client';
import { tidy } from '@monster-trainer/engine/core';
import type { Command, MonsterTrainer } from '@monster-trainer/engine/trainer';
import type { Answer, ChatLine, Messages, Request } from '@monster-trainer/protocol';
import { batch, signal } from '@preact/signals';
import { keepPass, myCounter, myName, type Pass } from '../../passes.ts';
import { BASE } from '../../route.ts';
import { playSound } from '../../stage/sound.ts';
import { toast } from '../../ui/toasts.tsx';
import { wordRefusal } from '../../words/refusals.ts';
import type { Hand } from '../game/hand.ts';
import { Showing } from '../game/showing.ts';

export type Here = Snapshot<MonsterTrainer>;
export type Cheer = Messages<MonsterTrainer>['reaction'] & { id: number };

const CHAT_LINES = 200;
const CHEER_MS = 3000;
const MOST_CHEERS = 8;

export class Visit {
  readonly showing = new Showing();
  readonly here = signal<Here | null>(null);
  readonly status = signal<Status>({ is: 'connecting' });
  readonly chat = signal<ChatLine[]>([]);
  /** How many lines others have said since this page opened. */
  readonly heard = signal(0);
  readonly cheers = signal<Cheer[]>([]);
  readonly pass;
  readonly connection: Connection<MonsterTrainer>;
  /** How far the server's clock is ahead of this one. */
  clockSkew = 0;
  readonly #sending = signal(false);
  #cheered = 0;

  constructor(
    readonly code: string,
    pass: Pass,
    ticket?: string,
  ) {
    this.pass = signal(pass);
    const connection = joinTable(BASE, code, { token: pass.token, name: pass.name, ticket });
    this.connection = connection;
    connection.on('status', (status) => {
      this.status.value = status;
    });
    connection.on('joined', ({ snapshot, history, chat, clockSkew }) =>
      batch(() => {
        this.clockSkew = clockSkew;
        this.chat.value = chat;
        const commitment = this.pass.peek().commitment ?? snapshot.table.commitment;
        this.keep({ person: snapshot.person, commitment, seenAt: Date.now() });
        this.#see(snapshot);
        this.showing.jump(snapshot.table.game, snapshot.table.seats, history);
      }),
    );
    connection.on('moved', ({ snapshot, ...moved }) =>
      batch(() => {
        this.#see(snapshot);
        this.showing.play(moved, snapshot.table.game, snapshot.table.seats);
      }),
    );
    connection.on('changed', (snapshot) => this.#see(snapshot));
    connection.on('chat', (line) => this.#hear(line));
    connection.on('reaction', (reaction) => this.#cheer({ ...reaction, id: this.#cheered++ }));
  }

  close(): void {
    this.connection.leave();
    this.showing.playback.dispose();
  }

  keep(change: Partial<Pass>): void {
    this.pass.value = keepPass(this.code, { ...this.pass.peek(), ...change });
  }

  /** Resolves with whether it went through. A refusal is shown to the player. */
  ask(request: Request<MonsterTrainer>): Promise<boolean> {
    return this.#report(this.connection.send(request));
  }

  sit(name = myName.peek()): Promise<boolean> {
    return this.#report(this.connection.sit(name, myCounter.peek() ?? undefined));
  }

  async watch(): Promise<void> {
    const name = tidy(myName.peek());
    if (!name || (await this.ask({ type: 'watch', name }))) this.keep({ watching: true, name });
  }

  handIn(here: Here): Hand | null {
    const { table, seat } = here;
    const held = table.seats[seat ?? ''];
    if (!table.game || !seat || !held || held.resigned) return null;
    return {
      game: table.game,
      seat,
      decision: held.decision,
      held: table.paused || held.covered,
      sending: this.#sending.value,
      play: (command) => this.#play(command, here),
    };
  }

  async #play(command: Command, here: Here): Promise<void> {
    if (this.#sending.peek()) return;
    this.#sending.value = true;
    this.showing.playback.skip();
    await this.#report(this.connection.play(command, here));
    this.#sending.value = false;
  }

  async #report(answered: Promise<Answer<MonsterTrainer>>): Promise<boolean> {
    // It rejects only when the connection has ended for good, which has a screen of its own.
    const answer = await answered.catch(() => null);
    if (answer && !answer.ok) toast(wordRefusal(answer.refusal));
    return answer?.ok ?? false;
  }

  #see(here: Here): void {
    this.here.value = here;
    this.showing.playback.me.value = here.seat;
    const seated = here.seat !== null;
    // Whoever gives up a seat stays to watch.
    if (seated !== !!this.pass.peek().seated) this.keep({ seated, watching: true });
  }

  #hear(line: ChatLine): void {
    this.chat.value = [...this.chat.peek(), line].slice(-CHAT_LINES);
    if (line.person === this.here.peek()?.person) return;
    this.heard.value++;
    playSound('pop');
  }

  #cheer(cheer: Cheer): void {
    this.cheers.value = [...this.cheers.peek(), cheer].slice(-MOST_CHEERS);
    setTimeout(() => {
      this.cheers.value = this.cheers.peek().filter((other) => other !== cheer);
    }, CHEER_MS);
  }
}

export interface AtTable {
  visit: Visit;
  here: Here;
}

export const isHost = ({ table, person }: Here): boolean => table.host === person;
