// The stage's geometry, in CSS pixels. The canvas and the DOM over it are laid out from the same numbers.
import { clamp } from '../animation.ts';

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export type Box = Point & Size;

/** The stage's font size, which everything but the map is measured in. */
export const emOf = ({ width, height }: Size): number => clamp(Math.min(width / 46, height / 36), 13, 48);

/** The least that a thumb can be asked to hit. */
export const THUMB = 44;

export const buttonOf = (size: Size): number => Math.max(THUMB, emOf(size) * 2.6);

export const centreOf = ({ x, y, width, height }: Box): Point => ({ x: x + width / 2, y: y + height / 2 });

export const between = (from: Point, to: Point, share: number): Point => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

export const shifted = ({ x, y }: Point, right: number, down: number): Point => ({ x: x + right, y: y + down });

/** Repeatable disorder, from −1 to 1, so that a frame can be drawn from the time alone. */
export function scatter(seed: number, salt = 0): number {
  const wave = Math.sin(seed * 127.1 + salt * 311.7 + 1) * 43_758.5453;
  return (wave - Math.floor(wave)) * 2 - 1;
}

export const pointStyle = ({ x, y }: Point) => ({ left: `${x}px`, top: `${y}px` });

export const boxStyle = (box: Box) => ({ ...pointStyle(box), width: `${box.width}px`, height: `${box.height}px` });
