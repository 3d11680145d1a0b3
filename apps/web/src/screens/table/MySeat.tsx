// What a player may do with their own seat.
import type { SeatId } from '@monster-trainer/engine/core';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/Button.tsx';
import { Confirm } from '../../ui/Confirm.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { ShareLink } from '../../ui/ShareLink.tsx';
import { Alerts } from './Alerts.tsx';
import { useTableUrl } from './links.ts';
import { HandOver } from './People.tsx';
import type { AtTable, Visit } from './visit.ts';

const SeatLink = ({ visit }: { visit: Visit }) => (
  <ShareLink label="Seat link" url={`${useTableUrl(visit.code)}#seat=${visit.pass.value.token}`} />
);

export function MoveSeat({ visit }: { visit: Visit }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="link" onClick={() => setOpen(true)}>
        Move to another device
      </Button>
      {open && (
        <Dialog title="Move to another device" onClose={() => setOpen(false)}>
          <p class="warning">Keep this private: whoever opens it plays as you.</p>
          <SeatLink visit={visit} />
        </Dialog>
      )}
    </>
  );
}

export function MySeat({ visit, here, seat }: AtTable & { seat: SeatId }) {
  const covered = here.table.seats[seat]?.covered;
  return (
    <div class="pair">
      <Alerts visit={visit} />
      <MoveSeat visit={visit} />
      <Button icon="bot" onClick={() => visit.ask({ type: 'cover', seat, on: !covered })}>
        {covered ? 'I am back' : 'Let a bot cover for me'}
      </Button>
      <HandOver visit={visit} here={here} seat={seat} />
      <Confirm
        icon="exit"
        text="Resign"
        question="You will be out of this game for good, and can stay to watch."
        onConfirm={() => visit.ask({ type: 'resign' })}
      />
    </div>
  );
}
