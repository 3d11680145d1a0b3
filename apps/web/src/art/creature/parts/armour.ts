// Defending: plates along the spine, more of them and larger with every die.
import { blend, darker, lighter } from '../../colour.ts';
import { flat, line, shaded, shape, times, WHITE } from '../../svg.ts';
import { fitted, type Kit } from '../kit.ts';

/** A place on the back, from the rump (0) to the neck (1), and the turn that points a part outwards. */
export type Spine = (t: number) => [x: number, y: number, turn: number];

export const armourColour = (kit: Kit): string =>
  ({
    // Wings and fins wear the accent, and plates must not be taken for them.
    plates: kit.type === 'flying' || kit.type === 'amphibious' ? lighter(kit.coat, 0.55) : kit.accent,
    scales: blend(kit.coat, '#c3d0dc', 0.7),
    crystals: lighter(kit.accent, 0.35),
    pebbles: '#b9b2a8',
    bands: '#dfb877',
  })[kit.armour];

const glint = line('M-4-6l7-1', 2.6, WHITE, 0.6);

const PIECES: Record<Kit['armour'], (colour: string) => string> = {
  plates: (colour) =>
    shaded('M-10 6L-14-10Q-8-20 0-25 9-19 13-9L10 6Q0 11-10 6Z', colour, 4) + line('M0 4v-17', 2, darker(colour, 0.4)),
  scales: (colour) => shaded('M13-5Q0-12-19-13-20 2-12 10-14 22-6 28 14 22 13-5Z', colour, 4) + glint,
  crystals: (colour) => shape('M-8 7L-10-15-1-28 9-16 8 7 0 10Z', colour) + flat('M-1-24L7-15 6 5 0 7Z', WHITE, 0.55),
  pebbles: (colour) => shaded('M-14 4L-11-10 2-15 13-8 15 7 4 16-9 14Z', colour, 5) + glint,
  bands: (colour) => shaded('M-12-7Q0-11 12-7L9 26Q0 36-9 26Z', colour, 4) + line('M0 23v.1M0 12v.1', 3.4) + glint,
};

export function armour(kit: Kit, spine: Spine, bulk = 1): string {
  const count = Math.min(6, Math.floor((kit.stats.defending - 1) / 2));
  const scale = (0.62 + kit.grown.defending * 0.45) * bulk;
  const piece = kit.dress.plate ?? PIECES[kit.armour](armourColour(kit));
  return times(count, (index) => {
    const t = 0.45 + (index - (count - 1) / 2) * Math.min(0.24, 0.95 / count);
    const [x, y, turn] = spine(t);
    return fitted(x, y, piece, scale * (1.1 - Math.abs(t - 0.5) * 0.5), turn);
  });
}
