// Getting a profile back from its recovery phrase.
import { PHRASE_WORDS } from '@monster-trainer/protocol/table';
import { useState } from 'preact/hooks';
import { TextField } from '../../ui/fields.tsx';
import { SignInForm } from './SignInForm.tsx';

export function RecoverProfile({ onRecovered }: { onRecovered(): void }) {
  const [phrase, setPhrase] = useState('');
  return (
    <SignInForm proof={{ phrase }} action="Get my games back" onSignedIn={onRecovered}>
      <TextField
        label="Recovery phrase"
        placeholder={`Your ${PHRASE_WORDS} words`}
        value={phrase}
        onInput={setPhrase}
      />
    </SignInForm>
  );
}
