// Music for as long as a screen wants it. None of it is fetched until its volume has been turned up.
import { useEffect } from 'preact/hooks';
import { musicOutput } from '../audio.ts';
import { playSound } from '../sound.ts';
import type { PieceName } from './pieces.ts';

/** A scene that is gone again within this time, as when moves are skipped or sought, starts no music. */
const SETTLE_MS = 250;

export function useMusic(name: PieceName): void {
  const output = musicOutput.value;
  useEffect(() => {
    if (!output) return;
    let stop: (() => void) | undefined;
    let wanted = true;
    const begin = async () => {
      const { play, trackOf } = await import('./player.ts');
      const track = await trackOf(name);
      if (wanted) stop = play(name, track, output);
    };
    // If its script cannot be fetched, the game goes on in silence, and the next scene tries again.
    const timer = setTimeout(() => begin().catch(() => {}), SETTLE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
      stop?.();
    };
  }, [name, output]);
}

/** The victory music opens with a fanfare of its own. Without music, a short one is played. */
export function useFanfare(won: boolean): void {
  useMusic(won ? 'victory' : 'map');
  useEffect(() => {
    if (won && !musicOutput.peek()) playSound('fanfare');
  }, []);
}
