// What the move panel holds for somebody with no decision to make.
import type { SeatId } from '@monster-trainer/engine/core';
import { isActive, seatById } from '@monster-trainer/protocol/table';
import type { ComponentChildren } from 'preact';
import { Button } from '../ui/Button.tsx';
import { listOf, named } from '../ui/text.ts';
import { ReactionButtons } from './chat/Reactions.tsx';
import { TakeSeat } from './door/TakeSeat.tsx';
import { spectatorsOf } from './menu/People.tsx';
import { isHost, type TableProps } from './session.ts';

const MOST_NAMED = 5;

interface IdlePanelProps extends TableProps {
  /** The seats that are holding the game up. */
  waiting: SeatId[];
  children?: ComponentChildren;
}

/** The host is offered the way past a player who has gone. */
function Absentees({ session, snapshot, waiting }: IdlePanelProps) {
  const { table, presence } = snapshot;
  if (!isHost(snapshot) || table.paused) return null;
  return waiting.map((id) => {
    const seat = table.seats[id];
    if (!seat?.person || seat.covered || seat.awayUntil || isActive(presence, seat.person)) return null;
    return (
      <Button
        key={id}
        irreversible
        subject={id}
        icon="bot"
        onClick={() => session.request({ type: 'cover', seat: id, on: true })}
      >
        {`${named(seat.name)} is away: let a bot cover`}
      </Button>
    );
  });
}

export function IdlePanel({ session, snapshot, waiting, children }: IdlePanelProps) {
  const { table, seat } = snapshot;
  const mine = seatById(table, seat);
  const spectators = spectatorsOf(snapshot).map(([, name]) => named(name));
  const others = spectators.length > MOST_NAMED ? [`${spectators.length - MOST_NAMED} more`] : [];
  return (
    <>
      {table.paused && <p class="warning">The host has paused the game.</p>}
      {table.paused && isHost(snapshot) && (
        <Button look="main" icon="play" onClick={() => session.request({ type: 'pause', on: false })}>
          Resume the game
        </Button>
      )}
      {seat && mine?.covered && (
        <Button look="main" icon="bot" onClick={() => session.request({ type: 'cover', seat, on: false })}>
          A bot is covering for you: take over
        </Button>
      )}
      <Absentees session={session} snapshot={snapshot} waiting={waiting} />
      {!seat && <TakeSeat session={session} snapshot={snapshot} />}
      {children}
      <ReactionButtons session={session} />
      {spectators.length > 0 && (
        <p class="aside">Watching: {listOf([...spectators.slice(0, MOST_NAMED), ...others])}</p>
      )}
    </>
  );
}
