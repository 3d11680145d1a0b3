// Guards against faults of Colyseus 0.16 that its public hooks cannot reach. Nothing else touches its private or
// protected members. `colyseus-guards.test.ts` has a test of each fault.
import { type Client, Protocol, Room, Server } from '@colyseus/core';
import type { Schema } from '@colyseus/schema';
import type { WebSocket } from 'ws';
import type { SendQueue } from './send-queue.ts';

/** The WebSocket close code for a broken rule. */
export const POLICY_VIOLATION = 1008;
/** How long a reservation waits for its socket, and then a socket for its first frame. */
export const ARRIVAL_SECONDS = 15;
/** The only type of message that a client may send. */
export const REQUEST = 'request';

const FIXSTR = 0xa0;
const REQUEST_HEADER = Buffer.from([Protocol.ROOM_DATA_BYTES, FIXSTR | REQUEST.length, ...Buffer.from(REQUEST)]);

/** Colyseus's /matchmake routes bypass Express, have no body limit and let anybody create a room. */
export class GuardedServer extends Server {
  protected override attachMatchMakingRoutes(): void {}
}

/** A patch goes to every socket in turn, so the last copy is usually the one that is wanted. */
let copied: { original: Uint8Array; copy: Uint8Array } | undefined;

/** State is sent as a slice of a buffer that the next patch overwrites, while a slow socket may still be waiting. */
function stable(data: Uint8Array): Uint8Array {
  if (data[0] !== Protocol.ROOM_STATE && data[0] !== Protocol.ROOM_STATE_PATCH) return data;
  if (copied?.original !== data) copied = { original: data, copy: Buffer.from(data) };
  return copied.copy;
}

export abstract class GuardedRoom<Reservation> extends Room<Schema> {
  readonly #arrived = new WeakSet<Client>();

  /**
   * Called on a socket's first frame. Colyseus sends it the whole state next, and then whatever was sent to it here.
   */
  protected abstract onArrive(client: Client): void;

  /** The options of those who have a place reserved, and no socket yet. */
  protected get reservations(): Reservation[] {
    return Object.values(this.reservedSeats).map(([reservation]) => reservation);
  }

  /** Call it from `onJoin`. All that is sent to the client then goes through `sendQueue`. */
  protected guard(client: Client, sendQueue: SendQueue): void {
    const socket = client.ref as WebSocket;
    const enqueueRaw = client.enqueueRaw.bind(client);
    const leave = client.leave.bind(client);
    client.raw = (data, _, done) => sendQueue.send(stable(data), done);
    client.leave = (code, reason) => {
      sendQueue.flush();
      leave(code, reason);
    };
    // Colyseus would wait for the first frame for ever, and queue every message meanwhile.
    client.enqueueRaw = (data, options) => {
      if (this.#arrived.has(client)) enqueueRaw(data, options);
    };
    const timeout = setTimeout(() => this.#arrived.has(client) || socket.terminate(), ARRIVAL_SECONDS * 1000);
    socket.once('close', () => clearTimeout(timeout));
  }

  /** Colyseus would keep a closing room until its reservations had run out, and let them in meanwhile. */
  override disconnect(closeCode?: number): Promise<unknown> {
    for (const timer of Object.values(this.reservedSeatTimeouts)) clearTimeout(timer);
    this.reservedSeats = {};
    this.autoDispose = true;
    this.resetAutoDisposeTimeout(0);
    return super.disconnect(closeCode);
  }

  /**
   * Colyseus would decode any other frame as MessagePack, where 200 bytes can ask for more memory than there is, and
   * lets some of them throw from the socket's listener. Either ends the process.
   */
  #allows(client: Client, frame: Buffer): boolean {
    if (frame[0] === Protocol.LEAVE_ROOM) return true;
    if (this.#arrived.has(client)) return REQUEST_HEADER.equals(frame.subarray(0, REQUEST_HEADER.length));
    if (frame[0] !== Protocol.JOIN_ROOM) return false;
    this.#arrived.add(client);
    this.onArrive(client);
    return true;
  }

  static {
    type FrameHandler = (this: GuardedRoom<unknown>, client: Client, frame: Buffer) => void;
    const colyseus: FrameHandler = Reflect.get(Room.prototype, '_onMessage');
    Reflect.set(GuardedRoom.prototype, '_onMessage', function guarded(client, frame) {
      const socket = client.ref as WebSocket;
      // A peer that ignores the closing of its socket can still send.
      if (socket.readyState !== socket.OPEN) return;
      try {
        if (this.#allows(client, frame)) colyseus.call(this, client, frame);
        else client.leave(POLICY_VIOLATION, 'Malformed frame');
      } catch (error) {
        this.onUncaughtException?.(error as never, 'onMessage');
        client.leave(Protocol.WS_CLOSE_WITH_ERROR);
      }
    } satisfies FrameHandler);
  }
}
