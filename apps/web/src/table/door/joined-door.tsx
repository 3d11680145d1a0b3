// What the door shows and does once its table has been joined.
import type { Counter } from '@monster-trainer/engine/core';
import { ConnectionState } from '../ConnectionState.tsx';
import { isHost, type TableProps, type TableSnapshot } from '../session.ts';
import { wordTableRefusal } from '../words/table-refusals.ts';
import { AlreadyPlayingDialog } from './AlreadyPlaying.tsx';
import type { DoorView } from './Door.tsx';

const seatsInPlay = ({ table }: TableSnapshot) => Object.values(table.seats).filter(({ resigned }) => !resigned);

export function whyNoSeat({ session, snapshot }: TableProps): string | null {
  const { phase, settings } = snapshot.table;
  if (snapshot.person === snapshot.table.referee) return wordTableRefusal({ code: 'sawHidden' });
  if (settings.locked && !snapshot.table.expected?.includes(snapshot.person))
    return wordTableRefusal({ code: 'locked' });
  if (phase !== 'lobby' && !settings.lateJoin) return wordTableRefusal({ code: 'lateJoinOff' });
  return seatsInPlay(snapshot).length >= session.maxSeats ? wordTableRefusal({ code: 'tableFull' }) : null;
}

export const othersCounters = (snapshot: TableSnapshot): Counter[] =>
  seatsInPlay(snapshot).flatMap(({ person, counter }) => (person === snapshot.person ? [] : counter));

export function joinedDoor({ session, snapshot }: TableProps): DoorView {
  const { table } = snapshot;
  return {
    own: isHost(snapshot),
    host: seatsInPlay(snapshot).find(({ person }) => person === table.host)?.name ?? null,
    phase: table.phase,
    players: seatsInPlay(snapshot).map(({ name, counter, person }) => ({ name, counter, bot: !person })),
    about: session.wordOptions(table.options),
    shut: whyNoSeat({ session, snapshot }),
    table: {
      sit: () => session.sit(),
      watch: () => session.watch(),
      tools: <ConnectionState session={session} />,
      alreadyPlaying: (onClose) => <AlreadyPlayingDialog session={session} snapshot={snapshot} onClose={onClose} />,
    },
  };
}
