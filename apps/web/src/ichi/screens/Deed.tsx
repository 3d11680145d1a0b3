// A button for one command. Shut, it keeps its place and its focus, and says why.
import type { Command } from '@monster-trainer/engine/ichi';
import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import { isSecondClick } from '../../ui/Button.tsx';
import { toast } from '../../ui/toasts.tsx';
import type { Sitting } from '../sitting.ts';
import { whyNot } from './desk.ts';

interface DeedProps {
  sitting: Sitting;
  command: Command;
  main?: boolean;
  /** The name for a screen reader, where the text alone is too little. */
  label?: string;
  /** The reason is told once for a whole list, and here only on a press. */
  terse?: boolean;
  onDone?(): void;
  children: ComponentChildren;
}

export function Deed({ sitting, command, main, label, terse, onDone, children }: DeedProps) {
  const id = useId();
  const reason = whyNot(sitting, command);
  const press = async () => {
    if (reason) toast(reason);
    else if (!sitting.sending && (await sitting.play(command))) onDone?.();
  };
  return (
    <span class="deed">
      <button
        type="button"
        class={`button${main && !reason ? ' main' : ''}${reason ? ' barred' : ''}`}
        aria-label={label}
        aria-disabled={!!reason || sitting.sending}
        aria-describedby={reason ? id : undefined}
        onClick={(event) => isSecondClick(event) || press()}
      >
        {children}
      </button>
      {reason && (
        <small id={id} class={terse ? 'unseen' : 'aside'}>
          {reason}
        </small>
      )}
    </span>
  );
}
