// What goes down a socket. A write costs more than anything else in a move, so all that a move sends shares one, and
// a crowd of spectators is written to a few at a time, after the players.
import type { Socket } from 'node:net';
import type { WebSocket } from 'ws';

/** A reader this far behind is dropped. It rejoins to the present, which is cheaper than catching up. */
export const MOST_BUFFERED_BYTES = 4 * 2 ** 20;
/** A socket that has left this many pings unanswered is dropped. */
export const PINGS = { everyMs: 5000, unanswered: 3 };
export const SPECTATORS_AT_ONCE = 16;

/** The queues that have something to write, oldest first. */
const players = new Set<SendQueue>();
const spectators = new Set<SendQueue>();
let soon = false;
let later = false;

function flushSome(): void {
  soon = false;
  for (const sendQueue of players) sendQueue.flush();
  let left = SPECTATORS_AT_ONCE;
  for (const sendQueue of spectators) {
    sendQueue.flush();
    if (--left === 0) break;
  }
  if (spectators.size === 0 || later) return;
  later = true;
  setImmediate(() => {
    later = false;
    flushSome();
  });
}

export class SendQueue {
  /** Whether it belongs to a player, or to anyone else whom the game may be waiting for. */
  urgent = false;
  #messages: { data: Uint8Array; done?(error?: Error): void }[] = [];
  #unanswered = 0;

  constructor(private readonly socket: WebSocket) {
    // A timer for each socket. One for all would hold up every table while it went round them.
    const beat = setInterval(() => {
      if (this.#unanswered++ < PINGS.unanswered) socket.ping();
      else socket.terminate();
    }, PINGS.everyMs);
    socket
      .on('pong', () => {
        this.#unanswered = 0;
      })
      .on('ping', () => this.#dropIfBehind())
      .once('close', () => clearInterval(beat));
  }

  /** `data` must not change afterwards. */
  send(data: Uint8Array, done?: (error?: Error) => void): void {
    if (this.#messages.push({ data, done }) > 1) return;
    this.#dropIfBehind();
    (this.urgent ? players : spectators).add(this);
    if (soon) return;
    soon = true;
    // That comes after every promise that is ready, and so after the answer to the move.
    process.nextTick(flushSome);
  }

  flush(): void {
    const { socket } = this;
    const messages = this.#messages;
    this.#messages = [];
    if (!players.delete(this)) spectators.delete(this);
    if (socket.readyState !== socket.OPEN) return;
    // ws has no way of its own to send several messages together.
    const tcp: Socket = Reflect.get(socket, '_socket');
    tcp.cork();
    for (const { data, done } of messages) socket.send(data, done);
    tcp.uncork();
  }

  #dropIfBehind(): void {
    if (this.socket.bufferedAmount > MOST_BUFFERED_BYTES) this.socket.terminate();
  }
}
