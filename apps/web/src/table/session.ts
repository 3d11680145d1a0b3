// This browser's stay at one table: the connection, as signals for the screens to read.
import type { Connection, Events, Snapshot, Status } from '@monster-trainer/client/core';
import { type Shapes, tidy } from '@monster-trainer/engine/core';
import {
  type Answer,
  type ChatLine,
  firstSealOf,
  type Messages,
  type Request,
  seatOf,
} from '@monster-trainer/protocol/table';
import { batch, signal } from '@preact/signals';
import { playSound } from '../stage/sound.ts';
import { toast } from '../ui/toasts.tsx';
import { type Credentials, myCounter, myName, saveCredentials } from './credentials.ts';
import { noteSeal } from './replay/seals.ts';
import { wordNotice } from './words/notices.ts';
import { isTableRefusal, wordTableRefusal } from './words/refusals.ts';

export type Here<G extends Shapes = Shapes> = Snapshot<G>;
export type Cheer = Messages<Shapes>['reaction'] & { id: number };

const CHAT_LINES = 200;
const CHEER_MS = 3000;
const MOST_CHEERS = 8;
/** An answer that takes longer than this is shown to be late. */
const PROMPT_ANSWER_MS = 2000;

/** Each game adds its own way of showing moves. */
export abstract class Session<G extends Shapes = Shapes> {
  abstract readonly maxSeats: number;
  /** It runs by the calendar, with no turn timers, and may have a referee. */
  abstract readonly campaign: boolean;
  readonly here = signal<Here<G> | null>(null);
  readonly status = signal<Status>({ is: 'connecting' });
  readonly chat = signal<ChatLine[]>([]);
  /** How many lines others have said since this page opened. */
  readonly heard = signal(0);
  readonly cheers = signal<Cheer[]>([]);
  readonly credentials;
  /** A command is on its way. */
  readonly sending = signal(false);
  /** How many requests have gone unanswered for longer than they should. */
  readonly late = signal(0);
  #cheered = 0;
  /** What the server's clock read when `performance.now()` was 0. */
  #serverOrigin = performance.timeOrigin;

  constructor(
    readonly connection: Connection<G>,
    credentials: Credentials,
  ) {
    this.credentials = signal(credentials);
    connection.on('status', (status) => {
      this.status.value = status;
    });
    connection.on('joined', ({ snapshot, history, chat, clockSkew }) =>
      batch(() => {
        this.#setClock(clockSkew);
        this.chat.value = chat;
        const commitment = this.credentials.peek().commitment ?? firstSealOf(snapshot.table);
        if (noteSeal(snapshot.table)) toast(wordNotice({ type: 'restored' }));
        this.keep({ person: snapshot.person, commitment, seenAt: Date.now() });
        this.#see(snapshot);
        this.showJoined(snapshot, history);
      }),
    );
    connection.on('moved', (moved) =>
      batch(() => {
        this.#see(moved.snapshot);
        this.showMoved(moved);
      }),
    );
    connection.on('changed', (snapshot) => this.#see(snapshot));
    connection.on('clockSkew', (skew) => this.#setClock(skew));
    connection.on('chat', (line) => this.#hear(line));
    connection.on('reaction', (reaction) => this.#cheer({ ...reaction, id: this.#cheered++ }));
  }

  /** What is shown, which lags the present while rolls animate. */
  abstract readonly playback: { skip(): void; dispose(): void };
  abstract wordOptions(options: G['options']): string;
  protected abstract wordRefusal(refusal: G['refusal']): string;
  protected abstract showJoined(here: Here<G>, history: Events<G>['joined']['history']): void;
  protected abstract showMoved(moved: Events<G>['moved']): void;

  get code(): string {
    return this.connection.code;
  }

  /** The server's time, which setting this device's clock does not change. */
  readonly serverNow = (): number => this.#serverOrigin + performance.now();

  close(): void {
    this.connection.leave();
    this.playback.dispose();
  }

  keep(change: Partial<Credentials>): void {
    this.credentials.value = saveCredentials(this.code, { ...this.credentials.peek(), ...change });
  }

  /** Resolves with whether it went through. A refusal is shown to the player. */
  ask(request: Request<G>): Promise<boolean> {
    return this.#report(this.connection.send(request));
  }

  sit(name = myName.peek()): Promise<boolean> {
    return this.#report(this.connection.sit(name, myCounter.peek() ?? undefined));
  }

  async watch(): Promise<void> {
    const name = tidy(myName.peek());
    if (!name || (await this.ask({ type: 'watch', name } as Request<G>))) this.keep({ watching: true, name });
  }

  /** Plays a command as the answer to the decision in `here`. */
  async play(command: G['command'], here: Here<G>): Promise<boolean> {
    if (this.sending.peek()) return false;
    this.sending.value = true;
    this.playback.skip();
    const played = await this.#report(this.connection.play(command, here));
    this.sending.value = false;
    return played;
  }

  async #report(answered: Promise<Answer<G>>): Promise<boolean> {
    let isLate = false;
    const patience = setTimeout(() => {
      isLate = true;
      this.late.value++;
    }, PROMPT_ANSWER_MS);
    // It rejects only when the connection has ended for good, which has a screen of its own.
    const answer = await answered.catch(() => null);
    clearTimeout(patience);
    if (isLate) this.late.value--;
    if (!answer || answer.ok) return !!answer;
    const { refusal } = answer;
    toast(isTableRefusal(refusal) ? wordTableRefusal(refusal) : this.wordRefusal(refusal));
    return false;
  }

  #setClock(skew: number): void {
    this.#serverOrigin = Date.now() + skew - performance.now();
  }

  #see(here: Here<G>): void {
    this.here.value = here;
    // A television is shown no seat, though its owner has one.
    const seated = seatOf(here.table, here.person) !== null;
    if (seated === !!this.credentials.peek().seated) return;
    // Whoever gives up a seat stays to watch, under their name.
    this.keep({ seated, watching: true });
    const name = tidy(myName.peek());
    if (seated || !name) return;
    // The seat may have kept the name, and that refusal is not worth showing.
    this.connection.send({ type: 'watch', name } as Request<G>).then(
      ({ ok }) => ok && this.keep({ name }),
      () => {},
    );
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

export interface AtTable<V extends Session = Session> {
  session: V;
  here: NonNullable<V['here']['value']>;
}

export const isHost = ({ table, person }: Here): boolean => table.host === person;
