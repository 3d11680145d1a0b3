import { useEffect, useState } from 'preact/hooks';
import { wordFailure } from '../../table/words/refusals.ts';

export interface Settings<Status, Change> {
  /** Null until the server has answered. */
  status: Status | null;
  problem: string;
  /** Resolves with whether it went through. */
  change(change: Partial<Change>): Promise<boolean>;
  onProblem(text: string): void;
}

/** For a route that answers any change, or none, with how things stand. */
export function useSettings<Status, Change>(
  send: (change: Partial<Change>) => Promise<Status>,
): Settings<Status, Change> {
  const [status, setStatus] = useState<Status | null>(null);
  const [problem, onProblem] = useState('');
  const change = async (asked: Partial<Change>) => {
    onProblem('');
    const answer = await send(asked).catch((error) => onProblem(wordFailure(error)));
    if (answer) setStatus(answer);
    return !!answer;
  };
  useEffect(() => void change({}), []);
  return { status, problem, change, onProblem };
}
