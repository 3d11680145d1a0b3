// A hint that is worked out only when it is asked for, and holds for one decision.
import { useState } from 'preact/hooks';

export interface Hint<Command> {
  ask(): void;
  /** Null until it has been asked for. */
  is: 'thinking' | 'given' | 'failed' | null;
  command?: Command;
}

/** `moment` tells one decision from the next. */
export function useHint<Command>(moment: unknown, think: () => Promise<Command>): Hint<Command> {
  const [asked, setAsked] = useState<(Omit<Hint<Command>, 'ask'> & { moment: unknown }) | null>(null);
  const ask = () => {
    const question = { moment, is: 'thinking' } as const;
    const settle = (answer: Omit<Hint<Command>, 'ask'>) =>
      setAsked((latest) => (latest === question ? { moment, ...answer } : latest));
    setAsked(question);
    think().then(
      (command) => settle({ is: 'given', command }),
      () => settle({ is: 'failed' }),
    );
  };
  return asked && asked.moment === moment ? { ask, is: asked.is, command: asked.command } : { ask, is: null };
}

export const HINT_WORDS = {
  thinking: 'The Hard bot is thinking…',
  failed: 'The Hard bot could not be asked just now. The first choice below is the Normal bot’s.',
};
