import type { Ruleset, Shapes } from '@monster-trainer/engine/core';
import { type DiceVerdict, type Frame, verifyDice, wordVerdict } from '@monster-trainer/protocol';
import { useState } from 'preact/hooks';
import { storedPass } from '../../passes.ts';
import { Button } from '../../ui/Button.tsx';

export function VerifyDice<G extends Shapes>({
  frames,
  rules,
}: {
  frames: Frame<G>[];
  rules: Pick<Ruleset<G>, 'rollsIn'>;
}) {
  const [verdict, setVerdict] = useState<DiceVerdict | null>(null);
  const seal = storedPass(frames[0]?.table.code ?? '')?.commitment;
  return (
    <>
      <Button icon="tick" onClick={() => setVerdict(verifyDice(frames, rules, seal))}>
        Verify the dice
      </Button>
      <div aria-live="polite">
        {verdict && <p class={verdict.is === 'fair' ? 'warning' : 'problem'}>{wordVerdict(verdict)}</p>}
        {verdict?.is === 'fair' && (
          <p class="aside">
            {seal
              ? 'The seal is the one that this browser saw at the table.'
              : 'This browser was not at the table, so the seal is the replay’s own.'}{' '}
            This shows that no roll was changed, not that whoever runs the server could not foresee them.
          </p>
        )}
      </div>
    </>
  );
}
