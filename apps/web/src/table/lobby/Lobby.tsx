import type { ComponentChildren } from 'preact';
import { PhraseOffer } from '../../site/profile/Phrase.tsx';
import { Button } from '../../ui/Button.tsx';
import { lazily } from '../../ui/loading.tsx';
import { Page } from '../../ui/Page.tsx';
import { Alerts, TableChat } from '../alerts/Alerts.tsx';
import { ConnectionState } from '../ConnectionState.tsx';
import { Chat } from '../chat/Chat.tsx';
import { CoachSwitch } from '../coach/CoachSwitch.tsx';
import { TakeSeat } from '../door/TakeSeat.tsx';
import { isMember } from '../members.ts';
import { Invite } from '../menu/Invite.tsx';
import { MoveSeat } from '../menu/MySeat.tsx';
import { People } from '../menu/People.tsx';
import { DiceSeal } from '../menu/TableMenu.tsx';
import { TableSettings } from '../menu/TableSettings.tsx';
import { isHost, type TableProps } from '../session.ts';
import { AddBot, LevelPicker } from './Bots.tsx';
import { GamePicks } from './GamePicks.tsx';
import './lobby.css';

const TableClub = lazily(async () => (await import('../../site/club/TableClub.tsx')).TableClub);

interface LobbyProps extends TableProps {
  rulebook?: ComponentChildren;
  /** The order of the seats matters, so the host may change it. */
  ordered?: boolean;
  /** The game's own options. */
  children?: ComponentChildren;
}

function Seats({ session, snapshot, ordered }: TableProps & Pick<LobbyProps, 'ordered'>) {
  const seated = snapshot.table.seating.length;
  const belongs = snapshot.seat !== null || isHost(snapshot) || snapshot.table.referee === snapshot.person;
  return (
    <section class="paper stack">
      <h2>
        Players ({seated} of {session.maxSeats})
      </h2>
      {/* Above the list, so that it stays under the finger as the list grows. */}
      {isHost(snapshot) && <AddBot session={session} snapshot={snapshot} />}
      <People
        session={session}
        snapshot={snapshot}
        ordering={ordered && isHost(snapshot)}
        levelPicker={isHost(snapshot) ? (id, seat) => <LevelPicker session={session} id={id} seat={seat} /> : undefined}
      />
      {isHost(snapshot) ? (
        <div class="host-buttons">
          <Button irreversible look="main" icon="dice" onClick={() => session.request({ type: 'start' })}>
            Start game
          </Button>
        </div>
      ) : (
        <p class="warning">The host will start the game.</p>
      )}
      <div class="row own-seat">
        <TakeSeat session={session} snapshot={snapshot} />
        {snapshot.seat && (
          <Button irreversible icon="watch" onClick={() => session.request({ type: 'stand' })}>
            Give up my seat
          </Button>
        )}
        {belongs && <Alerts session={session} />}
        {belongs && <MoveSeat session={session} />}
      </div>
      {snapshot.seat && <CoachSwitch />}
      {belongs && <PhraseOffer />}
    </section>
  );
}

export const Lobby = ({ rulebook, ordered, children, ...props }: LobbyProps) => (
  <Page
    title="Lobby"
    tools={
      <>
        <ConnectionState session={props.session} />
        {rulebook}
      </>
    }
  >
    <h1 class="unseen">Lobby</h1>
    <div class="lobby">
      <div class="stack">
        <section class="paper stack">
          <h2>Invite friends</h2>
          <Invite code={props.session.code} />
          {isMember(props.snapshot) && <TableChat session={props.session} />}
        </section>
        <Seats {...props} ordered={ordered} />
      </div>
      <section class="paper stack">
        <h2>The game</h2>
        <GamePicks
          value={props.snapshot.table.ruleset}
          disabled={!isHost(props.snapshot)}
          onPick={(ruleset) => props.session.request({ type: 'setGame', ruleset })}
        />
        {children}
      </section>
      <div class="stack">
        <section class="paper stack">
          <h2>The table</h2>
          <TableClub snapshot={props.snapshot} />
          <TableSettings {...props} />
          <DiceSeal session={props.session} />
        </section>
        <section class="paper lobby-chat">
          <h2>Chat</h2>
          <Chat {...props} />
        </section>
      </div>
    </div>
  </Page>
);
