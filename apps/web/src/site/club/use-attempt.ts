import { useState } from 'preact/hooks';
import { wordFailure } from '../../table/words/refusals.ts';

/** Runs one request at a time, and keeps the reason why the last one failed. */
export function useAttempt() {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState('');
  const attempt = async (request: () => Promise<unknown>) => {
    if (busy) return;
    setBusy(true);
    setProblem('');
    await request().catch((error: unknown) => setProblem(wordFailure(error)));
    setBusy(false);
  };
  return { busy, problem, attempt };
}
