// Panning and zooming the map.
import { clamp } from '../animation.ts';
import { type Box, buttonOf, centreOf, emOf, type Point, type Size, THUMB } from './box.ts';
import { CARD, CELL, cardCentre, type GridSize, tableSize } from './table.ts';

/** How far in from the fitted view, and how far the middle of the view is from the table's, in table units. */
export interface Camera extends Point {
  zoom: number;
}

export const FITTED: Camera = { zoom: 1, x: 0, y: 0 };

/** The room that the map has. The buttons go wherever they cost it least. */
export interface Viewport {
  grid: GridSize;
  box: Box;
  rail: 'side' | 'top';
  fit: number;
  mostZoom: number;
}

/** Where the table's corner is on the stage, and the pixels to a table unit. */
export interface MapTransform extends Point {
  scale: number;
}

/** However short the stage, it can come to this scale, at which a thumb can pick things a third of a card apart. */
const CLOSE_ENOUGH = 0.6;

/** A map that keeps all its buttons on the right has the left for itself. */
export function viewportOf(size: Size, grid: GridSize, buttons: 'both' | 'right' = 'both'): Viewport {
  const table = tableSize(grid);
  const edge = emOf(size) * 0.35;
  const rail = buttonOf(size) + edge * 2;
  const left = buttons === 'both' ? rail : edge;
  const side = { x: left, y: edge, width: size.width - left - rail, height: size.height - edge * 2 };
  const top = { x: edge, y: rail, width: size.width - edge * 2, height: size.height - rail - edge };
  const fitIn = (box: Box) => Math.max(0.01, Math.min(box.width / table.width, box.height / table.height));
  const box = fitIn(side) >= fitIn(top) ? side : top;
  const fit = fitIn(box);
  const closest = Math.min((size.height * 0.6) / CARD.height, (size.width * 0.6) / CARD.width);
  return {
    grid,
    box,
    rail: box === side ? 'side' : 'top',
    fit,
    mostZoom: Math.max(1.5, Math.max(closest, CLOSE_ENOUGH) / fit),
  };
}

/** The table cannot be dragged out of sight. */
export function confined(camera: Camera, viewport: Viewport): Camera {
  const zoom = clamp(camera.zoom, 1, viewport.mostZoom);
  const table = tableSize(viewport.grid);
  const within = (offset: number, side: keyof Size) => {
    const slack = Math.max(0, (table[side] - viewport.box[side] / (viewport.fit * zoom)) / 2);
    return zoom === 1 ? 0 : clamp(offset, -slack, slack);
  };
  return { zoom, x: within(camera.x, 'width'), y: within(camera.y, 'height') };
}

export function transformOf(camera: Camera, viewport: Viewport): MapTransform {
  const { zoom, x, y } = confined(camera, viewport);
  const scale = viewport.fit * zoom;
  const table = tableSize(viewport.grid);
  const middle = centreOf(viewport.box);
  return { scale, x: middle.x - (table.width / 2 + x) * scale, y: middle.y - (table.height / 2 + y) * scale };
}

export const onStage = (transform: MapTransform, { x, y }: Point): Point => ({
  x: transform.x + x * transform.scale,
  y: transform.y + y * transform.scale,
});

export function panned(camera: Camera, viewport: Viewport, by: Point): Camera {
  const { zoom, x, y } = confined(camera, viewport);
  const scale = viewport.fit * zoom;
  return confined({ zoom, x: x - by.x / scale, y: y - by.y / scale }, viewport);
}

/** Zooms so that what is under `about` stays there. */
export function zoomed(camera: Camera, viewport: Viewport, factor: number, about = centreOf(viewport.box)): Camera {
  const from = confined(camera, viewport);
  const zoom = clamp(from.zoom * factor, 1, viewport.mostZoom);
  const middle = centreOf(viewport.box);
  const drift = (1 / from.zoom - 1 / zoom) / viewport.fit;
  return confined(
    { zoom, x: from.x + (about.x - middle.x) * drift, y: from.y + (about.y - middle.y) * drift },
    viewport,
  );
}

/** The least pan that brings a card into view. */
export function showing(camera: Camera, viewport: Viewport, place: number): Camera {
  const transform = transformOf(camera, viewport);
  const card = onStage(transform, cardCentre(viewport.grid, place));
  const { box } = viewport;
  const nudge = (axis: keyof Point, side: keyof Size) => {
    const half = (CELL[side] * transform.scale) / 2;
    return clamp(card[axis], box[axis] + half, box[axis] + box[side] - half) - card[axis];
  };
  const by = { x: nudge('x', 'width'), y: nudge('y', 'height') };
  return Math.hypot(by.x, by.y) < 1 ? camera : panned(camera, viewport, by);
}

/** The middle of `places` as a camera's offset, and the largest scale at which all of them are in view. */
function spread(viewport: Viewport, places: readonly number[]): Point & { scale: number } {
  const centres = places.map((place) => cardCentre(viewport.grid, place));
  const table = tableSize(viewport.grid);
  const along = (axis: keyof Point, side: keyof Size) => {
    const [least, most] = [Math.min(...centres.map((at) => at[axis])), Math.max(...centres.map((at) => at[axis]))];
    return { middle: (least + most - table[side]) / 2, scale: viewport.box[side] / (most - least + CELL[side]) };
  };
  const [across, down] = [along('x', 'width'), along('y', 'height')];
  return { x: across.middle, y: down.middle, scale: Math.min(across.scale, down.scale) };
}

/**
 * Where cards are narrower than `cell`, comes as much closer as still keeps all of `places` in view. It comes to the
 * scale `least` even if some then take a drag to reach.
 */
export function closingIn(viewport: Viewport, places: readonly number[], cell = THUMB, least = 0): Camera {
  const { x, y, scale } = spread(viewport, places);
  const zoom = Math.max(least, Math.min(scale, cell / CELL.width)) / viewport.fit;
  return zoom > 1.1 || least > viewport.fit ? confined({ zoom, x, y }, viewport) : FITTED;
}

/** The least scale at which each of these points on the table has a thumb's square to itself. */
export function thumbScale(points: readonly Point[]): number {
  const gaps = points.flatMap((one, index) =>
    points.slice(0, index).map((other) => Math.max(Math.abs(one.x - other.x), Math.abs(one.y - other.y))),
  );
  return THUMB / Math.min(...gaps);
}

/** Comes close enough for a thumb to pick one of `places`, even if some then take a drag to reach. `marked` never does. */
export function withinThumb(viewport: Viewport, places: readonly number[], marked: number | null): Camera {
  const { x, y } = spread(viewport, places);
  const zoom = THUMB / CELL.width / viewport.fit;
  if (zoom <= 1) return FITTED;
  const camera = confined({ zoom, x, y }, viewport);
  return marked === null ? camera : showing(camera, viewport, marked);
}
