import { useEffect, useState } from 'preact/hooks';
import { Icon } from '../../ui/Icon.tsx';
import { awaitingElsewhere, decidingHere } from './my-games.ts';

/** It appears where the choices were, so it waits for the finger that made the last one to be gone. */
const SETTLE_MS = 1500;

/** The way to the most pressing of the other games that are waiting. */
export function NextGame({ counted }: { counted?: boolean }) {
  const games = awaitingElsewhere.value;
  const [next] = games;
  if (!next) return null;
  return (
    <a class="button main" href={`g/${next.code}`}>
      <Icon name="next" />
      Next game
      {counted && (
        <span class="tag" aria-hidden="true">
          {games.length} waiting
        </span>
      )}
    </a>
  );
}

/** For a player with nothing to decide at this table. */
export function NextGameOnceIdle() {
  const [settled, setSettled] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(true), SETTLE_MS);
    return () => clearTimeout(timer);
  }, []);
  return settled ? <NextGame counted /> : null;
}

/** For a live table's screen, so that the tab counts it the moment that it wants a decision. */
export function useCountedAsWaiting(deciding: boolean): void {
  useEffect(() => {
    decidingHere.value = deciding;
    return () => {
      decidingHere.value = false;
    };
  }, [deciding]);
}
