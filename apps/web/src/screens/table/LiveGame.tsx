// A game at a real table: the game screen, with the table's people, chat and menu fitted into it.
import type { SeatId } from '@monster-trainer/engine/core';
import { lazily } from '../../ui/loading.tsx';
import { GameScreen } from '../game/GameScreen.tsx';
import { Chat } from './Chat.tsx';
import { ConnectionState } from './ConnectionState.tsx';
import { Countdown } from './Countdown.tsx';
import { seatNote } from './People.tsx';
import { Cheers } from './Reactions.tsx';
import { Sidelines } from './Sidelines.tsx';
import { TableMenu } from './TableMenu.tsx';
import type { AtTable } from './visit.ts';

const Victory = lazily(async () => (await import('../victory/Victory.tsx')).Victory);

export function LiveGame({ visit, here }: AtTable) {
  const { table, presence } = here;
  const tools = (
    <>
      <ConnectionState visit={visit} />
      <TableMenu visit={visit} here={here} />
    </>
  );
  const game = visit.showing.playback.shown.value;
  if (game?.phase === 'over') return <Victory visit={visit} here={here} game={game} tools={tools} />;
  const tagsFor = (id: SeatId) => {
    const seat = table.seats[id];
    const note = seat && seatNote(here, seat);
    const until = presence.timers[id];
    return (
      <>
        {note && <span class="tag">{note}</span>}
        {until !== undefined && <Countdown until={until - visit.clockSkew} />}
      </>
    );
  };
  return (
    <GameScreen
      showing={visit.showing}
      hand={visit.handIn(here)}
      paused={table.paused}
      tools={tools}
      tagsFor={tagsFor}
      sidelines={<Sidelines visit={visit} here={here} />}
      overBoard={<Cheers visit={visit} />}
      chat={{ panel: <Chat visit={visit} here={here} />, heard: visit.heard.value }}
    />
  );
}
