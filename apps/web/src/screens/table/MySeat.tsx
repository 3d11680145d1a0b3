// What a player may do with their own seat.
import type { SeatId } from '@monster-trainer/engine/core';
import { useState } from 'preact/hooks';
import { profile } from '../../profile.ts';
import { Button } from '../../ui/Button.tsx';
import { Confirm } from '../../ui/Confirm.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { DeviceLink } from '../profile/DeviceLink.tsx';
import { Alerts } from './Alerts.tsx';
import { useTableUrl } from './links.ts';
import { HandOver } from './People.tsx';
import { SeatLink } from './SeatLink.tsx';
import type { AtTable, Visit } from './visit.ts';

const ProfileLink = ({ code }: { code: string }) => (
  <>
    <DeviceLink url={useTableUrl(code)} />
    <a class="button quiet" href="profile" target="_blank" rel="noreferrer">
      My devices and recovery phrase
    </a>
  </>
);

/** For anybody with a seat or an office. */
export function MoveSeat({ visit }: { visit: Visit }) {
  const [open, setOpen] = useState(false);
  const { code } = visit;
  const { token } = visit.pass.value;
  const chooseAgain = () => {
    visit.keep({ chosen: undefined });
    location.reload();
  };
  return (
    <>
      <Button icon="link" onClick={() => setOpen(true)}>
        Move to another device
      </Button>
      {profile.value?.doubled.includes(code) && (
        <Button icon="people" onClick={chooseAgain}>
          Swap to my other place
        </Button>
      )}
      {open && (
        <Dialog title="Move to another device" onClose={() => setOpen(false)}>
          {token ? <SeatLink code={code} token={token} /> : <ProfileLink code={code} />}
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
