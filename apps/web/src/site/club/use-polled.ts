import { useEffect, useState } from 'preact/hooks';
import type { Loading } from '../../ui/loading.tsx';

/**
 * Loads again `everyMs` after each answer while the page is in sight, and keeps the last value through a failure. Every
 * process of a cluster reads the same database, so it needs no socket.
 */
export function usePolled<T>(load: () => Promise<T>, everyMs: (value?: T) => number): Loading<T> & { reload(): void } {
  const [state, setState] = useState<Loading<T>>({});
  const [round, setRound] = useState(0);
  const reload = () => setRound((before) => before + 1);
  useEffect(() => {
    let current = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const reloadIfSeen = () => document.hidden || reload();
    const settle = (next: Loading<T>) => {
      if (!current) return;
      setState(next);
      timer = setTimeout(reloadIfSeen, everyMs(next.value));
    };
    load().then(
      (value) => settle({ value }),
      (error: Error) => settle({ value: state.value, error }),
    );
    document.addEventListener('visibilitychange', reloadIfSeen);
    return () => {
      current = false;
      clearTimeout(timer);
      document.removeEventListener('visibilitychange', reloadIfSeen);
    };
  }, [round]);
  return { ...state, reload };
}
