// Who is at the table, and what the host may do about each of them.
import { newToken } from '@monster-trainer/client/core';
import { commitmentOf, type SeatId } from '@monster-trainer/engine/core';
import {
  type BotLevel,
  isActive,
  levelOf,
  type Person,
  type Seat,
  seatOf,
  trueHost,
} from '@monster-trainer/protocol/table';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { counterSvg } from '../../art/counter.ts';
import { Button } from '../../ui/Button.tsx';
import { Confirm } from '../../ui/Confirm.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Picture } from '../../ui/Picture.tsx';
import { ShareLink } from '../../ui/ShareLink.tsx';
import { useTableUrl } from '../links.ts';
import { type AtTable, type Here, isHost } from '../session.ts';
import { wordBot } from '../words/levels.ts';
import { NAMELESS } from '../words/notices.ts';
import { LevelPicks } from './LevelPicks.tsx';
import { Referee, RefereeButton } from './Referee.tsx';

/** A crowd is counted, not listed. */
const MOST_LISTED = 50;

export const spectatorsOf = ({ table, presence }: Here): [Person, string][] =>
  Object.entries(presence.people).flatMap(([person, name]) =>
    seatOf(table, person) ? [] : [[person, name || NAMELESS]],
  );

/** A few words on a seat that is not simply a player who is here. */
export function seatNote({ presence }: Here, seat: Seat): string | null {
  if (seat.resigned) return 'Resigned';
  if (!seat.person) return wordBot(seat);
  if (seat.covered) return 'Bot covering';
  if (presence.idle.includes(seat.person)) return 'Idle';
  return seat.person in presence.people ? null : 'Away';
}

function Reissue({ session, seat }: Pick<AtTable, 'session'> & { seat: SeatId }) {
  const [ticket, setTicket] = useState('');
  const url = useTableUrl(session.code);
  const reissue = async () => {
    const made = newToken();
    if (await session.ask({ type: 'reissue', seat, ticketHash: commitmentOf(made) })) setTicket(made);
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

function HandToBot({ session, seat }: Pick<AtTable, 'session'> & { seat: SeatId }) {
  const [level, setLevel] = useState<BotLevel>('normal');
  return (
    <Confirm
      icon="bot"
      text="Hand to a bot"
      question="A bot will play this seat for good."
      onConfirm={() => session.ask({ type: 'handOver', seat, to: null, level })}
    >
      <LevelPicks value={level} onPick={setLevel} />
    </Confirm>
  );
}

/** Giving a seat away, whether it is one's own or, for the host, an absent player's. */
export const HandOver = ({ session, here, seat }: AtTable & { seat: SeatId }) => (
  <>
    {here.table.seats[seat]?.person && <HandToBot session={session} seat={seat} />}
    {spectatorsOf(here)
      .slice(0, MOST_LISTED)
      .map(([to, name]) => (
        <Confirm
          key={to}
          icon="watch"
          text={`Hand to ${name}`}
          question={`${name} will play this seat from now on.`}
          onConfirm={() => session.ask({ type: 'handOver', seat, to })}
        />
      ))}
  </>
);

interface Managed extends AtTable {
  name: string;
  person: Person | null;
  seat: SeatId | null;
}

function Powers({ session, here, name, person, seat }: Managed) {
  const { table, presence } = here;
  const present = person !== null && person in presence.people;
  const held = table.seats[seat ?? ''];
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
          onPick={(level) => session.ask({ type: 'setBotLevel', seat: vacant, level })}
        />
      )}
      {vacant && person && table.phase === 'playing' && (
        <Button icon="bot" onClick={() => session.ask({ type: 'cover', seat: vacant, on: !held?.covered })}>
          {held?.covered ? 'Stop the bot covering' : 'Let a bot cover until they return'}
        </Button>
      )}
      {vacant && !lender && <Reissue session={session} seat={vacant} />}
      {vacant && !lender && table.phase === 'playing' && <HandOver session={session} here={here} seat={vacant} />}
      {person && (present || seat) && (
        <Button icon="crown" irreversible subject={person} onClick={() => session.ask({ type: 'makeHost', person })}>
          Make host
        </Button>
      )}
      {person && !seat && !lender && (present || refereeing) && (
        <RefereeButton session={session} here={here} person={person} />
      )}
      {person && !lender && (
        <>
          <Button icon="soundOff" onClick={() => session.ask({ type: 'mute', person, on: !muted })}>
            {muted ? 'Unmute' : 'Mute'}
          </Button>
          <Confirm
            icon="exit"
            text="Remove"
            subject={person}
            question={`${name} will be shown out, and cannot come back.${loses}`}
            onConfirm={() => session.ask({ type: 'kick', person })}
          />
        </>
      )}
    </div>
  );
}

function Manage(props: Managed) {
  const { session, here, name, person, seat } = props;
  const [open, setOpen] = useState(false);
  if (!isHost(here) || person === here.person || (!person && here.table.phase === 'over')) return null;
  if (seat && !person && here.table.phase === 'lobby') {
    return (
      <Button
        look="quiet"
        icon="exit"
        label={`Remove ${name}`}
        onClick={() => session.ask({ type: 'removeBot', seat })}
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

function Tags({ here, person }: { here: Here; person: Person | null }) {
  return (
    <>
      {person === here.person && <span class="tag">You</span>}
      {person === trueHost(here.table) && <span class="tag gold">Host</span>}
      {here.table.lender && person === here.table.host && <span class="tag gold">Hosting for now</span>}
      {person && person === here.table.referee && <span class="tag gold">Referee</span>}
      {person && here.table.muted.includes(person) && <span class="tag bad">Muted</span>}
    </>
  );
}

interface PeopleProps extends AtTable {
  ordering?: boolean;
  /** Takes the place of the note on a bot. */
  levelPicker?(id: SeatId, seat: Seat): VNode;
}

export function People({ session, here, ordering, levelPicker }: PeopleProps) {
  const { table } = here;
  const spectators = spectatorsOf(here);
  return (
    <>
      <ul class="people" aria-label="Players">
        {table.seating.flatMap((id, index) => {
          const seat = table.seats[id];
          if (!seat) return [];
          const note = seatNote(here, seat);
          return (
            <li key={id}>
              <Picture class="pawn" svg={counterSvg(seat.counter)} />
              <p class="person">
                <bdi>{seat.name}</bdi> <Tags here={here} person={seat.person} />
                {(!seat.person && levelPicker?.(id, seat)) || (note && <span class="tag">{note}</span>)}
              </p>
              {ordering && index > 0 && (
                <Button
                  look="quiet"
                  icon="upgrade"
                  label={`Move ${seat.name} up`}
                  onClick={() => session.ask({ type: 'moveUp', seat: id })}
                />
              )}
              <Manage session={session} here={here} name={seat.name} person={seat.person} seat={id} />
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
              <bdi>{name}</bdi> <Tags here={here} person={person} />
            </p>
            <Manage session={session} here={here} name={name} person={person} seat={null} />
          </li>
        ))}
      </ul>
      <Referee session={session} here={here} />
      {isHost(here) && table.barred > 0 && (
        <Button onClick={() => session.ask({ type: 'readmit' })}>Let removed people back in ({table.barred})</Button>
      )}
    </>
  );
}
