// The session at a table of Sealed Bids.
import { Connection, type Events } from '@monster-trainer/client/core';
import { type SealedBids, sealedBids } from '@monster-trainer/engine/auction';
import { auctionRoom } from '@monster-trainer/protocol/auction';
import type { Moved } from '@monster-trainer/protocol/table';
import { PlainPlayback } from '../../stage/plain-playback.ts';
import { Session, type TableAddress, type TableSnapshot } from '../../table/session.ts';
import { wordOptions, wordRefusal } from './words/auction.ts';

export class AuctionPlayback extends PlainPlayback<SealedBids['open'], SealedBids['event']> {}

export class AuctionSession extends Session<SealedBids> {
  readonly maxSeats = sealedBids.maxSeats;
  readonly playback = new AuctionPlayback();
  readonly wordOptions = wordOptions;
  protected readonly wordRefusal = wordRefusal;

  constructor(address: TableAddress) {
    super((base, code, options) => new Connection(base, code, options, auctionRoom), address);
  }

  protected showJoined({ table }: TableSnapshot<SealedBids>, history: Moved<SealedBids>[]): void {
    this.playback.jump(table.game, history);
  }

  protected showMoved({ snapshot: { table }, ...moved }: Events<SealedBids>['moved']): void {
    if (table.game) this.playback.play(moved, table.game);
  }
}
