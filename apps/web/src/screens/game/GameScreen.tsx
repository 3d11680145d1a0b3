// The table during play: the board, with the sheets, the move, the log and the chat around it.
import type { SeatId } from '@monster-trainer/engine/core';
import type { Command } from '@monster-trainer/engine/trainer';
import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Board } from '../../stage/Board.tsx';
import { playSound } from '../../stage/sound.ts';
import { Button } from '../../ui/Button.tsx';
import { HomeLink, useTitle } from '../../ui/Page.tsx';
import { wordRound, wordWaiting } from '../../words/status.ts';
import { RulebookButton } from '../rules/Term.tsx';
import { MuteButton } from './Comforts.tsx';
import { type Hand, owesDecision } from './hand.ts';
import { Log } from './Log.tsx';
import { useDecision } from './move/decision.ts';
import { YourMove } from './move/YourMove.tsx';
import { RankTrack } from './RankTrack.tsx';
import { Sheets } from './sheets/Sheets.tsx';
import { nameIn, type Showing } from './showing.ts';
import { type Tab, Tabs } from './Tabs.tsx';
import { leaveTv, onTv } from './tv.ts';
import { Waiting } from './Waiting.tsx';
import './game.css';

interface GameScreenProps {
  showing: Showing;
  /** Null for anyone who only watches. */
  hand: Hand | null;
  paused?: boolean;
  /** A move to suggest in place of the bot's. */
  advice?: Command;
  tools?: ComponentChildren;
  tagsFor?(seat: SeatId): ComponentChildren;
  /** Shown at the top of the move panel, always. */
  heading?: ComponentChildren;
  /** Shown in the move panel when there is no decision to make. */
  sidelines?: ComponentChildren;
  overBoard?: ComponentChildren;
  chat?: { panel: ComponentChildren; heard: number };
}

export function GameScreen(props: GameScreenProps) {
  const { showing, hand, paused, advice, tools, tagsFor = () => null, heading, sidelines, overBoard, chat } = props;
  const { playback } = showing;
  const [tab, setTab] = useState<Tab>('play');
  const game = playback.shown.value;
  const players = showing.players.value;
  const owed = hand && owesDecision(hand) ? hand : null;
  const decision = useDecision(owed, players, advice);
  const myTurn = owed !== null;
  useTitle(myTurn ? '● Your turn' : game ? wordRound(game) : undefined);
  // A round in which this player was the last to finish begins with no wait between their turns.
  useEffect(() => {
    if (!myTurn) return;
    playSound('chime');
    setTab((open) => (open === 'chat' ? open : 'play'));
  }, [myTurn, owed?.game.round]);
  if (!game) return null;

  // The glow of the cards in reach would give away a Travel roll that is still tumbling.
  const picking = owed && game.turns[owed.seat]?.step === owed.game.turns[owed.seat]?.step ? decision : null;
  const status = paused ? 'Paused' : myTurn ? 'Your turn' : wordWaiting(game, (seat) => nameIn(players, seat));
  return (
    <div class={`game${onTv.value ? ' tv' : ''}`} data-tab={tab} data-deciding={myTurn}>
      <header class="bar">
        <HomeLink />
        <h1 class={`status${myTurn ? ' mine' : ''}`}>
          <span>{wordRound(game)}</span> <b>{status}</b>
        </h1>
        <span class="unseen" aria-live="assertive">
          {myTurn && 'Your turn'}
        </span>
        <div class="tools">
          <MuteButton />
          {onTv.value ? (
            <Button look="quiet" icon="exit" label="Leave TV view" onClick={leaveTv} />
          ) : (
            <RulebookButton rulings={game.rulings} />
          )}
          {tools}
        </div>
      </header>
      <main>
        <RankTrack game={game} players={players} me={hand?.seat} />
        <div class="board">
          <Board
            playback={playback}
            players={players}
            targets={picking?.targets ?? []}
            marked={picking?.marked ?? null}
            onPick={(place) => picking?.pick(place)}
          />
          {overBoard}
        </div>
        <div class="right">
          <section class="paper panel-move" aria-label="Play" tabIndex={-1}>
            {heading}
            {owed && decision ? (
              <YourMove hand={owed} decision={decision} tags={tagsFor(owed.seat)} />
            ) : (
              <>
                <Waiting game={game} players={players} hand={hand} tagsFor={tagsFor} />
                {sidelines}
              </>
            )}
          </section>
          <div class="paper panel-log">
            <Log showing={showing} />
          </div>
        </div>
        <div class="left">
          <Sheets game={game} players={players} hand={hand} tagsFor={tagsFor} />
          {chat && <div class="paper panel-chat">{chat.panel}</div>}
        </div>
        <Tabs open={tab} myTurn={myTurn} heard={chat?.heard} onOpen={setTab} />
      </main>
    </div>
  );
}
