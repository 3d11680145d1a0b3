import type { ComponentChildren } from 'preact';
import { Button } from '../../ui/Button.tsx';
import { Page } from '../../ui/Page.tsx';
import { PhraseOffer } from '../profile/Phrase.tsx';
import { Alerts } from '../table/Alerts.tsx';
import { Chat } from '../table/Chat.tsx';
import { ConnectionState } from '../table/ConnectionState.tsx';
import { Invite } from '../table/Invite.tsx';
import { MoveSeat } from '../table/MySeat.tsx';
import { People } from '../table/People.tsx';
import { DiceSeal } from '../table/TableMenu.tsx';
import { TableSettings } from '../table/TableSettings.tsx';
import { TakeSeat } from '../table/TakeSeat.tsx';
import { type AtTable, isHost } from '../table/visit.ts';
import { AddBot, LevelPicker } from './Bots.tsx';
import { GamePicks } from './GamePicks.tsx';
import './lobby.css';

interface LobbyProps extends AtTable {
  rulebook: ComponentChildren;
  /** The order of the seats matters, so the host may change it. */
  ordered?: boolean;
  /** The game's own options. */
  children: ComponentChildren;
}

function Seats({ visit, here, ordered }: AtTable & Pick<LobbyProps, 'ordered'>) {
  const seated = here.table.seating.length;
  const belongs = here.seat !== null || isHost(here) || here.table.referee === here.person;
  return (
    <section class="paper stack">
      <h2>
        Players ({seated} of {visit.maxSeats})
      </h2>
      {/* Above the list, so that it stays under the finger as the list grows. */}
      {isHost(here) && <AddBot visit={visit} here={here} />}
      <People
        visit={visit}
        here={here}
        ordering={ordered && isHost(here)}
        levelPicker={isHost(here) ? (id, seat) => <LevelPicker visit={visit} id={id} seat={seat} /> : undefined}
      />
      {isHost(here) ? (
        <div class="host-buttons">
          <Button irreversible look="main" icon="dice" onClick={() => visit.ask({ type: 'start' })}>
            Start game
          </Button>
        </div>
      ) : (
        <p class="warning">The host will start the game.</p>
      )}
      <div class="row own-seat">
        <TakeSeat visit={visit} here={here} />
        {here.seat && (
          <>
            <Button irreversible icon="watch" onClick={() => visit.ask({ type: 'stand' })}>
              Give up my seat
            </Button>
            <Alerts visit={visit} />
          </>
        )}
        {belongs && <MoveSeat visit={visit} />}
      </div>
      {belongs && <PhraseOffer />}
    </section>
  );
}

export const Lobby = ({ rulebook, ordered, children, ...at }: LobbyProps) => (
  <Page
    title="Lobby"
    tools={
      <>
        <ConnectionState visit={at.visit} />
        {rulebook}
      </>
    }
  >
    <h1 class="unseen">Lobby</h1>
    <div class="lobby">
      <div class="stack">
        <section class="paper stack">
          <h2>Invite friends</h2>
          <Invite code={at.visit.code} />
        </section>
        <Seats {...at} ordered={ordered} />
      </div>
      <section class="paper stack">
        <h2>The game</h2>
        <GamePicks
          value={at.here.table.ruleset}
          disabled={!isHost(at.here)}
          onPick={(ruleset) => at.visit.ask({ type: 'setGame', ruleset })}
        />
        {children}
      </section>
      <div class="stack">
        <section class="paper stack">
          <h2>The table</h2>
          <TableSettings {...at} />
          <DiceSeal visit={at.visit} />
        </section>
        <section class="paper lobby-chat">
          <h2>Chat</h2>
          <Chat {...at} />
        </section>
      </div>
    </div>
  </Page>
);
