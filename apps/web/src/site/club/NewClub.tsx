// Founding a club: from the home page, or round a game that has just ended.
import { createClub } from '@monster-trainer/client/core';
import { tidy } from '@monster-trainer/engine/core';
import { CLUB_LIMITS, LIMITS } from '@monster-trainer/protocol/table';
import { useState } from 'preact/hooks';
import { BASE, goTo } from '../../route.ts';
import { myName } from '../../table/credentials.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Form, TextField } from '../../ui/fields.tsx';
import { asMember } from './identity.ts';
import { clubAddress } from './link.ts';
import { useAttempt } from './use-attempt.ts';

interface NewClubProps {
  /** The founder's name, where it is known already. */
  name?: string;
  /** Runs before the club's page opens. */
  onFounded?(id: string): Promise<unknown>;
}

export function NewClub({ name: known, onFounded }: NewClubProps) {
  const [title, setTitle] = useState('');
  const [name, setName] = useState(known ?? myName.peek());
  const { busy, problem, attempt } = useAttempt();
  const suggested = tidy(name) ? `${tidy(name)}’s club` : 'The Thursday Trainers';
  const found = async () => {
    const { id } = await createClub(BASE, tidy(title) || suggested, await asMember(name));
    myName.value ||= name;
    await onFounded?.(id);
    goTo(clubAddress(id));
  };
  return (
    <Form class="stack" onSubmit={() => attempt(found)}>
      <TextField
        label="Club’s name"
        placeholder={suggested}
        value={title}
        limit={CLUB_LIMITS.name}
        onInput={setTitle}
      />
      {!known && <TextField label="Your name in the club" value={name} limit={LIMITS.name} onInput={setName} />}
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      <Button submit look="main" icon="people" disabled={busy}>
        Start the club
      </Button>
    </Form>
  );
}

export const NewClubDialog = ({ about, onClose }: { about: string; onClose(): void }) => (
  <Dialog title="Start a club" onClose={onClose}>
    <p>{about} One link lets your friends in.</p>
    <NewClub />
  </Dialog>
);
