import { clamp } from './animation.ts';
import { emOf, type Point, pointStyle, type Size } from './layout/box.ts';

interface MapNoteProps {
  stage: Size;
  /** The middle of the thing described, and how far the note keeps from it. */
  spot: Point;
  clear: number;
  facts: string[];
}

/** A note beside something on the map, whose own name says all of this to a screen reader already. */
export function MapNote({ stage, spot, clear, facts: [title, ...lines] }: MapNoteProps) {
  const below = spot.y < stage.height / 2;
  const half = emOf(stage) * 7.5;
  const away = Math.min(clear, stage.height * 0.15);
  const at = { x: clamp(spot.x, half, stage.width - half), y: spot.y + (below ? away : -away) };
  return (
    <div class="stage-note" data-below={below} style={pointStyle(at)} aria-hidden="true">
      <strong>{title}</strong>
      {lines.map((line) => (
        <div key={line}>{line}</div>
      ))}
    </div>
  );
}
