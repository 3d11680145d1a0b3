// The tokens that the story puts on the map.
import type { Closure, WorkKind } from '@monster-trainer/engine/ichi';
import { box, oval } from '../../../../art/paths.ts';
import {
  BERRY,
  type Context2D,
  cord,
  GOLD,
  INK,
  inked,
  PAPER,
  type Picture,
  pixelsIn,
  type Supplies,
} from '../../../../stage/pixi/picture.ts';
import { prop } from '../../../../stage/pixi/props.ts';
import { faceSvg } from '../../art/folk.ts';

const TIMBER = '#c98d4e';
const STONE = '#d8d2c4';
const IRON = '#4a5568';

const WORKS: Record<WorkKind, (context: Context2D) => void> = {
  waystation(context) {
    inked(context, box(64, 12, 14, 28), STONE, 5);
    inked(context, box(18, 48, 64, 42), TIMBER, 6);
    inked(context, 'M6 54L50 14 94 54Z', '#7a4a2a', 6);
    inked(context, box(41, 62, 18, 28), '#ffe27a', 5);
  },
  bridge(context) {
    inked(context, box(20, 60, 60, 24), '#6fb7e0', 0);
    inked(context, 'M5 40Q50 16 95 40V84H74C74 46 26 46 26 84H5Z', STONE, 6);
  },
  dig(context) {
    inked(context, oval(50, 82, 32, 11), INK, 0);
    cord(context, 'M20 86L50 20 80 86M32 60H68', TIMBER, 8, 4);
    inked(context, oval(50, 22, 16), GOLD, 6);
  },
  clinic(context) {
    inked(context, 'M12 90V42L50 10 88 42V90Z', '#fff', 6);
    inked(context, 'M42 36h16v14h14v16H58v14H42V66H28V50h14Z', '#3f9b57', 0);
  },
  school(context) {
    inked(context, box(38, 14, 24, 30), PAPER, 5);
    inked(context, 'M8 90V56L50 34 92 56V90Z', BERRY, 6);
    inked(context, oval(50, 26, 6), GOLD, 3);
    inked(context, box(40, 62, 20, 28), PAPER, 5);
  },
  railway(context) {
    inked(context, 'M14 14H36L31 44H56V22H90V74H8V44H19Z', IRON, 6);
    inked(context, box(64, 31, 17, 15), '#ffe27a', 0);
    for (const x of [28, 70]) inked(context, oval(x, 77, 14), BERRY, 6);
  },
};

export const workPicture = (kind: WorkKind): Picture => prop(`work ${kind}`, WORKS[kind]);

function planks(context: Context2D): void {
  cord(context, 'M14 26L86 76', TIMBER, 16, 5);
  cord(context, 'M14 76L86 26', '#e0ab6c', 16, 5);
}

const CLOSURES: Record<Closure['cause'], (context: Context2D) => void> = {
  sinkhole(context) {
    inked(context, 'M4 56L18 34 40 24 62 28 84 32 96 56 82 76 54 84 22 76Z', '#9a6b3f', 5);
    inked(context, oval(50, 57, 33, 17), '#1d1410', 0);
  },
  mudslide(context) {
    inked(context, 'M4 82Q8 54 28 48 36 14 56 20 76 24 78 52 96 58 96 82Z', '#7d5433', 5);
    for (const [x, y] of [
      [30, 68],
      [56, 42],
      [70, 70],
    ] as const)
      inked(context, oval(x, y, 10, 8), STONE, 4);
  },
  fence: planks,
  seal: planks,
};

/** Whatever is in the way, under a no-entry sign. */
export const closurePicture = (cause: Closure['cause']): Picture =>
  prop(`closure ${cause}`, (context) => {
    CLOSURES[cause](context);
    inked(context, oval(76, 25, 21), BERRY, 5);
    inked(context, box(62, 20, 28, 10), '#fff', 0);
  });

async function cameo(context: Context2D, supplies: Supplies, look: number, x: number, rim: string): Promise<void> {
  const image = await supplies.bitmapOf(faceSvg(look), pixelsIn(context, 108));
  inked(context, oval(x, 50, 44), PAPER, 0);
  context.save();
  context.clip(new Path2D(oval(x, 50, 44)));
  context.drawImage(image, x - 54, -2, 108, 108);
  context.restore();
  cord(context, oval(x, 50, 43), rim, 6, 3);
}

/** The two magnates, where they wait. */
export const magnatesPicture = (baron: number, tycoon: number): Picture => ({
  key: `magnates ${baron} ${tycoon}`,
  group: 'props',
  width: 180,
  height: 100,
  async paint(context, supplies) {
    await cameo(context, supplies, baron, 50, GOLD);
    await cameo(context, supplies, tycoon, 130, GOLD);
  },
});

/** An archaeologist, beside a shaft that fills from the top as they go down. */
export const diggerPicture = (look: number, depth: number, depths: number): Picture => ({
  key: `digger ${look} ${depth} ${depths}`,
  group: 'props',
  width: 136,
  height: 100,
  async paint(context, supplies) {
    await cameo(context, supplies, look, 50, BERRY);
    const step = 90 / depths;
    for (let each = 0; each < depths; each++)
      inked(context, box(100, 5 + each * step, 30, step), each < depth ? BERRY : PAPER, 6);
  },
});
