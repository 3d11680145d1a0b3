import type { ComponentChildren } from 'preact';
import { PhraseOffer } from '../../site/profile/Phrase.tsx';
import { Button } from '../../ui/Button.tsx';
import { Page } from '../../ui/Page.tsx';
import { Alerts } from '../alerts/Alerts.tsx';
import { ConnectionState } from '../ConnectionState.tsx';
import { Chat } from '../chat/Chat.tsx';
import { TakeSeat } from '../door/TakeSeat.tsx';
import { Invite } from '../menu/Invite.tsx';
import { MoveSeat } from '../menu/MySeat.tsx';
import { People } from '../menu/People.tsx';
import { DiceSeal } from '../menu/TableMenu.tsx';
import { TableSettings } from '../menu/TableSettings.tsx';
import { type AtTable, isHost } from '../session.ts';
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

function Seats({ session, here, ordered }: AtTable & Pick<LobbyProps, 'ordered'>) {
  const seated = here.table.seating.length;
  const belongs = here.seat !== null || isHost(here) || here.table.referee === here.person;
  return (
    <section class="paper stack">
      <h2>
        Players ({seated} of {session.maxSeats})
      </h2>
      {/* Above the list, so that it stays under the finger as the list grows. */}
      {isHost(here) && <AddBot session={session} here={here} />}
      <People
        session={session}
        here={here}
        ordering={ordered && isHost(here)}
        levelPicker={isHost(here) ? (id, seat) => <LevelPicker session={session} id={id} seat={seat} /> : undefined}
      />
      {isHost(here) ? (
        <div class="host-buttons">
          <Button irreversible look="main" icon="dice" onClick={() => session.ask({ type: 'start' })}>
            Start game
          </Button>
        </div>
      ) : (
        <p class="warning">The host will start the game.</p>
      )}
      <div class="row own-seat">
        <TakeSeat session={session} here={here} />
        {here.seat && (
          <>
            <Button irreversible icon="watch" onClick={() => session.ask({ type: 'stand' })}>
              Give up my seat
            </Button>
            <Alerts session={session} />
          </>
        )}
        {belongs && <MoveSeat session={session} />}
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
        <ConnectionState session={at.session} />
        {rulebook}
      </>
    }
  >
    <h1 class="unseen">Lobby</h1>
    <div class="lobby">
      <div class="stack">
        <section class="paper stack">
          <h2>Invite friends</h2>
          <Invite code={at.session.code} />
        </section>
        <Seats {...at} ordered={ordered} />
      </div>
      <section class="paper stack">
        <h2>The game</h2>
        <GamePicks
          value={at.here.table.ruleset}
          disabled={!isHost(at.here)}
          onPick={(ruleset) => at.session.ask({ type: 'setGame', ruleset })}
        />
        {children}
      </section>
      <div class="stack">
        <section class="paper stack">
          <h2>The table</h2>
          <TableSettings {...at} />
          <DiceSeal session={at.session} />
        </section>
        <section class="paper lobby-chat">
          <h2>Chat</h2>
          <Chat {...at} />
        </section>
      </div>
    </div>
  </Page>
);
