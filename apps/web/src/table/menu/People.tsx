// Who is at the table, and what the host may do about each of them.

import { newToken } from '@monster-trainer/client/core';
import { commitmentOf, type SeatId } from '@monster-trainer/engine/core';
import {
  type BotLevel,
  isActive,
  levelOf,
  type Person,
  type Seat,
  seatById,
  seatOf,
  trueHost,
} from '@monster-trainer/protocol/table';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { pawnSvg } from '../../art/pawn.ts';
import { Button } from '../../ui/Button.tsx';
import { Confirm } from '../../ui/Confirm.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { wordDay } from '../../ui/dates.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Picture } from '../../ui/Picture.tsx';
import { ShareLink } from '../../ui/ShareLink.tsx';
import { useTableUrl } from '../links.ts';
import { isHost, type TableProps, type TableSnapshot } from '../session.ts';
import { wordBot } from '../words/levels.ts';
import { NAMELESS } from '../words/notices.ts';
import { LevelPicks } from './LevelPicks.tsx';
import { Referee, RefereeButton } from './Referee.tsx';

/** A crowd is counted, not listed. */
const MOST_LISTED = 50;

export const spectatorsOf = ({ table, presence }: TableSnapshot): [Person, string][] =>
  Object.entries(presence.people).flatMap(([person, name]) =>
    seatOf(table, person) ? [] : [[person, name || NAMELESS]],
  );

/** A few words on a seat that is not simply a player who is here. */
export function seatNote({ presence }: TableSnapshot, seat: Seat): string | null {
  if (seat.resigned) return 'Resigned';
  if (!seat.person) return wordBot(seat);
  if (seat.awayUntil !== undefined) return `Away until ${wordDay(seat.awayUntil)}`;
  if (seat.covered) return 'Bot covering';
  if (presence.idle.includes(seat.person)) return 'Idle';
  return seat.person in presence.people ? null : 'Away';
}

function Reissue({ session, seat }: Pick<TableProps, 'session'> & { seat: SeatId }) {
  const [ticket, setTicket] = useState('');
  const url = useTableUrl(session.code);
  const reissue = async () => {
    const made = newToken();
    if (await session.request({ type: 'reissue', seat, ticketHash: commitmentOf(made) })) setTicket(made);
  };
  if (!ticket)
    return (
      <Button icon="link" irreversible onClick={reissue}>
        Reissue the seat
      </Button>
    );
  return (
    <>
      <p>Send this to them alone. It works once, and everyone has been told that it was made.</p>
      <ShareLink label="Seat link" url={`${url}#claim=${ticket}`} />
    </>
  );
}

function HandToBot({ session, seat }: Pick<TableProps, 'session'> & { seat: SeatId }) {
  const [level, setLevel] = useState<BotLevel>('normal');
  return (
    <Confirm
      icon="bot"
      text="Hand to a bot"
      question="A bot will play this seat for good."
      onConfirm={() => session.request({ type: 'handOver', seat, to: null, level })}
    >
      <LevelPicks value={level} onPick={setLevel} />
    </Confirm>
  );
}

/** Giving a seat away, whether it is one's own or, for the host, an absent player's. */
export const HandOver = ({ session, snapshot, seat }: TableProps & { seat: SeatId }) => (
  <>
    {snapshot.table.seats[seat]?.person && <HandToBot session={session} seat={seat} />}
    {spectatorsOf(snapshot)
      .slice(0, MOST_LISTED)
      .map(([to, name]) => (
        <Confirm
          key={to}
          icon="watch"
          text={`Hand to ${name}`}
          question={`${name} will play this seat from now on.`}
          onConfirm={() => session.request({ type: 'handOver', seat, to })}
        />
      ))}
  </>
);

interface Managed extends TableProps {
  name: string;
  person: Person | null;
  seat: SeatId | null;
}

function Powers({ session, snapshot, name, person, seat }: Managed) {
  const { table, presence } = snapshot;
  const present = person !== null && person in presence.people;
  const held = seatById(table, seat);
  const vacant = seat && held && !held.resigned && !isActive(presence, person) && table.phase !== 'over' ? seat : null;
  const muted = person !== null && table.muted.includes(person);
  const refereeing = person === table.referee;
  // Whoever has borrowed hosting can only cover for the host, and give it back.
  const lender = person === table.lender;
  const loses = seat && table.phase === 'playing' ? ' A bot will take over their seat.' : '';
  return (
    <div class="stack">
      {vacant && held && !person && (
        <LevelPicks
          value={levelOf(held)}
          onPick={(level) => session.request({ type: 'setBotLevel', seat: vacant, level })}
        />
      )}
      {vacant && person && table.phase === 'playing' && (
        <Button icon="bot" onClick={() => session.request({ type: 'cover', seat: vacant, on: !held?.covered })}>
          {held?.covered ? 'Stop the bot covering' : 'Let a bot cover until they return'}
        </Button>
      )}
      {vacant && !lender && <Reissue session={session} seat={vacant} />}
      {vacant && !lender && table.phase === 'playing' && (
        <HandOver session={session} snapshot={snapshot} seat={vacant} />
      )}
      {person && (present || seat) && (
        <Button
          icon="crown"
          irreversible
          subject={person}
          onClick={() => session.request({ type: 'makeHost', person })}
        >
          Make host
        </Button>
      )}
      {person && !seat && !lender && (present || refereeing) && (
        <RefereeButton session={session} snapshot={snapshot} person={person} />
      )}
      {person && !lender && (
        <>
          <Button icon="soundOff" onClick={() => session.request({ type: 'mute', person, on: !muted })}>
            {muted ? 'Unmute' : 'Mute'}
          </Button>
          <Confirm
            icon="exit"
            text="Remove"
            subject={person}
            question={`${name} will be shown out, and cannot come back.${loses}`}
            onConfirm={() => session.request({ type: 'kick', person })}
          />
        </>
      )}
    </div>
  );
}

function Manage(props: Managed) {
  const { session, snapshot, name, person, seat } = props;
  const [open, setOpen] = useState(false);
  if (!isHost(snapshot) || person === snapshot.person || (!person && snapshot.table.phase === 'over')) return null;
  if (seat && !person && snapshot.table.phase === 'lobby') {
    return (
      <Button
        look="quiet"
        icon="exit"
        label={`Remove ${name}`}
        onClick={() => session.request({ type: 'removeBot', seat })}
      />
    );
  }
  return (
    <>
      <Button look="quiet" icon="menu" label={`Manage ${name}`} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={name} onClose={() => setOpen(false)}>
          <Powers {...props} />
        </Dialog>
      )}
    </>
  );
}

function Tags({ snapshot, person }: { snapshot: TableSnapshot; person: Person | null }) {
  return (
    <>
      {person === snapshot.person && <span class="tag">You</span>}
      {person === trueHost(snapshot.table) && <span class="tag gold">Host</span>}
      {snapshot.table.lender && person === snapshot.table.host && <span class="tag gold">Hosting for now</span>}
      {person && person === snapshot.table.referee && <span class="tag gold">Referee</span>}
      {person && snapshot.table.muted.includes(person) && <span class="tag bad">Muted</span>}
    </>
  );
}

interface PeopleProps extends TableProps {
  ordering?: boolean;
  /** Takes the place of the note on a bot. */
  levelPicker?(id: SeatId, seat: Seat): VNode;
}

export function People({ session, snapshot, ordering, levelPicker }: PeopleProps) {
  const { table } = snapshot;
  const spectators = spectatorsOf(snapshot);
  return (
    <>
      <ul class="people" aria-label="Players">
        {table.seating.flatMap((id, index) => {
          const seat = table.seats[id];
          if (!seat) return [];
          const note = seatNote(snapshot, seat);
          return (
            <li key={id}>
              <Picture class="pawn" svg={pawnSvg(seat)} />
              <p class="person">
                <bdi>{seat.name}</bdi> <Tags snapshot={snapshot} person={seat.person} />
                {(!seat.person && levelPicker?.(id, seat)) || (note && <span class="tag">{note}</span>)}
              </p>
              {ordering && index > 0 && (
                <Button
                  look="quiet"
                  icon="upgrade"
                  label={`Move ${seat.name} up`}
                  onClick={() => session.request({ type: 'moveUp', seat: id })}
                />
              )}
              <Manage session={session} snapshot={snapshot} name={seat.name} person={seat.person} seat={id} />
            </li>
          );
        })}
      </ul>
      {spectators.length > 0 && <h3>Watching ({spectators.length})</h3>}
      <ul class="people" aria-label="Spectators">
        {spectators.slice(0, MOST_LISTED).map(([person, name]) => (
          <li key={person}>
            <Icon name="watch" />
            <p class="person">
              <bdi>{name}</bdi> <Tags snapshot={snapshot} person={person} />
            </p>
            <Manage session={session} snapshot={snapshot} name={name} person={person} seat={null} />
          </li>
        ))}
      </ul>
      <Referee session={session} snapshot={snapshot} />
      {isHost(snapshot) && table.barred > 0 && (
        <Button onClick={() => session.request({ type: 'readmit' })}>
          Let removed people back in ({table.barred})
        </Button>
      )}
    </>
  );
}
