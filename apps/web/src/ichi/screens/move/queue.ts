import type { Command } from '@monster-trainer/engine/ichi';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Sitting } from '../../sitting.ts';
import { decisionOf } from '../desk.ts';

/** Plays commands in turn. A command must quote the seat's latest decision, so each waits for the last to be seen. */
export function useQueue(sitting: Sitting): [busy: boolean, play: (commands: Command[]) => void] {
  const [queue, setQueue] = useState<Command[]>([]);
  const answered = useRef<number | null>(null);
  const decision = decisionOf(sitting);
  useEffect(() => {
    const [next, ...rest] = queue;
    if (!next || sitting.sending || answered.current === decision) return;
    answered.current = decision;
    setQueue(rest);
    sitting.play(next).then((played) => {
      if (played) return;
      answered.current = null;
      setQueue([]);
    });
  }, [queue, decision, sitting.sending]);
  return [queue.length > 0, setQueue];
}
