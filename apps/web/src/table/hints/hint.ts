// A hint that is worked out only when it is asked for, and holds for one decision.
import { useState } from 'preact/hooks';

/** What is said in a hint's place. */
const EXCUSES = {
  thinking: 'The Hard bot is thinking…',
  failed: 'The Hard bot could not be asked just now.',
  overtaken: 'Another player’s move has changed things. Ask again.',
};

interface Reply<Command> {
  command?: Command;
  excuse?: string;
}

/** It has neither a command nor an excuse until it is asked for. */
export type Hint<Command> = Reply<Command> & { ask(): void };

/** `moment` tells one decision from the next. Within one, another player's move can still shut what was hinted at. */
export function useHint<Command>(
  moment: unknown,
  think: () => Promise<Command>,
  isOpen: (command: Command) => boolean,
): Hint<Command> {
  const [asked, setAsked] = useState<(Reply<Command> & { moment: unknown }) | null>(null);
  const ask = () => {
    const question = { moment, excuse: EXCUSES.thinking };
    const settle = (reply: Reply<Command>) =>
      setAsked((latest) => (latest === question ? { moment, ...reply } : latest));
    setAsked(question);
    think().then(
      (command) => settle({ command }),
      () => settle({ excuse: EXCUSES.failed }),
    );
  };
  if (!asked || asked.moment !== moment) return { ask };
  return asked.command && !isOpen(asked.command) ? { ask, excuse: EXCUSES.overtaken } : { ask, ...asked };
}
