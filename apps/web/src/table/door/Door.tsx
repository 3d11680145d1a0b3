// Where an invite link leads a newcomer: who is here, and the choice to join or to watch.
import { COUNTERS, type Counter, sameName, tidy } from '@monster-trainer/engine/core';
import { LIMITS } from '@monster-trainer/protocol/table';
import { pawnSvg } from '../../art/pawn.ts';
import { Button } from '../../ui/Button.tsx';
import { Emblem } from '../../ui/Emblem.tsx';
import { Form, Picks, TextField } from '../../ui/fields.tsx';
import { Page } from '../../ui/Page.tsx';
import { Picture } from '../../ui/Picture.tsx';
import { ConnectionState } from '../ConnectionState.tsx';
import { myCounter, myFace, myName } from '../credentials.ts';
import { FaceButton } from '../face/FaceButton.tsx';
import { isHost, type TableProps, type TableSnapshot } from '../session.ts';
import { wordTableRefusal } from '../words/table-refusals.ts';
import { AlreadyPlaying } from './AlreadyPlaying.tsx';

const seatsInPlay = ({ table }: TableSnapshot) => Object.values(table.seats).filter(({ resigned }) => !resigned);

export function whyNoSeat({ session, snapshot }: TableProps): string | null {
  const { phase, settings } = snapshot.table;
  if (snapshot.person === snapshot.table.referee) return wordTableRefusal({ code: 'sawHidden' });
  if (settings.locked && !snapshot.table.expected?.includes(snapshot.person))
    return wordTableRefusal({ code: 'locked' });
  if (phase !== 'lobby' && !settings.lateJoin) return wordTableRefusal({ code: 'lateJoinOff' });
  return seatsInPlay(snapshot).length >= session.maxSeats ? wordTableRefusal({ code: 'tableFull' }) : null;
}

const isTaken = (snapshot: TableSnapshot, counter: Counter): boolean =>
  seatsInPlay(snapshot).some((seat) => seat.counter === counter && seat.person !== snapshot.person);

/** The counter that this player last picked if it is free, or else the first that is. */
export const counterFor = (snapshot: TableSnapshot): Counter =>
  [myCounter.value ?? [], COUNTERS].flat().find((counter) => !isTaken(snapshot, counter)) ?? COUNTERS[0];

export function NameAndCounter({ snapshot, seatless }: { snapshot: TableSnapshot; seatless?: boolean }) {
  const picks = COUNTERS.map((counter) => ({
    value: counter,
    disabled: isTaken(snapshot, counter),
    content: (
      <Picture class="pawn" svg={pawnSvg({ name: tidy(myName.value), face: myFace.value, counter })} alt={counter} />
    ),
  }));
  const setName = (name: string) => {
    myName.value = name;
  };
  const setCounter = (counter: Counter) => {
    myCounter.value = counter;
  };
  return (
    <>
      <div class="with-face">
        <TextField label="Your name" value={myName.value} limit={LIMITS.name} onInput={setName} />
        {!seatless && <FaceButton name={myName.value} counter={counterFor(snapshot)} />}
      </div>
      {!seatless && (
        <div class="counters">
          <Picks label="Your counter" look="tiles" picks={picks} value={counterFor(snapshot)} onPick={setCounter} />
        </div>
      )}
    </>
  );
}

export function Door({ session, snapshot }: TableProps) {
  const { table } = snapshot;
  const shut = whyNoSeat({ session, snapshot });
  const host = seatsInPlay(snapshot).find(({ person }) => person === table.host);
  const namesake = seatsInPlay(snapshot).find(({ name, person }) => person && sameName(name, myName.value));
  const wayBack = !isHost(snapshot) && (
    <AlreadyPlaying session={session} snapshot={snapshot} look={namesake ? 'main' : 'plain'} />
  );
  return (
    <Page title="Join a game" tools={<ConnectionState session={session} />}>
      <section class="paper notice stack">
        <h1>
          {isHost(snapshot) ? (
            'Your table is ready'
          ) : host ? (
            <>
              <bdi>{host.name}</bdi>’s table
            </>
          ) : (
            'You are invited'
          )}
        </h1>
        <p class="aside">{session.wordOptions(table.options)}</p>
        <p class="players">
          {seatsInPlay(snapshot).map(({ name, counter }) => (
            <span key={counter}>
              <Emblem counter={counter} />
              <bdi>{name}</bdi>
            </span>
          ))}
        </p>
        {/* First, since an alert's link brings players here on devices that the site does not know. */}
        {table.phase === 'playing' && wayBack}
        <Form class="stack" onSubmit={() => (shut ? session.watch() : session.sit())}>
          <NameAndCounter snapshot={snapshot} seatless={!!shut} />
          {namesake ? (
            <p class="warning" role="status">
              <bdi>{namesake.name}</bdi> has a seat here already. If that is you, press “I am already playing”.
            </p>
          ) : (
            shut && <p class="warning">{shut}</p>
          )}
          <div class="pair">
            {!shut && (
              <Button submit look={namesake ? 'plain' : 'main'} icon="dice">
                Join
              </Button>
            )}
            <Button icon="watch" look={shut && !namesake ? 'main' : 'plain'} onClick={() => session.watch()}>
              Watch
            </Button>
          </div>
        </Form>
        {table.phase !== 'playing' && namesake && wayBack}
      </section>
    </Page>
  );
}
