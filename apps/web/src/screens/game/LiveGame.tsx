// A game at a real table: the game screen, with the table's people, chat and menu fitted into it.
import type { SeatId } from '@monster-trainer/engine/core';
import { waitingOn } from '@monster-trainer/engine/trainer';
import { Confirm } from '../../ui/Confirm.tsx';
import { lazily } from '../../ui/loading.tsx';
import { Chat } from '../table/Chat.tsx';
import { ConnectionState } from '../table/ConnectionState.tsx';
import { Countdown } from '../table/Countdown.tsx';
import { seatNote } from '../table/People.tsx';
import { Cheers } from '../table/Reactions.tsx';
import { Sidelines } from '../table/Sidelines.tsx';
import { TableMenu } from '../table/TableMenu.tsx';
import type { AtTable } from '../table/visit.ts';
import { FollowPicks } from './FollowPicks.tsx';
import { GameScreen } from './GameScreen.tsx';
import type { TrainerVisit } from './visit.ts';

const Victory = lazily(async () => (await import('../victory/Victory.tsx')).Victory);

export function LiveGame({ visit, here }: AtTable<TrainerVisit>) {
  const { table, presence } = here;
  const last = table.game?.lastRound === null ? table.game.round + 1 : null;
  const tools = (
    <>
      <ConnectionState visit={visit} />
      <TableMenu visit={visit} here={here}>
        {last !== null && (
          <Confirm
            icon="timer"
            text="Call the last round"
            subject={last}
            question={`Round ${last} will be the last. Then the highest Rank wins.`}
            onConfirm={() => visit.ask({ type: 'order', order: { type: 'callLastRound', round: last } })}
          />
        )}
      </TableMenu>
    </>
  );
  const game = visit.playback.shown.value;
  if (game?.phase === 'over') return <Victory visit={visit} here={here} game={game} tools={tools} />;
  const hand = visit.handIn(here);
  const tagsFor = (id: SeatId) => {
    const seat = table.seats[id];
    // Whoever reads their own note is neither idle nor away.
    const note = seat && (id !== here.seat || seat.covered || seat.resigned) && seatNote(here, seat);
    const until = presence.timers[id];
    return (
      <>
        {note && <span class="tag">{note}</span>}
        {until !== undefined && <Countdown visit={visit} until={until} />}
      </>
    );
  };
  return (
    <GameScreen
      showing={visit.showing}
      hand={hand}
      paused={table.paused}
      tools={tools}
      tagsFor={tagsFor}
      sidelines={
        <Sidelines visit={visit} here={here} waiting={table.game ? waitingOn(table.game) : []}>
          {!hand && <FollowPicks visit={visit} here={here} />}
        </Sidelines>
      }
      overBoard={<Cheers visit={visit} />}
      chat={{ panel: <Chat visit={visit} here={here} />, heard: visit.heard.value }}
    />
  );
}
