// A table of Sealed Bids.
import { sealedBids } from '@monster-trainer/engine/auction';
import { IdlePanel } from '../../../table/IdlePanel.tsx';
import { Lobby } from '../../../table/lobby/Lobby.tsx';
import { liveSlots } from '../../../table/play/live-slots.tsx';
import { ChoiceButton } from '../../../table/play/offers.tsx';
import { Rematch } from '../../../table/Rematch.tsx';
import type { TableProps } from '../../../table/session.ts';
import { type TableEntryProps, TableRouter } from '../../../table/TableRouter.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { AuctionSession } from '../session.ts';
import { AuctionScreen } from './AuctionScreen.tsx';

/** Far enough apart that no die makes up the difference. */
const AMOUNTS = [10, 20, 30];

const Bids = ({ session, snapshot }: TableProps<AuctionSession>) => (
  <fieldset class="offers" aria-label="Your move">
    {AMOUNTS.map((amount) => (
      <ChoiceButton
        key={amount}
        label={`Bid ${amount}`}
        picture={<Icon name="coins" />}
        waiting={session.sending.value}
        onChoose={() => session.play({ type: 'bid', amount }, snapshot)}
      />
    ))}
  </fieldset>
);

function LiveAuction(props: TableProps<AuctionSession>) {
  const { table, view } = props.snapshot;
  if (!view) return null;
  const mayBid = !table.paused && sealedBids.choices(view).length > 0;
  const waiting = table.seating.filter((seat) => view.open.sealed[seat] === false);
  return (
    <AuctionScreen
      {...liveSlots(props)}
      playback={props.session.playback}
      seats={table.seats}
      secret={view.secret}
      move={mayBid && <Bids {...props} />}
      whileIdle={table.phase === 'over' ? <Rematch {...props} /> : <IdlePanel {...props} waiting={waiting} />}
    />
  );
}

export const AuctionTable = (entry: TableEntryProps) => (
  <TableRouter<AuctionSession> {...entry} GameSession={AuctionSession} Lobby={Lobby} Live={LiveAuction} />
);
