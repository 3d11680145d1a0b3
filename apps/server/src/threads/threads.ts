// The threads of a table that is awake: its requests in order, and its messages to those who may have them.
import { REFEREE, type Shapes } from '@monster-trainer/engine/core';
import {
  type Answer,
  type Messages,
  type Refusal,
  rollsAskedIn,
  TABLE_THREAD,
  type TableRefusal,
  type ThreadRequest,
} from '@monster-trainer/protocol/table';
import type { Logger } from 'pino';
import type { Chat } from '../rooms/chat.ts';
import type { Peer } from '../rooms/peer.ts';
import { type RoomPresence, viewerFor } from '../rooms/presence.ts';
import type { LiveTable } from '../table/live.ts';
import { accessTo, type GameThread, type Identity, readersFor } from './access.ts';
import { adoptChat, lineOf } from './chat.ts';
import { listThreads, openTo } from './listing.ts';
import { noteRead } from './mentions.ts';
import { addPost, type PostContext, revisePost, type Written } from './posting.ts';
import { EVERYONE, ThreadRows } from './rows.ts';

type RequestOf<Type extends ThreadRequest['type']> = Extract<ThreadRequest, { type: Type }>;
type Outcome = Refusal<Shapes> | Pick<Extract<Answer<Shapes>, { ok: true }>, 'threads' | 'posts'>;

const NO_THREAD = { code: 'noSuchThread' } as const;
const MARK_BYTES = 150;

export interface ThreadsRoom {
  live: LiveTable;
  chat: Chat;
  roomPresence: RoomPresence;
  broadcast(posted: Messages<Shapes>['posted']): void;
  log: Logger;
}

export class Threads {
  #queue: Promise<unknown> = Promise.resolve();
  #adopted: Promise<void> | null = null;
  /** The game's own, as of its last move. */
  #open: GameThread[];
  #lastAt = 0;

  constructor(private readonly room: ThreadsRoom) {
    this.#open = this.#openNow();
  }

  /** Whether the game has threads, and has begun. */
  get inUse(): boolean {
    const { game, table } = this.room.live;
    return !!game.writing && table.phase !== 'lobby';
  }

  /** Resolves once all that has been asked so far is stored. */
  settled(): Promise<unknown> {
    return this.#queue;
  }

  async handle(peer: Peer, key: string, request: ThreadRequest): Promise<Answer<Shapes>> {
    const { live, log } = this.room;
    if (!this.inUse) return { ok: false, refusal: live.game.writing ? { code: 'notStarted' } : NO_THREAD };
    const outcome = await this.#perform(peer, key, request).catch((err: unknown): Outcome => {
      log.error({ err, request: request.type }, 'A thread could not be read or stored');
      return { code: 'notSaved' };
    });
    return 'code' in outcome ? { ok: false, refusal: outcome } : { ok: true, move: live.table.move, ...outcome };
  }

  /** Call it after every move, with the sockets of the table's members. */
  update(peers: Peer[]): void {
    if (!this.inUse) return;
    const [before, open] = [this.#open, this.#openNow()];
    this.#open = open;
    if (JSON.stringify(before) === JSON.stringify(open)) return;
    for (const thread of open) {
      const { seats } = before.find(({ id }) => id === thread.id) ?? thread;
      if (thread.seats.some((seat) => !seats.includes(seat))) this.#admit(thread);
    }
    for (const peer of peers) {
      const [was, is] = [before, open].map((threads) => JSON.stringify(openTo(threads, this.#identify(peer))));
      if (was !== is) peer.send('threadsChanged', {});
    }
  }

  #openNow(): GameThread[] {
    const { game, table } = this.room.live;
    return (table.state && game.writing?.threads(table.state)) ?? [];
  }

  get #rows(): ThreadRows {
    const { services, table } = this.room.live;
    return new ThreadRows(services.store.db, table.code);
  }

  #identify(peer: Peer): Identity {
    return { person: peer.reservation.spectate ? null : peer.person, viewer: viewerFor(this.room.live.table, peer) };
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  #transact<T>(change: (rows: ThreadRows) => Promise<T>): Promise<T> {
    const { services, table } = this.room.live;
    return services.store.db.transaction().execute(async (db) => {
      await services.store.locks?.guard(db, [table.code]);
      return change(new ThreadRows(db, table.code));
    });
  }

  #adoptChat(): Promise<void> {
    this.#adopted ??= this.#inTurn(async () => {
      await this.room.chat.settled();
      const lines = await this.#rows.chat();
      if (lines.length > 0) await this.#transact((rows) => adoptChat(rows, this.room.live.table, lines));
    }).catch((error: unknown) => {
      this.#adopted = null;
      throw error;
    });
    return this.#adopted;
  }

  /** Gives those who have joined a thread what was written before. If that fails, its next post does it. */
  #admit(heading: GameThread): void {
    this.#inTurn(async () => {
      const [whole] = await this.#rows.reachesOf([REFEREE], [heading.id]);
      if (whole) await this.#transact((rows) => rows.extend([...heading.seats, REFEREE], { ...whole, heading }));
    }).catch((err: unknown) => this.room.log.error({ err }, 'A thread’s readers could not be stored'));
  }

  async #perform(peer: Peer, key: string, request: ThreadRequest): Promise<Outcome> {
    await this.#adoptChat();
    switch (request.type) {
      case 'threads':
        await this.#queue;
        return { threads: await listThreads(this.#rows, this.#open, this.#identify(peer), request.before) };
      case 'posts': {
        await this.#queue;
        const access = await accessTo(this.#rows, this.#open, request.thread, this.#identify(peer));
        if (!access) return NO_THREAD;
        const last = Math.min(access.last, (request.before ?? Number.POSITIVE_INFINITY) - 1);
        return { posts: await this.#rows.page(request.thread, last) };
      }
      case 'markRead':
        return this.#inTurn(() => this.#markRead(peer, request));
      case 'post':
        return this.#inTurn(() => this.#post(peer, key, request));
      case 'revise':
        return this.#inTurn(() => this.#write(peer, request.thread, (context) => revisePost(context, request)));
    }
  }

  async #markRead(peer: Peer, { thread, number }: RequestOf<'markRead'>): Promise<Outcome> {
    const { live, roomPresence } = this.room;
    const identity = this.#identify(peer);
    const access = await accessTo(this.#rows, this.#open, thread, identity);
    if (!access || !identity.person) return NO_THREAD;
    const read = Math.min(number, access.last);
    const mark = (await this.#rows.marksOf(peer.person, [thread])).get(thread);
    if (read <= (mark?.seen ?? 0)) return {};
    if (!mark) {
      const payer = await live.services.quota.payerFor(live.table.code, peer.person, [peer.reservation.network]);
      if (!payer) return { code: 'storedTooMuch' };
      live.services.quota.spend(payer, MARK_BYTES);
    }
    await this.#transact((rows) => noteRead(rows, peer.person, thread, read));
    for (const socket of roomPresence.socketsOf(peer.person))
      if (!socket.reservation.spectate) socket.send('marked', { thread, read });
    return {};
  }

  async #post(peer: Peer, id: string, request: RequestOf<'post'>): Promise<Outcome> {
    if (await this.#rows.madeBy(id)) return {};
    // Threads are listed in order of time, so no two posts may share one.
    this.#lastAt = Math.max(Date.now(), this.#lastAt + 1);
    const at = this.#lastAt;
    const write = () => this.#write(peer, request.thread, (context) => addPost(context, request, { id, at }));
    // A move that is being stored may reveal the secret that the table still holds.
    return rollsAskedIn(request.text)?.length ? this.room.live.betweenMoves(write) : write();
  }

  async #write(
    peer: Peer,
    thread: string,
    change: (context: PostContext) => Promise<Written | TableRefusal>,
  ): Promise<Outcome> {
    const { live, roomPresence } = this.room;
    const { table, game, services } = live;
    const [open, identity] = [this.#open, this.#identify(peer)];
    const payer = await services.quota.payerFor(table.code, peer.person, [peer.reservation.network]);
    if (!payer) return { code: 'storedTooMuch' };
    let made: Written | undefined;
    const written = await this.#transact(async (rows) => {
      const access = await accessTo(rows, open, thread, identity);
      if (!access) return NO_THREAD;
      const speakerOf = (person: string) => roomPresence.speakerOf(live, person);
      const result = await change({
        rows,
        table,
        rules: game.ruleset,
        people: roomPresence.people,
        speakerOf,
        author: peer.person,
        access,
      });
      if ('post' in result) made = result;
      return result;
    }).catch(async (error: unknown) => {
      // A commit can fail and still be stored. To call that unsaved would invite a second post, and a second roll.
      await services.store.locks?.settle(table.code);
      if (made && (await this.#rows.madeBy(made.post.id))?.text === made.post.text) return made;
      throw error;
    });
    if ('code' in written) return written;
    services.quota.spend(payer, written.bytes);
    this.#show(written);
    return {};
  }

  #show({ heading, post, readers }: Written): void {
    const { chat, roomPresence, broadcast } = this.room;
    const posted = { thread: heading, post };
    if (readers.includes(EVERYONE)) broadcast(posted);
    else
      for (const peer of roomPresence.peers)
        if (readersFor(this.#identify(peer)).some((reader) => readers.includes(reader))) peer.send('posted', posted);
    if (heading.id !== TABLE_THREAD) return;
    if (post.revised) chat.revise(lineOf(post));
    else chat.add(lineOf(post));
  }
}
