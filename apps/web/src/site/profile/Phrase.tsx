// Making a recovery phrase and showing it. The server keeps only its hash, so it can be shown only while this page lasts.
import { newPhrase } from '@monster-trainer/client/core';
import { signal } from '@preact/signals';
import { useRef, useState } from 'preact/hooks';
import { BASE } from '../../route.ts';
import { useSiteAddress } from '../../table/links.ts';
import { wordFailure } from '../../table/words/refusals.ts';
import { Button } from '../../ui/Button.tsx';
import { Question } from '../../ui/Confirm.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { toast } from '../../ui/toasts.tsx';
import { profile, syncProfile } from './profile.ts';
import './profile.css';

/** A phrase that has been made, until its owner says that they have saved it. */
const unsaved = signal<string | null>(null);

// It must not be shown to whoever has this browser next.
profile.subscribe((now) => {
  if (!now) unsaved.value = null;
});

function PhraseDialog({ phrase, onClose }: { phrase: string; onClose(): void }) {
  const words = useRef<HTMLOListElement>(null);
  const [copied, setCopied] = useState(false);
  const copy = () => {
    if (words.current) getSelection()?.selectAllChildren(words.current);
    // navigator.clipboard does not exist on plain HTTP, which is how a home network is reached.
    setCopied(document.execCommand('copy'));
    getSelection()?.removeAllRanges();
  };
  const finish = () => {
    onClose();
    unsaved.value = null;
  };
  return (
    <Dialog title="Your recovery phrase" onClose={onClose}>
      <p>Write these words down, or take a screenshot. They bring back all of your games, in any browser.</p>
      <ol ref={words} class="phrase" translate={false} aria-label="Recovery phrase">
        {phrase.split(' ').map((word, index) => (
          <li key={index}>{word}</li>
        ))}
      </ol>
      <p class="warning">Keep them private: whoever has them can play as you. They cannot be shown again later.</p>
      <div class="pair">
        <Button icon={copied ? 'tick' : 'write'} onClick={copy}>
          {copied ? 'Copied' : 'Copy the words'}
        </Button>
        <Button look="main" onClick={finish}>
          I have saved them
        </Button>
      </div>
    </Dialog>
  );
}

export function PhraseButton() {
  const [step, setStep] = useState<'closed' | 'waiting' | 'asking' | 'showing'>('closed');
  const fail = (error: unknown) => {
    toast(wordFailure(error));
    setStep('closed');
  };
  const make = async () => {
    setStep('waiting');
    unsaved.value = (await newPhrase(BASE)).phrase;
    profile.value &&= { ...profile.value, hasPhrase: true };
    setStep('showing');
  };
  const begin = async () => {
    if (unsaved.value) return setStep('showing');
    setStep('waiting');
    // Another device may have made one since this page was loaded.
    if ((await syncProfile())?.hasPhrase) setStep('asking');
    else await make();
  };
  return (
    <>
      <Button icon="lock" onClick={() => void (step === 'waiting' || begin().catch(fail))}>
        {profile.value?.hasPhrase && !unsaved.value ? 'Make a new phrase' : 'Show my recovery phrase'}
      </Button>
      {step === 'asking' && (
        <Question
          question="The phrase that you have now will stop working. Your devices stay signed in."
          yes="Yes, make a new phrase"
          onConfirm={() => make().catch(fail)}
          onClose={() => setStep('closed')}
        />
      )}
      {step === 'showing' && unsaved.value && <PhraseDialog phrase={unsaved.value} onClose={() => setStep('closed')} />}
    </>
  );
}

const WhyAPhrase = () => (
  <p>
    <b>Keep your seat.</b>{' '}
    {useSiteAddress().temporary
      ? 'This site’s address is temporary. At the next one, a few words will bring your games and clubs back.'
      : 'If this browser ever forgets you, a few words will bring your games back.'}
  </p>
);

/** For moments when a player has nothing else to do. It is gone once they have saved a phrase. */
export function PhraseOffer() {
  if (!profile.value || (profile.value.hasPhrase && !unsaved.value)) return null;
  return (
    <div class="phrase-offer">
      <WhyAPhrase />
      <PhraseButton />
    </div>
  );
}
