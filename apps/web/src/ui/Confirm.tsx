import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Button, type ButtonProps } from './Button.tsx';
import { Dialog } from './Dialog.tsx';

interface QuestionProps {
  question: string;
  /** The text of the button that agrees. */
  yes: string;
  onConfirm(): void;
  /** Called after either answer. */
  onClose(): void;
  /** Anything else to settle before saying yes. */
  children?: ComponentChildren;
}

export function Question({ question, yes, onConfirm, onClose, children }: QuestionProps) {
  const agree = () => {
    onClose();
    onConfirm();
  };
  return (
    <Dialog title="Are you sure?" onClose={onClose}>
      <p>{question}</p>
      {children}
      <div class="row">
        <Button look="danger" irreversible subject={question} onClick={agree}>
          {yes}
        </Button>
        <Button onClick={onClose}>Cancel</Button>
      </div>
    </Dialog>
  );
}

interface ConfirmProps
  extends Pick<ButtonProps, 'icon' | 'look' | 'label' | 'disabled'>,
    Pick<QuestionProps, 'question' | 'onConfirm' | 'children'> {
  text: string;
  /** What the question is about. If it changes, an open question is withdrawn. */
  subject?: string | number;
}

/** A button for something that cannot be undone. */
export function Confirm({ icon, look, label, disabled, text, subject, ...question }: ConfirmProps) {
  const [asked, setAsked] = useState<Pick<ConfirmProps, 'subject'> | null>(null);
  if (asked && (disabled || asked.subject !== subject)) setAsked(null);
  // Only the first letter, since the rest may hold a name.
  const yes = `Yes, ${text.charAt(0).toLowerCase()}${text.slice(1)}`;
  return (
    <>
      <Button icon={icon} look={look} label={label} disabled={disabled} onClick={() => setAsked({ subject })}>
        {text}
      </Button>
      {asked && <Question {...question} yes={yes} onClose={() => setAsked(null)} />}
    </>
  );
}
