import type { Ruleset, Shapes } from '@monster-trainer/engine/core';
import { type DiceVerdict, type ReplayFrame, verifyDice, wordVerdict } from '@monster-trainer/protocol/table';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/Button.tsx';
import { storedCredentials } from '../credentials.ts';
import { lastSealSeen } from './seals.ts';

function wordSeal(kept: boolean, restored: boolean, unseen: boolean): string {
  if (!kept) return 'This browser was not at the table, so the seal is the replay’s own.';
  if (!restored) return 'The seal is the one that this browser saw at the table.';
  return unseen
    ? 'This browser saw the first seal at the table, but never the last. Open the table, then verify again.'
    : 'This browser saw both the first seal and the last at the table.';
}

export function VerifyDice<G extends Shapes>({
  code,
  frames,
  rules,
}: {
  code: string;
  frames: ReplayFrame<G>[];
  rules: Pick<Ruleset<G>, 'rollsIn'>;
}) {
  const [verdict, setVerdict] = useState<DiceVerdict | null>(null);
  const seal = storedCredentials(code)?.commitment;
  const restores = (verdict?.is === 'fair' && verdict.restores) || [];
  const unseen = restores.some(({ witnessed }) => !witnessed);
  return (
    <>
      <Button icon="tick" onClick={() => setVerdict(verifyDice(frames, rules, seal, lastSealSeen(code)))}>
        Verify the dice
      </Button>
      <div aria-live="polite">
        {verdict && (
          <p class={verdict.is === 'fair' && !(seal && unseen) ? 'warning' : 'problem'}>{wordVerdict(verdict)}</p>
        )}
        {verdict?.is === 'fair' && (
          <p class="aside">
            {wordSeal(!!seal, restores.length > 0, unseen)} This shows that no roll was changed, not that whoever runs
            the server could not foresee them.
          </p>
        )}
      </div>
    </>
  );
}
