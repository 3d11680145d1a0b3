// What a player may do with their own seat.
import type { SeatId } from '@monster-trainer/engine/core';
import { useState } from 'preact/hooks';
import { DeviceLink } from '../../site/profile/DeviceLink.tsx';
import { profile } from '../../site/profile/profile.ts';
import { Button } from '../../ui/Button.tsx';
import { Confirm } from '../../ui/Confirm.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Alerts } from '../alerts/Alerts.tsx';
import { SeatLink } from '../door/SeatLink.tsx';
import { useTableUrl } from '../links.ts';
import type { Session, TableProps } from '../session.ts';
import { HandOver } from './People.tsx';

const ProfileLink = ({ code }: { code: string }) => (
  <>
    <DeviceLink url={useTableUrl(code)} />
    <a class="button quiet" href="profile" target="_blank" rel="noreferrer">
      My devices and recovery phrase
    </a>
  </>
);

/** For anybody with a seat or an office. */
export function MoveSeat({ session }: { session: Session }) {
  const [open, setOpen] = useState(false);
  const { code } = session;
  const { token } = session.credentials.value;
  const chooseAgain = () => {
    session.remember({ chosen: undefined });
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

export function MySeat({ session, snapshot, seat }: TableProps & { seat: SeatId }) {
  const covered = snapshot.table.seats[seat]?.covered;
  return (
    <div class="pair">
      <Alerts session={session} />
      <MoveSeat session={session} />
      <Button icon="bot" onClick={() => session.request({ type: 'cover', seat, on: !covered })}>
        {covered ? 'I am back' : 'Let a bot cover for me'}
      </Button>
      <HandOver session={session} snapshot={snapshot} seat={seat} />
      <Confirm
        icon="exit"
        text="Resign"
        question="You will be out of this game for good, and can stay to watch."
        onConfirm={() => session.request({ type: 'resign' })}
      />
    </div>
  );
}
