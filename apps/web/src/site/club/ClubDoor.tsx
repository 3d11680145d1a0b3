// What a club's link shows to somebody who is not a member.
import { joinClub, lookUpClub } from '@monster-trainer/client/core';
import { LIMITS } from '@monster-trainer/protocol/table';
import { useState } from 'preact/hooks';
import { BASE } from '../../route.ts';
import { myName } from '../../table/credentials.ts';
import { wordFailure } from '../../table/words/refusals.ts';
import { Button } from '../../ui/Button.tsx';
import { Form, TextField } from '../../ui/fields.tsx';
import { useLoaded } from '../../ui/loading.tsx';
import { Message, Page } from '../../ui/Page.tsx';
import { count, listOf, named } from '../../ui/text.ts';
import { RecoverProfile } from '../profile/RecoverProfile.tsx';
import { asMember } from './identity.ts';
import { Crest, Huddle } from './parts.tsx';
import { useAttempt } from './use-attempt.ts';

const NAMES_TOLD = 4;

function Returning({ onIn }: { onIn(): void }) {
  const [open, setOpen] = useState(false);
  if (!open)
    return (
      <Button look="quiet" onClick={() => setOpen(true)}>
        I am a member already
      </Button>
    );
  return (
    <>
      <p>On a new device, or at a new address, your recovery phrase brings back your clubs and games.</p>
      <RecoverProfile onRecovered={onIn} />
    </>
  );
}

export function ClubDoor({ id, secret, onIn }: { id: string; secret?: string; onIn(): void }) {
  const { value: door, error } = useLoaded(() => lookUpClub(BASE, id, secret), [secret]);
  const [name, setName] = useState(myName.peek());
  const { busy, problem, attempt } = useAttempt();
  const join = async () => {
    await joinClub(BASE, id, await asMember(name), secret);
    myName.value ||= name;
    onIn();
  };
  if (error)
    return (
      <Message title="This club is private">
        <p role="alert">{wordFailure(error)}</p>
        <Returning onIn={onIn} />
      </Message>
    );
  if (!door) return null;
  const names = door.members.slice(0, NAMES_TOLD).map((member) => named(member.name));
  const others = door.members.length - names.length;
  return (
    <Page title={door.name}>
      <section class="paper notice stack club-door">
        <header>
          <Crest id={id} />
          <p class="label">You are invited to</p>
          <h1>
            <bdi>{door.name}</bdi>
          </h1>
          <Huddle members={door.members} />
          <p>Play with {listOf(others > 0 ? [...names, count(others, 'other')] : names)}.</p>
        </header>
        <Form class="stack" onSubmit={() => attempt(join)}>
          <TextField label="Your name" value={name} limit={LIMITS.name} problem={problem} onInput={setName} />
          <Button submit look="main" icon="people" disabled={busy}>
            Join the club
          </Button>
        </Form>
        <Returning onIn={onIn} />
      </section>
    </Page>
  );
}
