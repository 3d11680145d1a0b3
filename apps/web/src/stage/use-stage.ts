// A board's ties to the browser: its size, the viewer's wish for reduced motion, the camera and the canvas.
import type { RefObject } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useMedia } from '../ui/use-media.ts';
import { emOf, type Size } from './layout/box.ts';
import type { Playback } from './playback.ts';
import type { Surface } from './surface.ts';
import { useCamera } from './use-camera.ts';

type Root = RefObject<HTMLElement | null>;

function useSize(root: Root): Size | null {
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

/** Pixi is fetched only now. If it cannot be, the game goes on with the DOM alone. */
function useSurface<Scene>(root: Root, startWorker: () => Worker): Surface<Scene> | 'loading' | 'failed' {
  const [surface, setSurface] = useState<Surface<Scene> | 'loading' | 'failed'>('loading');
  useEffect(() => {
    const element = root.current;
    if (!element) return;
    const opening = import('./surface.ts').then(({ openSurface }) => openSurface<Scene>(element, startWorker));
    opening.then(setSurface, (error) => {
      setSurface('failed');
      reportError(error);
    });
    return () => void opening.then((opened) => opened.close()).catch(() => {});
  }, [root]);
  return surface;
}

/** Moves take time only while there is a stage that somebody can see. */
function useAttachment(playback: Playback, ready: boolean): void {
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

/** Everything that a board needs of the browser. `root` is spread on the board's outermost element. */
export function useStage<Scene>(playback: Playback, startWorker: () => Worker) {
  const ref = useRef<HTMLDivElement>(null);
  const size = useSize(ref);
  const reducedMotion = useMedia('(prefers-reduced-motion: reduce)');
  const control = useCamera(reducedMotion);
  const surface = useSurface<Scene>(ref, startWorker);
  useAttachment(playback, surface !== 'loading' && size !== null);
  const style = size ? { fontSize: `${emOf(size)}px` } : {};
  const root = { ref, class: 'stage-root', 'data-bare': surface === 'failed', style };
  return { root, size, reducedMotion, control, surface: typeof surface === 'object' ? surface : null };
}
