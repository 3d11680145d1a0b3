import { useEffect, useState } from 'preact/hooks';
import { Icon } from '../ui/Icon.tsx';
import type { TableProps } from './session.ts';

const HURRY_SECONDS = 10;

/** `until` is by the server's clock. The server sends no turn timers during a pause. */
export function Countdown({ session, until }: Pick<TableProps, 'session'> & { until: number }) {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick((ticks) => ticks + 1), 500);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, Math.ceil((until - session.serverNow()) / 1000));
  return (
    <span class={`tag${seconds <= HURRY_SECONDS ? ' bad' : ''}`} role="timer">
      <Icon name="timer" />
      {`${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`}
    </span>
  );
}
