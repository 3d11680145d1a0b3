// Sealed Bids' parts of the play screen, for a live table and a replay alike.
import type { SealedBids } from '@monster-trainer/engine/auction';
import type { SeatId } from '@monster-trainer/engine/core';
import type { TableView } from '@monster-trainer/protocol/table';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { PlayScreen, type PlaySlots } from '../../../table/play/PlayScreen.tsx';
import type { Panel } from '../../../table/play/Tabs.tsx';
import { Feed } from '../../../ui/Feed.tsx';
import { named } from '../../../ui/text.ts';
import type { AuctionPlayback } from '../session.ts';
import { wordEvent, wordStatus } from '../words/auction.ts';

interface AuctionScreenProps extends PlaySlots {
  playback: AuctionPlayback;
  seats: TableView<SealedBids>['seats'];
  /** The player's private view. */
  secret?: SealedBids['secret'] | null;
  /** The player's choices, while they owe a bid. */
  move?: ComponentChildren;
}

export function AuctionScreen({ playback, seats, secret, move, ...slots }: AuctionScreenProps) {
  const [panel, setPanel] = useState<Panel>('play');
  const open = playback.shown.value;
  if (!open) return null;
  const nameOf = (seat: SeatId) => named(seats[seat]?.name ?? 'Somebody');
  return (
    <PlayScreen
      around={slots}
      when="Sealed Bids"
      status={move ? 'Your turn' : wordStatus(open, nameOf)}
      deciding={!!move}
      turn={null}
      tabs={[{ panel: 'play', icon: 'dice', text: 'Play' }]}
      panel={panel}
      onPanel={setPanel}
      board={
        <section class="paper notice stack" aria-label="Bids">
          {Object.entries(open.sealed).map(([seat, sealed]) => (
            <p key={seat}>{`${nameOf(seat)} ${sealed ? 'has bid' : 'has not bid'}.`}</p>
          ))}
          {secret && <p>{`Your die shows ${secret.die}.`}</p>}
          {secret?.bid && <p>{`Your bid is ${secret.bid}.`}</p>}
        </section>
      }
      move={move}
      log={
        <Feed label="Game log" role="log">
          {playback.log.value.map(({ id, event }) => (
            <p key={id}>{wordEvent(event, nameOf)}</p>
          ))}
        </Feed>
      }
    />
  );
}
