import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from './Button.tsx';
import { Dialog } from './Dialog.tsx';
import type { IconName } from './icon-names.ts';

interface ConfirmProps {
  icon?: IconName;
  text: string;
  label?: string;
  question: string;
  onConfirm(): void;
  /** Anything else to settle before saying yes. */
  children?: ComponentChildren;
}

/** A button for something that cannot be undone. */
export function Confirm({ icon, text, label, question, onConfirm, children }: ConfirmProps) {
  const [asking, setAsking] = useState(false);
  const answer = (yes: boolean) => {
    setAsking(false);
    if (yes) onConfirm();
  };
  return (
    <>
      <Button icon={icon} label={label} onClick={() => setAsking(true)}>
        {text}
      </Button>
      {asking && (
        <Dialog title="Are you sure?" onClose={() => answer(false)}>
          <p>{question}</p>
          {children}
          <div class="row">
            <Button look="danger" onClick={() => answer(true)}>
              {`Yes, ${text.toLowerCase()}`}
            </Button>
            <Button onClick={() => answer(false)}>Cancel</Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
