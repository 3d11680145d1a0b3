// A game at a real table: the game screen, with the table's people, chat and menu fitted into it.

import type { SeatId } from '@monster-trainer/engine/core';
import { waitingOn } from '@monster-trainer/engine/trainer';
import { Countdown } from '../../../table/Countdown.tsx';
import { IdlePanel } from '../../../table/IdlePanel.tsx';
import { seatNote } from '../../../table/menu/People.tsx';
import { liveSlots } from '../../../table/play/live-slots.tsx';
import { UndoProvider } from '../../../table/play/undo.tsx';
import type { TableProps } from '../../../table/session.ts';
import { Confirm } from '../../../ui/Confirm.tsx';
import { lazily } from '../../../ui/loading.tsx';
import type { TrainerSession } from '../session.ts';
import { wordChoice } from '../words/undo.ts';
import { FollowPicks } from './FollowPicks.tsx';
import { GameScreen } from './GameScreen.tsx';

const Victory = lazily(async () => (await import('./victory/Victory.tsx')).Victory);

export function LiveGame({ session, snapshot }: TableProps<TrainerSession>) {
  const { table, presence } = snapshot;
  const last = table.game?.lastRound === null ? table.game.round + 1 : null;
  const slots = liveSlots(
    { session, snapshot },
    last !== null && (
      <Confirm
        icon="timer"
        text="Call the last round"
        subject={last}
        question={`Round ${last} will be the last. Then the highest Rank wins.`}
        onConfirm={() => session.request({ type: 'order', order: { type: 'callLastRound', round: last } })}
      />
    ),
  );
  const game = session.playback.shown.value;
  if (game?.phase === 'over') return <Victory session={session} snapshot={snapshot} game={game} tools={slots.tools} />;
  const mySeat = session.mySeatIn(snapshot);
  const tagsFor = (id: SeatId) => {
    const seat = table.seats[id];
    // Whoever reads their own note is neither idle nor away.
    const note = seat && (id !== snapshot.seat || seat.covered || seat.resigned) && seatNote(snapshot, seat);
    const until = presence.timers[id];
    return (
      <>
        {note && <span class="tag">{note}</span>}
        {until !== undefined && <Countdown session={session} until={until} />}
      </>
    );
  };
  return (
    <UndoProvider
      session={session}
      snapshot={snapshot}
      wordChoice={(command) => wordChoice(command, mySeat?.game.trainers[mySeat.seat])}
    >
      <GameScreen
        presenter={session.presenter}
        mySeat={mySeat}
        {...slots}
        tagsFor={tagsFor}
        whileIdle={
          <IdlePanel session={session} snapshot={snapshot} waiting={table.game ? waitingOn(table.game) : []}>
            {!mySeat && <FollowPicks session={session} snapshot={snapshot} />}
          </IdlePanel>
        }
      />
    </UndoProvider>
  );
}
