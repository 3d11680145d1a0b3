// The Board's ties to the browser: its size, the viewer's wish for calm, the canvas and the loudspeaker.
import type { RefObject } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { cueFor } from './cues.ts';
import type { Size } from './layout/box.ts';
import type { Surface } from './pixi/surface.ts';
import type { Playback } from './playback.ts';
import type { Show } from './show.ts';
import { playSound } from './sound.ts';

type Root = RefObject<HTMLElement | null>;

export function useSize(root: Root): Size | null {
  const [size, setSize] = useState<Size | null>(null);
  useLayoutEffect(() => {
    const element = root.current;
    if (!element) return;
    const measure = () => {
      const { clientWidth: width, clientHeight: height } = element;
      setSize(width > 0 && height > 0 ? { width, height } : null);
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    // Moving to a sharper screen changes no size, but the canvas must be drawn again.
    addEventListener('resize', measure);
    measure();
    return () => {
      observer.disconnect();
      removeEventListener('resize', measure);
    };
  }, [root]);
  return size;
}

export function useCalm(): boolean {
  const [query] = useState(() => matchMedia('(prefers-reduced-motion: reduce)'));
  const [calm, setCalm] = useState(query.matches);
  useEffect(() => {
    const update = () => setCalm(query.matches);
    query.addEventListener('change', update);
    return () => query.removeEventListener('change', update);
  }, [query]);
  return calm;
}

/** Pixi is fetched only now. If it cannot be, the game goes on with the DOM alone. */
export function useSurface(root: Root): Surface | 'loading' | 'failed' {
  const [surface, setSurface] = useState<Surface | 'loading' | 'failed'>('loading');
  useEffect(() => {
    const element = root.current;
    if (!element) return;
    const opening = import('./pixi/surface.ts').then(({ openSurface }) => openSurface(element));
    opening.then(setSurface, (error) => {
      setSurface('failed');
      reportError(error);
    });
    return () => void opening.then((opened) => opened.close()).catch(() => {});
  }, [root]);
  return surface;
}

/** Moves take time only while there is a stage that somebody can see. */
export function useAttachment(playback: Playback, ready: boolean): void {
  useEffect(() => {
    if (!ready) return;
    let detach: (() => void) | undefined;
    const update = () => {
      detach?.();
      detach = document.hidden ? undefined : playback.attach();
    };
    update();
    document.addEventListener('visibilitychange', update);
    return () => {
      document.removeEventListener('visibilitychange', update);
      detach?.();
    };
  }, [playback, ready]);
}

export function useSounds(show: Show): void {
  const { beat, deal } = show;
  useLayoutEffect(() => {
    if (!beat) return;
    const cue = cueFor(beat, show);
    if (cue) playSound(cue);
    if (beat.event.type !== 'moved') return;
    const steps = beat.event.path.length - 1;
    for (let step = 1; step <= steps; step++) playSound('hop', (beat.ms * step) / steps);
  }, [beat]);
  useLayoutEffect(() => {
    if (deal && deal !== 'due' && performance.now() < deal.start + deal.ms) playSound('deal');
  }, [deal]);
}
