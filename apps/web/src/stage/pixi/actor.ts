// A creature's layers, cropped and packed into one picture for each mood, so that all of them are ready at once.
import type { Plan } from '../../art/creature/bodies.ts';
import { boundsOfAll, NO_BOUNDS } from '../../art/creature/bounds.ts';
import { GROUND, type Layer, type Mood, type Rig, SIZE } from '../../art/creature/index.ts';
import { OUTLINE } from '../../art/creature/kit.ts';
import { recent } from '../../art/recent.ts';
import { at, svg } from '../../art/svg.ts';
import { type Joint, jointOf } from '../acting/joints.ts';
import type { Box, Point } from '../layout/box.ts';
import { svgPicture } from './artwork.ts';
import type { Picture } from './picture.ts';

export interface Limb {
  joint: Joint;
  /** Where it is on the sheet. */
  cell: Box;
  /** Where that cell's corner and the joint are in the creature's frame. */
  corner: Point;
  pivot: Point;
}

export interface Sheet {
  picture: Picture;
  /** In drawing order. */
  limbs: Limb[];
  /** How high its middle is above the ground. */
  waist: number;
}

export interface Actor {
  plan: Plan;
  sheetOf(mood: Mood): Sheet;
}

const SHEET_WIDTH = 400;
/** Bounds are measured from samples of each curve, and a texture's neighbouring cells must not bleed. */
const PADDING = 6;
const MOST_ACTORS = 12;

function cropOf({ drawing }: Layer): Box {
  // Flat paint counts too: the patch that hides a joint lies outside its own limb's outline.
  const { left, right, top, bottom } = boundsOfAll([drawing.replaceAll(' stroke="none"', '')], NO_BOUNDS);
  const [x, y] = [Math.floor(left) - PADDING, Math.floor(top) - PADDING];
  return { x, y, width: Math.ceil(right) + PADDING - x, height: Math.ceil(bottom) + PADDING - y };
}

export function packed(key: string, rig: Rig): Sheet {
  // A bird that was given no wings still has their layers, with nothing in them.
  const layers = rig.layers.filter(({ drawing }) => drawing.includes('<path'));
  const cuts = layers.map((layer) => {
    const crop = cropOf(layer);
    return { layer, crop, cell: { ...crop } };
  });
  let [x, y, height] = [0, 0, 0];
  // In shelves, from the tallest down.
  for (const { cell } of [...cuts].sort((one, other) => other.crop.height - one.crop.height)) {
    if (x + cell.width > SHEET_WIDTH) [x, y] = [0, height];
    Object.assign(cell, { x, y });
    x += cell.width;
    height = Math.max(height, y + cell.height);
  }
  const drawings = () => cuts.map(({ layer, crop, cell }) => at(cell.x - crop.x, cell.y - crop.y, layer.drawing));
  const top = Math.min(...cuts.flatMap(({ layer, crop }) => (layer.kind === 'stars' ? [] : crop.y + PADDING)));
  return {
    picture: svgPicture(key, 'monsters', { width: SHEET_WIDTH, height }, () =>
      svg(SHEET_WIDTH, height, OUTLINE, ...drawings()),
    ),
    limbs: cuts.map(({ layer, crop, cell }) => ({
      joint: jointOf(layer, layers),
      cell,
      corner: crop,
      pivot: { x: layer.pivot[0], y: layer.pivot[1] },
    })),
    waist: (GROUND - top) / 2,
  };
}

const actors = recent<Actor>(MOST_ACTORS);

function newActor(key: string, rigOf: (mood: Mood) => Rig): Actor {
  const idle = rigOf('idle');
  const sheets: Partial<Record<Mood, Sheet>> = {};
  return {
    plan: idle.plan,
    sheetOf(mood) {
      sheets[mood] ??= packed(`sheet ${mood} ${key}`, mood === 'idle' ? idle : rigOf(mood));
      return sheets[mood];
    },
  };
}

/** `key` is equal for two creatures that are drawn alike. */
export const riggedActor = (key: string, rigOf: (mood: Mood) => Rig): Actor => actors(key, () => newActor(key, rigOf));

const ORIGIN = { x: 0, y: 0 };
const WHOLE: Limb = {
  joint: { kind: 'body', far: false, forward: false },
  cell: { ...ORIGIN, width: SIZE, height: SIZE },
  corner: ORIGIN,
  pivot: ORIGIN,
};

/** One that moves all of a piece. */
export const flatActor = (plan: Plan, pictureOf: (mood: Mood) => Picture): Actor => ({
  plan,
  sheetOf: (mood) => ({ picture: pictureOf(mood), limbs: [WHOLE], waist: SIZE * 0.36 }),
});
