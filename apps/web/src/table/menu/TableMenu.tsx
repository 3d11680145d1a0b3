// Everything about the table that is not the game, behind one button.

import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Alerts, TableChat } from '../alerts/Alerts.tsx';
import { CoachSwitch } from '../coach/CoachSwitch.tsx';
import { AlreadyPlaying } from '../door/AlreadyPlaying.tsx';
import { isMember } from '../members.ts';
import { MusicPicks, SpeedPicks } from '../play/preferences.tsx';
import { enterTv, onTv } from '../play/tv.ts';
import { NewSeal } from '../replay/NewSeal.tsx';
import { isHost, type TableProps } from '../session.ts';
import { Invite } from './Invite.tsx';
import { MoveSeat, MySeat } from './MySeat.tsx';
import { People } from './People.tsx';
import { TableSettings } from './TableSettings.tsx';

/** `children` are the game's own orders, for the host. */
type MenuProps = TableProps & { children?: ComponentChildren };

function HostPowers({ session, snapshot, children }: MenuProps) {
  const { paused } = snapshot.table;
  return (
    <div class="pair">
      <Button icon={paused ? 'play' : 'pause'} onClick={() => session.request({ type: 'pause', on: !paused })}>
        {paused ? 'Resume the game' : 'Pause the game'}
      </Button>
      {children}
    </div>
  );
}

export const DiceSeal = ({ session }: Pick<TableProps, 'session'>) => (
  <p class="aside">
    The dice were sealed before anyone sat down, and can be verified when {session.wording.diceEpoch} ends. This browser
    keeps the seal: <span class="hash">{session.credentials.value.commitment}</span>
    {session.snapshot.value && <NewSeal table={session.snapshot.value.table} />}
  </p>
);

export function TableMenu({ session, snapshot, children }: MenuProps) {
  const [open, setOpen] = useState(false);
  const { table, seat } = snapshot;
  const playing = table.phase === 'playing';
  const showTv = () => {
    setOpen(false);
    enterTv();
  };
  return (
    <>
      <Button look="quiet" icon="menu" label="Table menu" onClick={() => setOpen(true)} />
      {open && (
        <Dialog title="The table" wide onClose={() => setOpen(false)}>
          <div class="columns">
            <div class="stack">
              <h3>Players</h3>
              <People session={session} snapshot={snapshot} />
              {playing && seat && !table.seats[seat]?.resigned && (
                <>
                  <h3>My seat</h3>
                  <MySeat session={session} snapshot={snapshot} seat={seat} />
                </>
              )}
              <h3>This screen</h3>
              {playing &&
                !onTv.value &&
                (!seat || table.seats[seat]?.resigned) &&
                (isMember(snapshot) ? (
                  <div class="pair">
                    <Alerts session={session} />
                    <MoveSeat session={session} />
                  </div>
                ) : (
                  <AlreadyPlaying session={session} snapshot={snapshot} />
                ))}
              <SpeedPicks />
              <MusicPicks />
              {playing && seat && <CoachSwitch />}
              <div class="pair">
                {playing && (
                  <Button icon="tv" onClick={showTv}>
                    TV view
                  </Button>
                )}
                {playing && (
                  <a class="button" href={`g/${table.code}?tv`} target="_blank" rel="noreferrer">
                    <Icon name="tv" />
                    TV view in a new tab
                  </a>
                )}
                <a class="button" href={`g/${table.code}/replay`} target="_blank" rel="noreferrer">
                  <Icon name="play" />
                  Replay so far
                </a>
              </div>
            </div>
            <div class="stack">
              <h3>Invite</h3>
              <Invite code={table.code} />
              {isMember(snapshot) && <TableChat session={session} />}
              {playing && isHost(snapshot) && (
                <>
                  <h3>Host</h3>
                  <HostPowers session={session} snapshot={snapshot}>
                    {children}
                  </HostPowers>
                  <TableSettings session={session} snapshot={snapshot} />
                </>
              )}
            </div>
          </div>
          <DiceSeal session={session} />
        </Dialog>
      )}
    </>
  );
}
