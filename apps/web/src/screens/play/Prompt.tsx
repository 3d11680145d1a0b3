// The head of a decision: what is asked, and a hint for whoever wants one.
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/Button.tsx';

interface PromptProps {
  /** Tells one decision from the next, since a hint is asked for one at a time. */
  moment: string | number;
  hint: ComponentChildren;
  /** Shown with the hint, and not announced. */
  underHint?: ComponentChildren;
  children: ComponentChildren;
}

export function Prompt({ moment, hint, underHint, children }: PromptProps) {
  const [hinted, setHinted] = useState<string | number | null>(null);
  const asked = hinted === moment;
  return (
    <>
      <header class="prompt">
        {children}
        <Button look="quiet" icon="hint" pressed={asked} onClick={() => setHinted(asked ? null : moment)}>
          Hint
        </Button>
      </header>
      <div aria-live="polite" class="hint">
        {asked && hint && <p class="warning">{hint}</p>}
      </div>
      {asked && underHint}
    </>
  );
}
