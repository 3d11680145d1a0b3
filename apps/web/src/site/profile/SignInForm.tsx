// Signing this browser in to a profile, and settling what becomes of the games that it has already.
import type { SignIn } from '@monster-trainer/protocol/table';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { wordFailure } from '../../table/words/refusals.ts';
import { Button } from '../../ui/Button.tsx';
import { Form, Switch } from '../../ui/fields.tsx';
import { profile, switchProfile } from './profile.ts';

const NO_COOKIES = 'This browser blocks cookies, so it cannot keep a profile. Allow them for this site, and try again.';

interface SignInFormProps {
  proof: SignIn;
  /** The text of its button. */
  action: string;
  onSignedIn(): void;
  children?: ComponentChildren;
}

export function SignInForm({ proof, action, onSignedIn, children }: SignInFormProps) {
  const [merge, setMerge] = useState(true);
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState('');
  const held = profile.value;
  const submit = async () => {
    setBusy(true);
    setProblem('');
    const failure = await switchProfile({ ...proof, merge }).then((kept) => (kept ? '' : NO_COOKIES), wordFailure);
    setProblem(failure);
    setBusy(false);
    if (!failure) onSignedIn();
  };
  return (
    <Form class="stack" onSubmit={submit}>
      {children}
      {held && held.games > 0 && (
        <>
          <Switch
            label={`Bring along this browser’s ${held.games === 1 ? 'game' : `${held.games} games`}`}
            on={merge}
            onChange={setMerge}
          />
          {!merge && (
            <p class="warning">
              {held.hasPhrase || held.devices.length > 1
                ? 'What is left behind stays with the profile that this browser has now, for its phrase and its other devices.'
                : 'What is left behind will be lost: the profile that this browser has now has no phrase and no other device.'}
            </p>
          )}
        </>
      )}
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      <Button submit look="main" icon="tick" disabled={busy}>
        {action}
      </Button>
    </Form>
  );
}
