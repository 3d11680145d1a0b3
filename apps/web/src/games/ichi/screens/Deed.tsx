// A button for one command. Shut, it keeps its place and its focus, and says why.
import type { Command, Refusal } from '@monster-trainer/engine/ichi';
import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import { usePress } from '../../../ui/press.ts';
import { toast } from '../../../ui/toasts.tsx';
import { wordRefusal } from '../words/refusals.ts';
import type { CampaignContext } from './context.ts';
import { guardOf } from './guard.ts';
import { isSame } from './legal.ts';
import { isRepeatable } from './outbox.ts';
import { whyNot } from './ui-state.ts';

interface DeedProps {
  campaign: CampaignContext;
  command: Command;
  /** An objection that the command's choice cannot express. */
  veto?: Refusal | null;
  main?: boolean;
  /** The name for a screen reader, where the text alone is too little. */
  label?: string;
  /** The reason is told once for a whole list, and here only on a press. */
  terse?: boolean;
  onDone?(): void;
  children: ComponentChildren;
}

export function Deed({ campaign, command, veto, main, label, terse, onDone, children }: DeedProps) {
  const id = useId();
  const reason = whyNot(campaign, command) ?? (veto && wordRefusal(veto, campaign.open.almanac));
  const press = async () => {
    if (reason) toast(reason);
    else if (await campaign.play(command)) onDone?.();
  };
  const repeatable = isRepeatable(command);
  const { ref, onClick, settling } = usePress(press, { ...guardOf(campaign, command), repeatable });
  const sent = !repeatable && campaign.unanswered.some((other) => isSame(command, other));
  return (
    <span class="deed">
      <button
        ref={ref}
        type="button"
        class={`button${main && !reason ? ' main' : ''}${reason ? ' barred' : ''}${settling ? ' settling' : ''}`}
        aria-label={label}
        aria-disabled={!!reason || sent || settling}
        aria-describedby={reason ? id : undefined}
        onClick={onClick}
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
