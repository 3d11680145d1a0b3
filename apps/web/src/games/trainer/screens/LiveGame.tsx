// A game at a real table: the game screen, with the table's people, chat and menu fitted into it.
import type { SeatId } from '@monster-trainer/engine/core';
import { waitingOn } from '@monster-trainer/engine/trainer';
import { ConnectionState } from '../../../table/ConnectionState.tsx';
import { Countdown } from '../../../table/Countdown.tsx';
import { Chat } from '../../../table/chat/Chat.tsx';
import { Cheers } from '../../../table/chat/Reactions.tsx';
import { seatNote } from '../../../table/menu/People.tsx';
import { TableMenu } from '../../../table/menu/TableMenu.tsx';
import { Sidelines } from '../../../table/Sidelines.tsx';
import type { AtTable } from '../../../table/session.ts';
import { Confirm } from '../../../ui/Confirm.tsx';
import { lazily } from '../../../ui/loading.tsx';
import type { TrainerSession } from '../session.ts';
import { FollowPicks } from './FollowPicks.tsx';
import { GameScreen } from './GameScreen.tsx';

const Victory = lazily(async () => (await import('./victory/Victory.tsx')).Victory);

export function LiveGame({ session, here }: AtTable<TrainerSession>) {
  const { table, presence } = here;
  const last = table.game?.lastRound === null ? table.game.round + 1 : null;
  const tools = (
    <>
      <ConnectionState session={session} />
      <TableMenu session={session} here={here}>
        {last !== null && (
          <Confirm
            icon="timer"
            text="Call the last round"
            subject={last}
            question={`Round ${last} will be the last. Then the highest Rank wins.`}
            onConfirm={() => session.ask({ type: 'order', order: { type: 'callLastRound', round: last } })}
          />
        )}
      </TableMenu>
    </>
  );
  const game = session.playback.shown.value;
  if (game?.phase === 'over') return <Victory session={session} here={here} game={game} tools={tools} />;
  const hand = session.handIn(here);
  const tagsFor = (id: SeatId) => {
    const seat = table.seats[id];
    // Whoever reads their own note is neither idle nor away.
    const note = seat && (id !== here.seat || seat.covered || seat.resigned) && seatNote(here, seat);
    const until = presence.timers[id];
    return (
      <>
        {note && <span class="tag">{note}</span>}
        {until !== undefined && <Countdown session={session} until={until} />}
      </>
    );
  };
  return (
    <GameScreen
      showing={session.showing}
      hand={hand}
      paused={table.paused}
      tools={tools}
      tagsFor={tagsFor}
      sidelines={
        <Sidelines session={session} here={here} waiting={table.game ? waitingOn(table.game) : []}>
          {!hand && <FollowPicks session={session} here={here} />}
        </Sidelines>
      }
      overBoard={<Cheers session={session} />}
      chat={{ panel: <Chat session={session} here={here} />, heard: session.heard.value }}
    />
  );
}
