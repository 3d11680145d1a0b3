// The attributes of an `img` that shows a drawing.
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';

export const svgUrl = (svg: string): string => `data:image/svg+xml,${encodeURIComponent(svg)}`;

const BLANK = svgUrl('<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256"/>');

const line = new Set<() => void>();

function drawNext(): void {
  const [next] = line;
  if (!next) return;
  line.delete(next);
  if (line.size > 0) setTimeout(drawNext);
  next();
}

function queue(draw: () => void): void {
  if (line.size === 0) setTimeout(drawNext);
  line.add(draw);
}

/**
 * `draw` is called again only when `key` changes. A browser opens each drawing as a document, and a list of them stops
 * a phone for half a second. So a `lazy` one is drawn once it is in view, in a task of its own. CSS must give its size.
 */
export function useDrawing(key: string, draw: () => string, lazy = false) {
  const ref = useRef<HTMLImageElement>(null);
  const [later, setLater] = useState(BLANK);
  const now = useMemo(() => (lazy ? null : svgUrl(draw())), [key, lazy]);
  useEffect(() => {
    if (!lazy || !ref.current) return;
    const show = () => setLater(svgUrl(draw()));
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      queue(show);
    });
    observer.observe(ref.current);
    return () => {
      observer.disconnect();
      line.delete(show);
    };
  }, [key, lazy]);
  return { ref, src: now ?? later, draggable: false };
}
