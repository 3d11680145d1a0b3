// For a player on a device that the table does not know: getting their place back, by phrase or by asking the table.
import { askLockedTable, lookUpGame } from '@monster-trainer/client/core';
import { tidy } from '@monster-trainer/engine/core';
import { type AskBody, approversOf, holderOf, LIMITS, type PlaceId, trueHost } from '@monster-trainer/protocol/table';
import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { BASE } from '../../route.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { useDraft } from '../../ui/draft.ts';
import { Emblem } from '../../ui/Emblem.tsx';
import { Form, TextField } from '../../ui/fields.tsx';
import { lazily } from '../../ui/loading.tsx';
import { toast } from '../../ui/toasts.tsx';
import { heldPlaces, wordHolder } from '../members.ts';
import type { Session, TableProps } from '../session.ts';
import { wordFailure } from '../words/refusals.ts';
import { isTableRefusal, wordTableRefusal } from '../words/table-refusals.ts';

const RecoverProfile = lazily(async () => (await import('../../site/profile/RecoverProfile.tsx')).RecoverProfile);

const LOOK_EVERY_MS = 3000;

const Asked = ({ id, who }: { id: string; who: string }) => (
  <div class="stack" role="status">
    <p>
      Waiting for {who} to agree. Tell them that your request is <span class="code">{id}</span>
    </p>
    <p class="aside">It stands for a week, so you can close this page and open the same link later.</p>
  </div>
);

const Ways = ({ onClose, children }: { onClose(): void; children: ComponentChildren }) => (
  <Dialog title="I am already playing" onClose={onClose}>
    <section class="stack">
      <h3>Ask the table</h3>
      {children}
    </section>
    <section class="stack">
      <h3>Or use your recovery phrase</h3>
      <RecoverProfile onRecovered={() => location.reload()} />
    </section>
  </Dialog>
);

function AskTable({ session, snapshot }: TableProps) {
  const { table, person } = snapshot;
  const [asked, setAsked] = useState(false);
  const mine = table.asks?.find((ask) => ask.person === person);
  if (mine) {
    const holder = holderOf(table, mine.place);
    const isHosts = holder === table.host || holder === trueHost(table);
    const { needed } = approversOf(table, mine.place);
    const withdraw = () => {
      setAsked(false);
      return session.request({ type: 'answerAsk', ask: mine.id, approve: false });
    };
    return (
      <>
        <Asked id={mine.id} who={isHosts ? `${needed} of the other players` : 'the host'} />
        <Button onClick={withdraw}>Withdraw my request</Button>
      </>
    );
  }
  const ask = async (place: PlaceId) => setAsked(await session.request({ type: 'askFor', place }));
  return (
    <>
      {asked ? <p class="warning">Your request was turned down.</p> : <p>Who are you at this table?</p>}
      <div class="pair">
        {heldPlaces(snapshot).map((place) => {
          const seat = table.seats[place];
          return (
            <Button key={place} onClick={() => ask(place)}>
              {seat && <Emblem counter={seat.counter} />}
              {`I am ${wordHolder(snapshot, place)}`}
            </Button>
          );
        })}
      </div>
    </>
  );
}

export const AlreadyPlayingDialog = ({ onClose, ...at }: TableProps & { onClose(): void }) => (
  <Ways onClose={onClose}>
    <AskTable {...at} />
  </Ways>
);

function Opener({ dialog }: { dialog(onClose: () => void): ComponentChildren }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="people" onClick={() => setOpen(true)}>
        I am already playing
      </Button>
      {open && dialog(() => setOpen(false))}
    </>
  );
}

export const AlreadyPlaying = (at: TableProps) => (
  <Opener dialog={(onClose) => <AlreadyPlayingDialog {...at} onClose={onClose} />} />
);

/** A locked table shows nothing of itself, so the player names their seat, and the page looks until it is let in. */
export function AlreadyPlayingLocked({ session }: { session: Session }) {
  const [name, setName] = useDraft('ask-name', '');
  const [id, setId] = useState('');
  const { token } = session.credentials.value;
  useEffect(() => {
    if (!id) return;
    const look = () =>
      lookUpGame(BASE, session.code, { token }).then(
        () => session.connection.wake(),
        () => {},
      );
    const timer = setInterval(look, LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, [id]);
  const ask = async (place: AskBody['place']) => {
    if ('name' in place && !tidy(place.name)) return toast(wordTableRefusal({ code: 'nameMissing' }));
    try {
      const answer = await askLockedTable(BASE, session.code, { token, place });
      if ('id' in answer) setId(answer.id);
      else if (answer.refusal.code === 'noSuchSeat') toast('Nobody at this table goes by that. Check the spelling.');
      else if (isTableRefusal(answer.refusal)) toast(wordTableRefusal(answer.refusal));
    } catch (error) {
      toast(wordFailure(error));
    }
  };
  const ways = (onClose: () => void) => (
    <Ways onClose={onClose}>
      {id ? (
        <Asked id={id} who="the table" />
      ) : (
        <Form class="stack" onSubmit={() => ask({ name })}>
          <TextField label="Your name at this table" value={name} limit={LIMITS.name} onInput={setName} />
          <Button submit look="main">
            Ask for my seat
          </Button>
          <div class="pair">
            <Button onClick={() => ask({ office: 'host' })}>I host, with no seat</Button>
            <Button onClick={() => ask({ office: 'referee' })}>I am the referee</Button>
          </div>
        </Form>
      )}
    </Ways>
  );
  return <Opener dialog={ways} />;
}
