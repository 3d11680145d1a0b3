// This browser's connection to one table, as signals for the screens to read.

import type { Connection, Events, JoinOptions, Snapshot, Status } from '@monster-trainer/client/core';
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
import type { Capabilities, GameWording, WebManifest } from '../manifest.ts';
import { BASE } from '../route.ts';
import type { Playback } from '../stage/playback.ts';
import { playSound } from '../stage/sound.ts';
import { toast } from '../ui/toasts.tsx';
import { noteFinishedGame } from './coach/coach.ts';
import { type Credentials, credentialsFor, myCounter, myFace, myName, saveCredentials } from './credentials.ts';
import { noteSeal } from './replay/seals.ts';
import { DEFAULT_WORDING } from './words/defaults.ts';
import { wordNotice } from './words/notices.ts';
import { isTableRefusal, wordTableRefusal } from './words/table-refusals.ts';
import type { Story } from './writing/story/story.ts';

export type TableSnapshot<G extends Shapes = Shapes> = Snapshot<G>;
type ShownReaction = Messages<Shapes>['reaction'] & { id: number };

export interface TableAddress {
  game: WebManifest;
  code: string;
  /** The secret of a link that gives its opener a place. */
  ticket?: string;
}

type Join<G extends Shapes> = (base: string, code: string, options: JoinOptions) => Connection<G>;

const CHAT_LINES = 200;
const REACTION_MS = 3000;
const MOST_REACTIONS = 8;
/** An answer that takes longer than this is shown to be late. */
const PROMPT_ANSWER_MS = 2000;

/** Each game adds its own way of showing moves. */
export abstract class Session<G extends Shapes = Shapes> {
  abstract readonly maxSeats: number;
  readonly connection: Connection<G>;
  readonly capabilities: Capabilities;
  readonly wording: GameWording;
  readonly snapshot = signal<TableSnapshot<G> | null>(null);
  readonly status = signal<Status>({ is: 'connecting' });
  readonly chat = signal<ChatLine[]>([]);
  /** How many lines others have said since this page opened. */
  readonly heard = signal(0);
  readonly reactions = signal<ShownReaction[]>([]);
  readonly credentials;
  /** A command is on its way. */
  readonly sending = signal(false);
  /** How many requests have gone unanswered for longer than they should. */
  readonly late = signal(0);
  #nextReactionId = 0;
  /** What the server's clock read when `performance.now()` was 0. */
  #serverOrigin = performance.timeOrigin;

  constructor(join: Join<G>, { game, code, ticket }: TableAddress) {
    const credentials = credentialsFor(code);
    const connection = join(BASE, code, { token: credentials.token, name: credentials.name, ticket });
    this.connection = connection;
    this.capabilities = game.capabilities;
    this.wording = { ...DEFAULT_WORDING, ...game.wording };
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
        this.remember({ person: snapshot.person, commitment, seenAt: Date.now() });
        this.#update(snapshot);
        this.showJoined(snapshot, history);
      }),
    );
    connection.on('moved', (moved) =>
      batch(() => {
        this.#update(moved.snapshot);
        this.showMoved(moved);
      }),
    );
    connection.on('changed', (snapshot) => this.#update(snapshot));
    connection.on('clockSkew', (skew) => this.#setClock(skew));
    connection.on('chat', (line) => this.#addChatLine(line));
    connection.on('reaction', (reaction) => this.#showReaction({ ...reaction, id: this.#nextReactionId++ }));
  }

  /** What is shown, which lags the present while rolls animate. */
  abstract readonly playback: Playback;
  /** For a game whose story can be saved: its own part of that, as this person knows it. */
  readonly tellStory?: () => Promise<Story>;
  abstract wordOptions(options: G['options']): string;
  protected abstract wordRefusal(refusal: G['refusal']): string;
  protected abstract showJoined(snapshot: TableSnapshot<G>, history: Events<G>['joined']['history']): void;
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

  remember(change: Partial<Credentials>): void {
    this.credentials.value = saveCredentials(this.code, { ...this.credentials.peek(), ...change });
  }

  /** Resolves with whether it went through. A refusal is shown to the player. */
  request(request: Request<G>): Promise<boolean> {
    return this.#report(this.connection.send(request));
  }

  sit(name = myName.peek()): Promise<boolean> {
    return this.#report(this.connection.sit(name, myCounter.peek() ?? undefined, myFace.peek() ?? undefined));
  }

  async watch(): Promise<void> {
    const name = tidy(myName.peek());
    if (!name || (await this.request({ type: 'watch', name } as Request<G>))) this.remember({ watching: true, name });
  }

  /** Plays a command as the answer to the decision in `snapshot`. */
  play(command: G['command'], snapshot: TableSnapshot<G>): Promise<boolean> {
    return this.#decide(() => this.connection.play(command, snapshot));
  }

  /** Takes back the choice that `snapshot` offers to. */
  undo(snapshot: TableSnapshot<G>): Promise<boolean> {
    return this.#decide(() => this.connection.undo(snapshot));
  }

  async #decide(send: () => Promise<Answer<G>>): Promise<boolean> {
    if (this.sending.peek()) return false;
    this.sending.value = true;
    this.playback.skip();
    const played = await this.#report(send());
    this.sending.value = false;
    return played;
  }

  async #report(answered: Promise<Answer<G>>): Promise<boolean> {
    let isLate = false;
    const lateTimer = setTimeout(() => {
      isLate = true;
      this.late.value++;
    }, PROMPT_ANSWER_MS);
    // It rejects only when the connection has ended for good, which has a screen of its own.
    const answer = await answered.catch(() => null);
    clearTimeout(lateTimer);
    if (isLate) this.late.value--;
    if (!answer || answer.ok) return !!answer;
    const { refusal } = answer;
    toast(isTableRefusal(refusal) ? wordTableRefusal(refusal) : this.wordRefusal(refusal));
    return false;
  }

  #setClock(skew: number): void {
    this.#serverOrigin = Date.now() + skew - performance.now();
  }

  #update(snapshot: TableSnapshot<G>): void {
    this.snapshot.value = snapshot;
    // A television is shown no seat, though its owner has one.
    const seated = seatOf(snapshot.table, snapshot.person) !== null;
    if (seated && snapshot.table.phase === 'over') noteFinishedGame();
    if (seated === !!this.credentials.peek().seated) return;
    // Whoever gives up a seat stays to watch, under their name.
    this.remember({ seated, watching: true });
    const name = tidy(myName.peek());
    if (seated || !name) return;
    // The seat may have kept the name, and that refusal is not worth showing.
    this.connection.send({ type: 'watch', name } as Request<G>).then(
      ({ ok }) => ok && this.remember({ name }),
      () => {},
    );
  }

  #addChatLine(line: ChatLine): void {
    this.chat.value = [...this.chat.peek(), line].slice(-CHAT_LINES);
    if (line.person === this.snapshot.peek()?.person) return;
    this.heard.value++;
    playSound('pop');
  }

  #showReaction(reaction: ShownReaction): void {
    this.reactions.value = [...this.reactions.peek(), reaction].slice(-MOST_REACTIONS);
    setTimeout(() => {
      this.reactions.value = this.reactions.peek().filter((other) => other !== reaction);
    }, REACTION_MS);
  }
}

export interface TableProps<V extends Session = Session> {
  session: V;
  snapshot: NonNullable<V['snapshot']['value']>;
}

export const isHost = ({ table, person }: TableSnapshot): boolean => table.host === person;
