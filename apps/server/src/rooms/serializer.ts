// How Colyseus sends a room's state, which is a plain view: whole to each client that joins, and then as patches.
import { type Client, ClientState, Protocol, type Serializer } from '@colyseus/core';
import type { Shapes } from '@monster-trainer/engine/core';
import type { RoomMirror, RoomView } from '@monster-trainer/protocol';
import { handshakeOf, ViewEncoder } from './encoder.ts';

export class ViewSerializer implements Serializer<RoomView<Shapes>> {
  /** Names the decoder that the client is to use. */
  readonly id = 'schema';
  readonly #encoder: ViewEncoder<RoomView<Shapes>>;

  constructor(
    private readonly mirror: RoomMirror<Shapes>,
    first: RoomView<Shapes>,
  ) {
    this.#encoder = new ViewEncoder(mirror, first);
  }

  /** Colyseus calls this whenever the state is replaced. `applyPatches` is given it too. */
  reset(): void {}

  handshake(): Buffer {
    return handshakeOf(this.mirror);
  }

  getFullState(): Buffer {
    return this.#encoder.whole(Protocol.ROOM_STATE);
  }

  applyPatches(clients: Client[], view: RoomView<Shapes>): boolean {
    const patch = this.#encoder.patch(view, Protocol.ROOM_STATE_PATCH);
    if (patch) for (const client of clients) if (client.state === ClientState.JOINED) client.raw(patch);
    return patch !== null;
  }
}
