// Getting a profile back from its recovery phrase.
import { PHRASE_WORDS } from '@monster-trainer/protocol/table';
import { useState } from 'preact/hooks';
import { readPrivateLink } from '../../table/door/private-link.ts';
import { TextField } from '../../ui/fields.tsx';
import { SignInForm } from './SignInForm.tsx';

export function RecoverProfile({ onRecovered }: { onRecovered(): void }) {
  const [phrase, setPhrase] = useState('');
  // No link opens in an iPhone's installed app, so a device link can only be pasted there.
  const pasted = readPrivateLink(phrase.split('#')[1] ?? '');
  const link = pasted?.kind === 'device' && pasted.secret;
  return (
    <SignInForm proof={link ? { link } : { phrase }} action="Get my games back" onSignedIn={onRecovered}>
      <TextField
        label="Recovery phrase"
        placeholder={`Your ${PHRASE_WORDS} words`}
        value={phrase}
        onInput={setPhrase}
      />
    </SignInForm>
  );
}
