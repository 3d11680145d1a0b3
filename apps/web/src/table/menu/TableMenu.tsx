// Everything about the table that is not the game, behind one button.

import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { AlreadyPlaying } from '../door/AlreadyPlaying.tsx';
import { isMember } from '../members.ts';
import { SpeedPicks } from '../play/Comforts.tsx';
import { enterTv, onTv } from '../play/tv.ts';
import { NewSeal } from '../replay/NewSeal.tsx';
import { type AtTable, isHost } from '../session.ts';
import { Invite } from './Invite.tsx';
import { MoveSeat, MySeat } from './MySeat.tsx';
import { People } from './People.tsx';
import { TableSettings } from './TableSettings.tsx';

/** `children` are the game's own orders, for the host. */
type MenuProps = AtTable & { children?: ComponentChildren };

function HostPowers({ session, here, children }: MenuProps) {
  const { paused } = here.table;
  return (
    <div class="pair">
      <Button icon={paused ? 'play' : 'pause'} onClick={() => session.ask({ type: 'pause', on: !paused })}>
        {paused ? 'Resume the game' : 'Pause the game'}
      </Button>
      {children}
    </div>
  );
}

export const DiceSeal = ({ session }: Pick<AtTable, 'session'>) => (
  <p class="aside">
    The dice were sealed before anyone sat down, and can be verified when {session.campaign ? 'each year' : 'the game'}{' '}
    ends. This browser keeps the seal: <span class="hash">{session.credentials.value.commitment}</span>
    {session.here.value && <NewSeal table={session.here.value.table} />}
  </p>
);

export function TableMenu({ session, here, children }: MenuProps) {
  const [open, setOpen] = useState(false);
  const { table, seat } = here;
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
              <People session={session} here={here} />
              {playing && seat && !table.seats[seat]?.resigned && (
                <>
                  <h3>My seat</h3>
                  <MySeat session={session} here={here} seat={seat} />
                </>
              )}
              <h3>This screen</h3>
              {playing &&
                !onTv.value &&
                (!seat || table.seats[seat]?.resigned) &&
                (isMember(here) ? <MoveSeat session={session} /> : <AlreadyPlaying session={session} here={here} />)}
              <SpeedPicks />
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
              {playing && isHost(here) && (
                <>
                  <h3>Host</h3>
                  <HostPowers session={session} here={here}>
                    {children}
                  </HostPowers>
                  <TableSettings session={session} here={here} />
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
