// What the table needs of this person beside the game: a countdown, a request for a seat, or somebody to hurry.
// They lie over the top of the page, one at a time, the most urgent first.

import { type Ask, approversOf, holderOf, isActive, type PlaceId } from '@monster-trainer/protocol/table';
import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { playSound } from '../stage/sound.ts';
import { Button } from '../ui/Button.tsx';
import { useDraft } from '../ui/draft.ts';
import { capital } from '../ui/text.ts';
import { toast } from '../ui/toasts.tsx';
import { Countdown } from './Countdown.tsx';
import { AlreadyPlaying } from './door/AlreadyPlaying.tsx';
import { isMember, wordHolder } from './members.ts';
import { onTv } from './play/tv.ts';
import type { TableProps, TableSnapshot } from './session.ts';
import './notices.css';

const Notice = ({
  text,
  urgent,
  children,
}: {
  text: ComponentChildren;
  urgent?: boolean;
  children: ComponentChildren;
}) => (
  <aside class={`paper table-notice${urgent ? ' urgent' : ''}`} aria-label="At the table">
    <p role={urgent ? 'alert' : 'status'}>{text}</p>
    <div class="row">{children}</div>
  </aside>
);

/** The host that the table waits for is whoever hosts now, even on loan. */
const isMine = ({ table, person }: TableSnapshot, place: PlaceId): boolean =>
  person === (place === 'host' ? table.host : table.seats[place]?.person);

function MyCountdown({ session, snapshot, place }: TableProps & { place: PlaceId }) {
  const countdown = snapshot.presence.countdowns[place];
  const text =
    place === 'host'
      ? 'Are you there? The table is about to go on without you.'
      : 'The table is waiting. Choose now, or a bot will cover for you.';
  useEffect(() => {
    playSound('chime');
    // An open dialog hides this notice, and shows a toast.
    if (document.querySelector('dialog[open]')) toast(text);
  }, []);
  return (
    <Notice urgent text={text}>
      {countdown && <Countdown session={session} until={countdown.endsAt} />}
      {place === 'host' && <Button onClick={() => session.request({ type: 'active' })}>I am here</Button>}
      {countdown?.mayExtend && <Button onClick={() => session.request({ type: 'moreTime' })}>I need more time</Button>}
    </Notice>
  );
}

function Request({ session, snapshot, ask, onLater }: TableProps & { ask: Ask; onLater(): void }) {
  const holder = holderOf(snapshot.table, ask.place);
  const mine = holder === snapshot.person;
  const name = wordHolder(snapshot, ask.place);
  const stillHere = !mine && isActive(snapshot.presence, holder);
  const answer = (approve: boolean) => session.request({ type: 'answerAsk', ask: ask.id, approve });
  const advice = mine
    ? 'Agree only if it is yours.'
    : stillHere
      ? `${capital(name)} is here, and can answer.`
      : 'Check that with them first.';
  return (
    <Notice
      text={
        <>
          {`A new device says that it is ${mine ? 'you' : name}, with request `}
          <b class="request-id">{ask.id}</b>. {advice}
        </>
      }
    >
      {!stillHere && (
        <Button look="main" irreversible subject={ask.id} onClick={() => answer(true)}>
          Let them in
        </Button>
      )}
      <Button irreversible subject={ask.id} onClick={() => answer(false)}>
        Refuse
      </Button>
      <Button look="quiet" onClick={onLater}>
        Later
      </Button>
    </Notice>
  );
}

function wordWait(snapshot: TableSnapshot, place: PlaceId, counting: boolean): string {
  const name = wordHolder(snapshot, place);
  if (place !== 'host') return counting ? `A bot covers for ${name} in` : `${capital(name)} is taking a while.`;
  if (snapshot.table.paused)
    return counting ? 'The game goes on without the host in' : 'The host has paused, and seems to be away.';
  return counting ? 'A player stands in for the host in' : 'The host seems to be away.';
}

function isKeptWaiting(snapshot: TableSnapshot): boolean {
  const { table, presence, person, seat } = snapshot;
  const takesPart = (seat && !table.seats[seat]?.resigned) || [table.host, table.referee].includes(person);
  return takesPart && !onTv.value && !presence.awaited.some((place) => isMine(snapshot, place));
}

const awaitsMe = ({ table, person }: TableSnapshot, { place, approvals }: Ask): boolean =>
  !approvals.includes(person) &&
  (holderOf(table, place) === person || approversOf(table, place).people.includes(person));

export function TableNotices({ session, snapshot }: TableProps) {
  const { table, presence, person } = snapshot;
  const [put, setPut] = useState<string[]>([]);
  const [told, setTold] = useDraft('told-replaced', false);
  const putOff = (key: string) => setPut([...put, key]);

  const counted = Object.entries(presence.countdowns);
  const [own] = counted.find(([place]) => isMine(snapshot, place)) ?? [];
  if (own) return <MyCountdown key={own} session={session} snapshot={snapshot} place={own} />;
  if (table.replaced?.includes(person) && !isMember(snapshot) && !told) {
    return (
      <Notice urgent text="Your place at this table has moved to another device. If that was not you, ask for it back.">
        {table.phase !== 'over' && <AlreadyPlaying session={session} snapshot={snapshot} />}
        <Button onClick={() => setTold(true)}>That was me</Button>
      </Notice>
    );
  }
  const ask = table.asks?.find((ask) => awaitsMe(snapshot, ask) && !put.includes(ask.id));
  if (ask) return <Request session={session} snapshot={snapshot} ask={ask} onLater={() => putOff(ask.id)} />;

  const [running] = counted;
  const waitOf = (place: PlaceId) => `${place} ${table.seats[place]?.decision ?? table.pausedAt}`;
  const slow = presence.overdue.find(
    (place) => !isMine(snapshot, place) && !(place in presence.countdowns) && !put.includes(waitOf(place)),
  );
  if (slow && isKeptWaiting(snapshot)) {
    return (
      <Notice text={wordWait(snapshot, slow, false)}>
        <Button
          icon="timer"
          irreversible
          subject={slow}
          onClick={() => session.request({ type: 'hurry', place: slow })}
        >
          Start a countdown
        </Button>
        <Button look="quiet" onClick={() => putOff(waitOf(slow))}>
          Keep waiting
        </Button>
      </Notice>
    );
  }
  if (!running) return null;
  return (
    <Notice text={wordWait(snapshot, running[0], true)}>
      <Countdown session={session} until={running[1].endsAt} />
    </Notice>
  );
}
