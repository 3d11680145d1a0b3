// Pictures painted into textures at the size they are seen, and released when they have been out of use longest.
import { ImageSource, Texture } from 'pixi.js';
import type { Picture, TextureGroup } from './picture.ts';

const LIMITS: Record<TextureGroup, { count: number; pixels: number }> = {
  cards: { count: 101, pixels: 12e6 },
  monsters: { count: 26, pixels: 16e6 },
  scenery: { count: 3, pixels: 8e6 },
  tokens: { count: 80, pixels: 8e6 },
  props: { count: 80, pixels: 8e6 },
};
const LONGEST_SIDE = 4096;
/** While the map is being zoomed, the existing textures are stretched instead of being painted at every step. */
const SETTLE_MS = 140;

interface Entry {
  picture: Picture;
  texture: Texture | null;
  /** The width in pixels that was last asked for, and the size that was last painted. */
  wanted: number;
  painted: { width: number; aspect: number };
  frame: number;
}

export interface Textures {
  /** The best there is for now. `onReady` is called when there is something better. */
  get(picture: Picture, pixels: number): Texture | null;
  /** Releases what is over the limits, but never a texture of the frame just drawn. */
  endFrame(): void;
  count(): number;
  clear(): void;
}

const aspectOf = ({ width, height }: Picture): number => width / height;
const pixelsOf = ({ painted }: Entry): number => painted.width ** 2 / painted.aspect;

function isStale({ picture, wanted, painted }: Entry): boolean {
  const reshaped = Math.abs(aspectOf(picture) / painted.aspect - 1) > 0.01;
  return reshaped || painted.width < wanted * 0.97 || painted.width > wanted * 1.4;
}

export function createTextures(onReady: () => void): Textures {
  // A Map keeps its order, so moving an entry to the end on each use leaves the least recently used at the front.
  const entries = new Map<string, Entry>();
  let frame = 0;
  let settling: ReturnType<typeof setTimeout> | undefined;
  let lastAsked = 0;
  let retired: Texture[] = [];

  function paint(entry: Entry): void {
    const { picture, wanted } = entry;
    const painted = { width: wanted, aspect: aspectOf(picture) };
    entry.painted = painted;
    const canvas = document.createElement('canvas');
    canvas.width = wanted;
    canvas.height = Math.max(1, Math.round(wanted / painted.aspect));
    // Kept in main memory, where it outlives a lost graphics context.
    const context = canvas.getContext('2d', { willReadFrequently: true });
    if (!context) return;
    context.scale(canvas.width / picture.width, canvas.height / picture.height);
    const keep = () => {
      if (entries.get(picture.key) !== entry || entry.painted !== painted) return;
      if (entry.texture) retired.push(entry.texture);
      entry.texture = new Texture({ source: new ImageSource({ resource: canvas }) });
    };
    const painting = picture.paint(context);
    if (painting) painting.then(keep).then(onReady, reportError);
    else keep();
  }

  function repaintStale(): void {
    for (const entry of entries.values()) if (entry.frame === frame - 1 && isStale(entry)) paint(entry);
    lastAsked = 0;
    onReady();
  }

  function trim(group: TextureGroup): void {
    const held = [...entries.values()].filter(({ picture }) => picture.group === group);
    let count = held.length;
    let pixels = held.reduce((sum, entry) => sum + pixelsOf(entry), 0);
    for (const entry of held) {
      if (entry.frame === frame || (count <= LIMITS[group].count && pixels <= LIMITS[group].pixels)) return;
      entries.delete(entry.picture.key);
      if (entry.texture) retired.push(entry.texture);
      count -= 1;
      pixels -= pixelsOf(entry);
    }
  }

  function destroyRetired(): void {
    for (const texture of retired) texture.destroy(true);
    retired = [];
  }

  return {
    get(picture, pixels) {
      const wanted = Math.ceil(Math.max(2, Math.min(pixels, LONGEST_SIDE, LONGEST_SIDE * aspectOf(picture))));
      const known = entries.get(picture.key);
      const entry = known ?? { picture, texture: null, wanted, painted: { width: 0, aspect: 1 }, frame };
      // A picture that is used at two sizes in one frame is painted for the larger.
      entry.wanted = entry.frame === frame ? Math.max(entry.wanted, wanted) : wanted;
      entry.picture = picture;
      entry.frame = frame;
      entries.delete(picture.key);
      entries.set(picture.key, entry);
      if (!known) paint(entry);
      return entry.texture;
    },
    endFrame() {
      for (const group of Object.keys(LIMITS) as TextureGroup[]) trim(group);
      destroyRetired();
      const stale = [...entries.values()].filter((entry) => entry.frame === frame && isStale(entry));
      const asked = stale.reduce((sum, { wanted }) => sum + wanted, 0);
      if (asked !== lastAsked) {
        clearTimeout(settling);
        if (asked > 0) settling = setTimeout(repaintStale, SETTLE_MS);
      }
      lastAsked = asked;
      frame += 1;
    },
    count: () => [...entries.values()].filter(({ texture }) => texture).length,
    clear() {
      clearTimeout(settling);
      lastAsked = 0;
      for (const { texture } of entries.values()) if (texture) retired.push(texture);
      entries.clear();
      destroyRetired();
    },
  };
}
