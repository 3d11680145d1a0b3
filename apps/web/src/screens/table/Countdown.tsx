import { useEffect, useState } from 'preact/hooks';
import { Icon } from '../../ui/Icon.tsx';

const HURRY_SECONDS = 10;

/** `until` is by this device's clock. */
export function Countdown({ until }: { until: number }) {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), 500);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, Math.ceil((until - Date.now()) / 1000));
  return (
    <span class={`tag${seconds <= HURRY_SECONDS ? ' bad' : ''}`} role="timer">
      <Icon name="timer" />
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
    </span>
  );
}
