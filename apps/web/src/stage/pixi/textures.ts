// Pictures painted into textures at the size they are seen, and released when they have been out of use longest.
import { ImageSource, Texture } from 'pixi.js';
import { takeEasel } from '../../art/easel.ts';
import type { Picture, Supplies, TextureGroup } from './picture.ts';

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
/** A picture that is waiting for an upload or a font holds up the next for no longer than this. */
const TURN_MS = 100;

interface Entry {
  picture: Picture;
  texture: Texture | null;
  /** The width in pixels that was last asked for, and the size that was last painted. */
  wanted: number;
  painted: { width: number; aspect: number };
  frame: number;
  state: 'waiting' | 'painting' | 'done';
}

export interface Textures {
  /** The best there is for now. `onReady` is called when there is something better. */
  get(picture: Picture, pixels: number): Texture | null;
  /** Whether nothing better is coming, at the size last asked for. */
  isFinal(picture: Picture): boolean;
  /** The props that have been painted with nothing to wait for, since it was last asked. Each is a texture in a moment. */
  takeImminent(): Promise<void>[];
  /** Releases what is over the limits, but never a texture of the frame just drawn. */
  endFrame(): void;
  count(): number;
}

export const textureOf = (bitmap: ImageBitmap): Texture =>
  new Texture({ source: new ImageSource({ resource: bitmap }) });

const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));
const aspectOf = ({ width, height }: Picture): number => width / height;
const pixelsOf = ({ painted }: Entry): number => painted.width ** 2 / painted.aspect;

export function createTextures(supplies: Supplies, density: () => number, onReady: () => void): Textures {
  // A Map keeps its order, so moving an entry to the end on each use leaves the least recently used at the front.
  const entries = new Map<string, Entry>();
  let frame = 0;
  let settling: ReturnType<typeof setTimeout> | undefined;
  let lastAsked = 0;
  let isPainting = false;
  const imminent: Promise<void>[] = [];
  const retired: Texture[] = [];

  function isStale({ picture, wanted, painted }: Entry): boolean {
    const reshaped = Math.abs(aspectOf(picture) / painted.aspect - 1) > 0.01;
    // A phone's map zooms in and out at every turn, and on so fine a screen the larger picture does for both.
    const spare = density() >= 2 ? 2 : 1.4;
    return reshaped || painted.width < wanted * 0.97 || painted.width > wanted * spare;
  }

  function paint(entry: Entry): Promise<void> {
    const { picture, wanted } = entry;
    const painted = { width: wanted, aspect: aspectOf(picture) };
    Object.assign(entry, { painted, state: 'painting' });
    const height = Math.max(1, Math.round(wanted / painted.aspect));
    const { context, finish } = takeEasel(wanted, height);
    context.scale(wanted / picture.width, height / picture.height);
    const keep = (bitmap: ImageBitmap) => {
      if (entries.get(picture.key) !== entry || entry.painted !== painted) return;
      if (entry.texture) retired.push(entry.texture);
      entry.texture = textureOf(bitmap);
      entry.state = 'done';
    };
    const fail = (error: unknown) => {
      entry.state = 'done';
      reportError(error);
    };
    const waiting = picture.paint(context, supplies);
    const kept = (waiting ? waiting.then(finish) : finish()).then(keep, fail).then(onReady);
    if (!waiting && picture.group === 'props') imminent.push(kept);
    return kept;
  }

  /** Of the last frame's pictures, those that are missing come before those that are only the wrong size. */
  function nextInLine(): Entry | undefined {
    const waiting = [...entries.values()].filter((entry) => entry.state === 'waiting' && entry.frame === frame - 1);
    return waiting.find(({ texture }) => !texture) ?? waiting[0];
  }

  /** One at a time, so that frames are drawn in between. A map's pictures, all at once, stop a phone for a second. */
  async function paintInTurn(): Promise<void> {
    if (isPainting) return;
    isPainting = true;
    try {
      await sleep(0);
      for (let entry = nextInLine(); entry; entry = nextInLine()) await Promise.race([paint(entry), sleep(TURN_MS)]);
    } finally {
      isPainting = false;
    }
  }

  function repaintStale(): void {
    for (const entry of entries.values()) if (entry.frame === frame - 1 && isStale(entry)) entry.state = 'waiting';
    lastAsked = 0;
    paintInTurn().catch(reportError);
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

  return {
    get(picture, pixels) {
      const wanted = Math.ceil(Math.max(2, Math.min(pixels, LONGEST_SIDE, LONGEST_SIDE * aspectOf(picture))));
      const known = entries.get(picture.key);
      const entry = known ?? {
        picture,
        texture: null,
        wanted,
        painted: { width: 0, aspect: 1 },
        frame,
        state: 'waiting',
      };
      // A picture that is used at two sizes in one frame is painted for the larger.
      entry.wanted = entry.frame === frame ? Math.max(entry.wanted, wanted) : wanted;
      entry.picture = picture;
      entry.frame = frame;
      entries.delete(picture.key);
      entries.set(picture.key, entry);
      // Props are small, and an effect that is made of them cannot wait.
      if (!known && picture.group === 'props') void paint(entry);
      return entry.texture;
    },
    isFinal({ key }) {
      const entry = entries.get(key);
      return entry?.state === 'done' && !isStale(entry);
    },
    takeImminent: () => imminent.splice(0),
    endFrame() {
      for (const group of Object.keys(LIMITS) as TextureGroup[]) trim(group);
      for (const texture of retired.splice(0)) texture.destroy(true);
      const stale = [...entries.values()].filter(
        (entry) => entry.frame === frame && entry.state !== 'waiting' && isStale(entry),
      );
      const asked = stale.reduce((sum, { wanted }) => sum + wanted, 0);
      if (asked !== lastAsked) {
        clearTimeout(settling);
        if (asked > 0) settling = setTimeout(repaintStale, SETTLE_MS);
      }
      lastAsked = asked;
      frame += 1;
      if (nextInLine()) paintInTurn().catch(reportError);
    },
    count: () => [...entries.values()].filter(({ texture }) => texture).length,
  };
}
