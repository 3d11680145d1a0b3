import { useMemo } from 'preact/hooks';
import { svgUrl } from '../ui/Picture.tsx';

/** A drawing that only decorates. `draw` is called again only when `of` changes. */
export function Portrait<Subject>({ of, draw }: { of: Subject; draw(subject: Subject): string }) {
  const source = useMemo(() => svgUrl(draw(of)), [of, draw]);
  return <img class="stage-portrait" src={source} alt="" draggable={false} />;
}
