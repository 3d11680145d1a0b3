// The head of a decision: what is asked, and a hint for whoever wants one.
import type { ComponentChildren } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { Button } from '../../ui/Button.tsx';
import { CoachSwitch } from '../coach/CoachSwitch.tsx';
import { CoachPolicy } from '../coach/coach.ts';

interface PromptProps {
  /** Tells one decision from the next, since a hint is asked for one at a time. */
  moment: string | number;
  hint: ComponentChildren;
  /** Shown with the hint, and not announced. */
  underHint?: ComponentChildren;
  /** For a hint that is worked out only when it is wanted. */
  onAsk?(): void;
  children: ComponentChildren;
}

export function Prompt({ moment, hint, underHint, onAsk, children }: PromptProps) {
  const [hinted, setHinted] = useState<string | number | null>(null);
  const allowed = useContext(CoachPolicy) !== 'forbidden';
  const asked = allowed && hinted === moment;
  const toggle = () => {
    setHinted(asked ? null : moment);
    if (!asked) onAsk?.();
  };
  return (
    <>
      <header class="prompt">
        {children}
        {allowed && (
          <Button look="quiet" icon="hint" pressed={asked} onClick={toggle}>
            Hint
          </Button>
        )}
      </header>
      <div aria-live="polite" class="hint">
        {asked && hint && <p class="warning">{hint}</p>}
      </div>
      {asked && <CoachSwitch />}
      {asked && underHint}
    </>
  );
}
