// A person's place at one table. It outlives sockets: it rejoins by itself, and resends whatever went unanswered.
import type { Shapes } from '@monster-trainer/engine/core';
import {
  type Answer,
  CLOSED,
  LIMITS,
  type Messages,
  type Person,
  patched,
  type Request,
  type RoomMirror,
  seatById,
  seatOf,
} from '@monster-trainer/protocol/table';
import { ApiError, randomHex } from './api.ts';
import { type Ending, type Events, FINAL, type Snapshot, type Status } from './events.ts';
import { fitsInFrame, type JoinOptions, openSocket, type RoomSocket } from './socket.ts';

const RETRY_MS = { first: 100, longest: 3000 };
const HEARTBEAT_MS = 8000;

export class Connection<G extends Shapes> {
  status: Status = { is: 'connecting' };
  snapshot: Snapshot<G> | null = null;

  readonly #tab = randomHex(8);
  /** Whether it has held its place since somebody last asked it to join. */
  #rejoin = false;
  #spectating = false;
  #socket: RoomSocket<G> | null = null;
  /** Counts attempts to join, so that one which was given up on can tell. */
  #attempt = 0;
  #failures = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #person: Person = '';
  #private: { secret: G['secret'] | null } & Pick<Snapshot<G>, 'undo'> = { secret: null };
  readonly #unanswered = new Map<string, { request: Request<G>; settle(answer: Answer<G> | Error): void }>();
  readonly #listeners = new Set<{ type: keyof Events<G>; listener(event: unknown): void }>();

  constructor(
    readonly base: string,
    readonly code: string,
    private readonly joinOptions: JoinOptions,
    private readonly mirror: RoomMirror<G>,
  ) {
    this.#join();
  }

  /** Returns a function that stops listening. */
  on<Type extends keyof Events<G>>(type: Type, listener: (event: Events<G>[Type]) => void): () => void {
    const entry = { type, listener };
    this.#listeners.add(entry);
    return () => this.#listeners.delete(entry);
  }

  /** Resolves with the first snapshot, now or later, that passes `test`. Rejects if the connection ends first. */
  until(test: (snapshot: Snapshot<G>) => unknown = () => true): Promise<Snapshot<G>> {
    return new Promise((resolve, reject) => {
      const check = () => {
        if (this.status.is === 'ended') reject(new Error(`The connection ended: ${this.status.why}`));
        else if (this.snapshot && test(this.snapshot)) resolve(this.snapshot);
        else return;
        for (const stop of stops) stop();
      };
      const stops = [this.on('changed', check), this.on('status', check)];
      check();
    });
  }

  /** Resolves once the server has answered, however many rejoins that takes. The request acts at most once. */
  send(request: Request<G>): Promise<Answer<G>> {
    return new Promise((resolve, reject) => {
      if (this.status.is === 'ended') return reject(new Error(`The connection ended: ${this.status.why}`));
      const reason = `request: at most ${LIMITS.frameBytes} bytes`;
      if (!fitsInFrame(request)) return resolve({ ok: false, refusal: { code: 'badRequest', reason } });
      const id = randomHex(8);
      this.#unanswered.set(id, {
        request,
        settle: (answer) => (answer instanceof Error ? reject(answer) : resolve(answer)),
      });
      this.#transmit(id);
    });
  }

  /** Takes a seat. The salt is made only once the hash of the dice secret has been seen. */
  async sit(
    name: string,
    counter?: Extract<Request<G>, { type: 'sit' }>['counter'],
    face?: number,
  ): Promise<Answer<G>> {
    await this.until();
    return this.send({ type: 'sit', name, counter, face, salt: randomHex(16) } as Request<G>);
  }

  /** Plays a command as the answer to the decision in `snapshot`. */
  play(command: G['command'], snapshot = this.snapshot): Promise<Answer<G>> {
    const decision = (snapshot && seatById(snapshot.table, snapshot.seat)?.decision) ?? 0;
    return this.send({ type: 'play', decision, command } as Request<G>);
  }

  /** Takes back the choice that `snapshot.undo` names. */
  undo(snapshot = this.snapshot): Promise<Answer<G>> {
    const decision = (snapshot && seatById(snapshot.table, snapshot.seat)?.decision) ?? 0;
    return this.send({ type: 'undo', decision } as Request<G>);
  }

  /** Checks the socket now, as when a device wakes. After an ending, it joins again. */
  wake(): void {
    if (this.status.is === 'connected') this.#ping();
    else if (this.status.is === 'ended') {
      this.#rejoin = false;
      this.#join();
      this.#setStatus({ is: 'connecting' });
    }
  }

  /** While this is on, it is sent only what a spectator is, and has no seat: for a screen that others look at. */
  spectate(on: boolean): void {
    if (on === this.#spectating) return;
    this.#spectating = on;
    if (this.status.is === 'ended') return;
    this.#hangUp();
    this.#rejoin = false;
    this.#join();
    this.#setStatus({ is: 'connecting' });
  }

  leave(): void {
    this.#end('left');
  }

  #emit<Type extends keyof Events<G>>(type: Type, event: Events<G>[Type]): void {
    for (const entry of [...this.#listeners]) if (entry.type === type) entry.listener(event);
  }

  #setStatus(status: Status): void {
    this.status = status;
    this.#emit('status', status);
  }

  #after(ms: number, act: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, ms);
  }

  #hangUp(): void {
    this.#attempt++;
    clearTimeout(this.#timer);
    this.#socket?.close();
    this.#socket = null;
  }

  #end(why: Ending): void {
    this.#hangUp();
    this.#setStatus({ is: 'ended', why });
    for (const { settle } of this.#unanswered.values()) settle(new Error(`The connection ended: ${why}`));
    this.#unanswered.clear();
  }

  #retry(): void {
    this.#hangUp();
    const wait = Math.min(RETRY_MS.longest, RETRY_MS.first * 2 ** this.#failures++);
    this.#after(wait * (0.5 + Math.random() / 2), () => this.#join());
    if (this.status.is !== 'reconnecting') this.#setStatus({ is: 'reconnecting' });
  }

  /** A socket can die without closing, so silence is questioned, and then given up on. */
  #ping(): void {
    this.#socket?.send('ping', { type: 'ping' });
    this.#after(HEARTBEAT_MS, () => this.#retry());
  }

  #heard(): void {
    this.#after(HEARTBEAT_MS, () => this.#ping());
  }

  #transmit(id: string): void {
    const waiting = this.#unanswered.get(id);
    if (waiting && this.status.is === 'connected') this.#socket?.send(id, waiting.request);
  }

  #read(): Snapshot<G> {
    if (!this.#socket) throw new Error('There is no socket to read from');
    const room = this.#socket.read();
    const seat = this.#spectating ? null : seatOf(room.table, this.#person);
    const { secret, undo } = this.#private;
    const view = room.table.game && { open: room.table.game, seat, secret };
    return { ...room, person: this.#person, seat, view, ...(undo && { undo }) };
  }

  #join(): void {
    const attempt = this.#attempt;
    this.#after(2 * HEARTBEAT_MS, () => this.#retry());
    this.#private = { secret: null };
    let privateEvents: NonNullable<Messages<G>['secret']['events']> = [];
    openSocket<G>(
      this.base,
      this.code,
      { ...this.joinOptions, tab: this.#tab, rejoin: this.#rejoin, spectate: this.#spectating },
      this.mirror,
      {
        wanted: () => attempt === this.#attempt,
        opened: (socket) => {
          if (attempt === this.#attempt) this.#socket = socket;
          else socket.close();
        },
        closed: (code) => {
          const why = (Object.keys(CLOSED) as (keyof typeof CLOSED)[]).find((name) => CLOSED[name] === code);
          if (why) this.#end(why);
          else this.#retry();
        },
        patched: () => {
          if (this.status.is !== 'connected') return;
          const snapshot = this.#read();
          // The patch of a move waits for its events.
          if (snapshot.table.move !== this.snapshot?.table.move) return;
          this.snapshot = snapshot;
          this.#emit('changed', snapshot);
        },
        messages: {
          secret: ({ change, events = [] }) => {
            privateEvents = events;
            this.#private = patched(this.#private, change);
          },
          welcome: (welcome) => this.#welcome(welcome),
          moved: (moved) => {
            for (const [place, event] of privateEvents.splice(0)) moved.events.splice(place, 0, event);
            const snapshot = this.#read();
            this.snapshot = snapshot;
            this.#emit('moved', { ...moved, snapshot });
            this.#emit('changed', snapshot);
          },
          answer: (answer) => this.#answer(answer),
          clock: ({ now }) => this.#emit('clockSkew', now - Date.now()),
          chat: (line) => this.#emit('chat', line),
          posted: (posted) => this.#emit('posted', posted),
          marked: (marked) => this.#emit('marked', marked),
          threadsChanged: (changed) => this.#emit('threadsChanged', changed),
          reaction: (reaction) => this.#emit('reaction', reaction),
        },
      },
    ).catch((error: unknown) => {
      if (attempt !== this.#attempt) return;
      if (error instanceof ApiError && FINAL.includes(error.code)) this.#end(error.code);
      else this.#retry();
    });
  }

  #welcome({ person, now, history, chat }: Messages<G>['welcome']): void {
    this.#person = person;
    this.#failures = 0;
    this.#rejoin = true;
    this.#heard();
    const snapshot = this.#read();
    const unanswered = [...this.#unanswered.keys()];
    this.snapshot = snapshot;
    this.status = { is: 'connected' };
    for (const id of unanswered) this.#transmit(id);
    this.#emit('joined', { snapshot, history, chat, clockSkew: now - Date.now() });
    this.#emit('status', this.status);
    this.#emit('changed', snapshot);
  }

  #answer({ id, ...answer }: Messages<G>['answer']): void {
    this.#heard();
    const waiting = this.#unanswered.get(id);
    if (!answer.ok && 'retryIn' in answer.refusal && waiting?.request.type === 'play') {
      setTimeout(() => this.#transmit(id), answer.refusal.retryIn);
      return;
    }
    if (answer.ok && waiting?.request.type === 'watch') this.joinOptions.name = waiting.request.name;
    this.#unanswered.delete(id);
    waiting?.settle(answer);
  }
}
