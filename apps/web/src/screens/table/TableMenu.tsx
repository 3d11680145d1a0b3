// Everything about the table that is not the game, behind one button.

import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { SpeedPicks } from '../play/Comforts.tsx';
import { enterTv, onTv } from '../play/tv.ts';
import { NewSeal } from '../replay/NewSeal.tsx';
import { AlreadyPlaying } from './AlreadyPlaying.tsx';
import { Invite } from './Invite.tsx';
import { MoveSeat, MySeat } from './MySeat.tsx';
import { isMember } from './members.ts';
import { People } from './People.tsx';
import { TableSettings } from './TableSettings.tsx';
import { type AtTable, isHost } from './visit.ts';

/** `children` are the game's own orders, for the host. */
type MenuProps = AtTable & { children?: ComponentChildren };

function HostPowers({ visit, here, children }: MenuProps) {
  const { paused } = here.table;
  return (
    <div class="pair">
      <Button icon={paused ? 'play' : 'pause'} onClick={() => visit.ask({ type: 'pause', on: !paused })}>
        {paused ? 'Resume the game' : 'Pause the game'}
      </Button>
      {children}
    </div>
  );
}

export const DiceSeal = ({ visit }: Pick<AtTable, 'visit'>) => (
  <p class="aside">
    The dice were sealed before anyone sat down, and can be verified when {visit.campaign ? 'each year' : 'the game'}{' '}
    ends. This browser keeps the seal: <span class="hash">{visit.pass.value.commitment}</span>
    {visit.here.value && <NewSeal table={visit.here.value.table} />}
  </p>
);

export function TableMenu({ visit, here, children }: MenuProps) {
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
              <People visit={visit} here={here} />
              {playing && seat && !table.seats[seat]?.resigned && (
                <>
                  <h3>My seat</h3>
                  <MySeat visit={visit} here={here} seat={seat} />
                </>
              )}
              <h3>This screen</h3>
              {playing &&
                !onTv.value &&
                (!seat || table.seats[seat]?.resigned) &&
                (isMember(here) ? <MoveSeat visit={visit} /> : <AlreadyPlaying visit={visit} here={here} />)}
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
                  <HostPowers visit={visit} here={here}>
                    {children}
                  </HostPowers>
                  <TableSettings visit={visit} here={here} />
                </>
              )}
            </div>
          </div>
          <DiceSeal visit={visit} />
        </Dialog>
      )}
    </>
  );
}
