// Fur. Wildness grows a seed's from a stray lock or two, and chosen fur shows in full from the start.
import { darker, lighter } from '../../colour.ts';
import { around, oval, puff } from '../../paths.ts';
import { at, flat, line, pen, shape, times } from '../../svg.ts';
import { fitted, type Kit } from '../kit.ts';
import type { Spine } from './armour.ts';

const LOCK = 'M-13 8C-17-8-9-18-9-30 6-24 17-10 13 8Z';

const isChosen = (kit: Kit): boolean => kit.chosen.fur === kit.fur;
const lengthOf = (kit: Kit): number => (isChosen(kit) ? 0.9 + kit.grown.wildness * 0.5 : kit.grown.wildness);

/** An ellipse whose edge hangs in pointed locks. */
function ragged(x: number, y: number, rx: number, ry: number, reach: number): string {
  const locks = Math.round((rx + ry) / 5.5);
  const edge = (lock: number, out: number) => around((lock * 360) / locks, rx + out, ry + out, x, y);
  const outline = times(locks, (lock) => {
    const hang = Math.cos(((lock + 0.5) * 2 * Math.PI) / locks) * 0.42;
    const tip = reach * (lock % 2 ? 1 : 0.7);
    return `Q${edge(lock + 0.15, tip * 0.7)} ${edge(lock + 0.5 + hang, tip)}Q${edge(lock + 0.8, tip * 0.4)} ${edge(lock + 1, -2)}`;
  });
  return `M${edge(0, -2)}${outline}Z`;
}

/** The outline of a round head or body under a thick coat, or null if its coat lies flat. */
export function furryOutline(kit: Kit, x: number, y: number, rx: number, ry: number): string | null {
  if (kit.fur === 'shaggy') return ragged(x, y, rx, ry, 15 * lengthOf(kit));
  return kit.fur === 'woolly' ? puff(x, y, rx, ry, Math.round((rx + ry) / 7), 1.18 + lengthOf(kit) * 0.08) : null;
}

/** Strokes within a thick coat. */
export function furryStrokes(kit: Kit, rx: number, ry: number): string {
  if (kit.fur !== 'shaggy' && kit.fur !== 'woolly') return '';
  const stroke = line(
    kit.fur === 'shaggy' ? 'M-7-5l2 10 5-7 3 9 4-10' : 'M-5 2c-2-9 11-9 9 0-1 4-5 3-4 0',
    2.2,
    darker(kit.coat, 0.45),
  );
  return times(6, (index) => at(...around(100 + index * 42, rx * (index % 2 ? 0.45 : 0.75), ry * 0.65), stroke));
}

/** One lock, spine, flame or leaf, pointing up. */
function tuft(kit: Kit): string {
  switch (kit.fur) {
    case 'spines':
      return shape('M-10 8L-4-30 11 8Z', kit.accent);
    case 'flames':
      return (
        shape('M-12 8C-22-8-12-14-15-26l8 6Q-8-32 0-42C2-26 20-16 12 8Z', '#f2703a') +
        flat('M-6 6C-11-6-3-10-2-20 4-10 10-6 6 6Z', '#ffe070')
      );
    case 'leaves':
      return shape('M0 8C-20-6-14-22 0-34 14-22 20-6 0 8Z', '#7fc04e') + line('M0 2v-22', 1.8);
    case 'flowing':
      return shape('M14 8C16-14 0-28-24-26-14-18-20-6-14 8Z', kit.accent);
    case 'shaggy':
      return shape(LOCK, kit.coat);
    case 'woolly':
      return shape(oval(0, -2, 14), kit.coat);
    case 'whiskers':
      return shape(LOCK, kit.belly);
    case 'mane':
    case 'crest':
      return shape(LOCK, kit.mask === 'cap' ? lighter(kit.accent) : kit.accent);
  }
}

/** Drawn behind the skull. */
export function headFur(kit: Kit): string {
  const wild = lengthOf(kit);
  if (wild <= 0 || kit.fur === 'shaggy' || kit.fur === 'woolly') return '';
  const size = 0.72 + wild * 0.4;
  const lock = (angle: number, scale = size) =>
    fitted(...around(angle, 43, 37), pen(3.4, tuft(kit)), scale, angle + 84);
  const count = (most: number) => Math.ceil(Math.min(1, wild) * most);
  if (kit.fur === 'whiskers')
    return times(count(3), (index) => lock(174 - index * 21) + lock(8 + index * 19, size * 0.7));
  if (kit.fur === 'mane')
    return times(isChosen(kit) ? 15 : count(10), (index) =>
      lock(210 + (index % 2 ? -1 : 1) * Math.ceil(index / 2) * 24, size * 0.95),
    );
  const locks = kit.fur === 'crest' ? count(4) : 5;
  return times(locks, (index) => lock(276 - index * 21, size * (1.15 - index * 0.1)));
}

/** Fur that runs along a back or a neck, drawn behind it. A round back has no use for the kinds that change its outline. */
export function ridge(kit: Kit, spine: Spine, along: 'back' | 'neck' | 'coil'): string {
  const kinds = {
    back: ['spines', 'flames', 'leaves'],
    coil: ['spines', 'flames', 'leaves', 'shaggy', 'woolly'],
    neck: ['spines', 'flames', 'leaves', 'shaggy', 'woolly', 'flowing', 'crest'],
  };
  if (!isChosen(kit) || !kinds[along].includes(kit.fur)) return '';
  const count = along === 'neck' ? 4 : 6;
  return times(count, (index) => {
    const [x, y, turn] = spine(index / (count - 1));
    return fitted(x, y, pen(3.6, tuft(kit)), 0.45 + lengthOf(kit) * 0.45, turn);
  });
}
