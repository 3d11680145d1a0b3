// The table during play, in any game: a board, with the sheets, the move, the log and the chat around it.

import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { NextGameOnceIdle, useCountedAsWaiting } from '../../site/awaiting/NextGame.tsx';
import { playSound } from '../../stage/sound.ts';
import { Button } from '../../ui/Button.tsx';
import { HomeLink } from '../../ui/Page.tsx';
import { shield } from '../../ui/press.ts';
import { RevealField } from '../../ui/typing.ts';
import { useMedia } from '../../ui/use-media.ts';
import { MuteButton } from './preferences.tsx';
import { Recap, type RecapProps } from './Recap.tsx';
import { type Panel, type Tab, Tabs } from './Tabs.tsx';
import { leaveTv, onTv } from './tv.ts';
import { UndoChip } from './undo.tsx';
import './move.css';
import './play.css';

/** What a live table, a replay or the guided game adds to a game's screen. */
export interface PlaySlots {
  /** It is a table on the server, and not a replay or a lesson. */
  live?: true;
  paused?: boolean;
  tools?: ComponentChildren;
  /** Shown at the top of the move panel, always. */
  heading?: ComponentChildren;
  /** Shown in the move panel when there is no decision to make. */
  whileIdle?: ComponentChildren;
  overBoard?: ComponentChildren;
  chat?: { panel: ComponentChildren; heard: number; unread?: number };
}

interface PlayScreenProps {
  class?: string;
  around: PlaySlots;
  /** The round or month. */
  when: string;
  /** "Your turn" while `deciding`, and otherwise who is waited for. */
  status: string;
  deciding: boolean;
  /** Changes when a new turn is owed with no wait after the last, as for the player who finishes a round. */
  turn: unknown;
  tabs: Tab[];
  panel: Panel;
  onPanel(panel: Panel): void;
  rulebook?: ComponentChildren;
  /** Above the board. */
  track?: ComponentChildren;
  board: ComponentChildren;
  /** Null for anyone who only watches. */
  recap?: RecapProps | null;
  move: ComponentChildren;
  log: ComponentChildren;
  sheets?: ComponentChildren;
  dock?: ComponentChildren;
  /** Dialogs. */
  children?: ComponentChildren;
}

/** What a player taps at while waiting, and a turn's choices can take the place of. */
const IDLE_AREAS = '.left, .dock, .panel-log, .reactions';

/** Where play.css makes the panels take turns. */
const SMALL_SCREEN = '(width < 72rem) or (height < 32rem)';

/**
 * The sheets are most of the screen's elements, so they are left as they were while they are behind another tab. A
 * dialog that was opened from them is still in view.
 */
function useSheets({ sheets, panel }: PlayScreenProps): ComponentChildren {
  const drawn = useRef(sheets);
  const isHidden = useMedia(SMALL_SCREEN) && panel !== 'sheets' && !onTv.value;
  if (!isHidden || document.querySelector('dialog[open]')) drawn.current = sheets;
  return drawn.current;
}

export function PlayScreen(props: PlayScreenProps) {
  const { around, when, status, deciding, panel, onPanel } = props;
  const { chat } = around;
  const sheets = useSheets(props);
  useCountedAsWaiting(deciding && !!around.live && !around.paused);
  const choices = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (!deciding) return;
    playSound('chime');
    if (panel !== 'chat') onPanel('play');
  }, [deciding, props.turn]);
  useLayoutEffect(() => {
    if (deciding) shield(choices.current, IDLE_AREAS);
  }, [deciding, panel]);
  return (
    <div class={`game ${props.class ?? ''}${onTv.value ? ' tv' : ''}`} data-tab={panel} data-deciding={deciding}>
      <header class="bar">
        <HomeLink />
        <h1 class={`status${deciding ? ' mine' : ''}`}>
          <span>{when}</span> <b>{around.paused ? 'Paused' : status}</b>
        </h1>
        <span class="unseen" aria-live="assertive">
          {deciding && status}
        </span>
        <div class="tools">
          <MuteButton />
          {onTv.value ? <Button look="quiet" icon="exit" label="Leave TV view" onClick={leaveTv} /> : props.rulebook}
          {around.tools}
        </div>
      </header>
      <main>
        {props.track}
        <div class="board">
          {props.board}
          {around.overBoard}
          <UndoChip />
        </div>
        <div class="right">
          {props.recap && <Recap {...props.recap} />}
          <section ref={choices} class="paper panel-move" aria-label="Play" tabIndex={-1}>
            {around.heading}
            {around.live && !deciding && !onTv.value && <NextGameOnceIdle />}
            {props.move}
            {!deciding && around.whileIdle}
          </section>
          <div class="paper panel-log">{props.log}</div>
        </div>
        <div class="left">
          {sheets}
          {chat && (
            <div class="paper panel-chat">
              <RevealField value={() => onPanel('chat')}>{chat.panel}</RevealField>
            </div>
          )}
        </div>
        {props.dock}
        <Tabs tabs={props.tabs} open={panel} heard={chat?.heard} unread={chat?.unread} onOpen={onPanel} />
      </main>
      {props.children}
    </div>
  );
}
