// The campaign's illustrations, as pictures.

import { type Card, cardAt } from '@monster-trainer/engine/core';
import { type Almanac, entryOf, type Legamon, type Place, type Region, type Type } from '@monster-trainer/engine/ichi';
import { box, oval } from '../../../../art/paths.ts';
import { at, flat, GOLD, pen, shaded, shape, svg, tube } from '../../../../art/svg.ts';
import type { Box } from '../../../../stage/layout/box.ts';
import { CARD } from '../../../../stage/layout/table.ts';
import { type Actor, flatActor, riggedActor } from '../../../../stage/pixi/actor.ts';
import { backdrop, cardKey, svgPicture, withName } from '../../../../stage/pixi/artwork.ts';
import { type Context2D, inked, PAPER, type Picture, pixelsIn } from '../../../../stage/pixi/picture.ts';
import { drawCovering, drawStanding, withUpload } from '../../../../stage/pixi/uploads.ts';
import { frontierCardSvg, NAME_Y, PICTURE_WINDOW } from '../../art/card.ts';
import { MOTIFS, TYPE_COLOURS } from '../../art/elements.ts';
import { faceSvg } from '../../art/folk.ts';
import { legamonRig, legamonSvg, type Mood } from '../../art/legamon/index.ts';
import { type Scenery, type Sky, scenerySvg } from '../../art/scenery.ts';
import { type Trailside, trailsideSvg } from '../../art/trailside.ts';
import type { GroundLayout } from '../layout/ground.ts';

const square = (side: number) => ({ width: side, height: side });

export function sitePicture(card: Card, site: 'settlement' | 'ruin' | 'wild', name?: string, upload?: string): Picture {
  const drawn = svgPicture(`${site} ${cardKey(card)}`, 'cards', CARD, () => frontierCardSvg(card, site));
  const plain = withUpload(drawn, upload, async (context, image, supplies) => {
    await drawn.paint(context, supplies);
    drawCovering(context, image, { x: 17, y: 17, width: 166, height: 193 }, PICTURE_WINDOW);
  });
  return name ? withName(plain, name, NAME_Y + 1, name.length > 13 ? 27 : 31, 178) : plain;
}

export function cardPicture({ map, settlements, ruins }: Region, place: Place): Picture {
  const site = place in settlements ? 'settlement' : place in ruins ? 'ruin' : 'wild';
  return sitePicture(cardAt(map, place), site, (settlements[place] ?? ruins[place])?.name, ruins[place]?.picture);
}

export type LegamonLook = Pick<Legamon, 'species' | 'bracelet'>;

/** A referee may correct a species that is on the stage. */
function keyOf(almanac: Almanac, { species, bracelet }: LegamonLook): string {
  const { look, body, types, parts = {} } = entryOf(almanac.species, species);
  return `${species} ${look} ${body} ${types} ${Object.values(parts)} ${bracelet}`;
}

export function legamonPicture(almanac: Almanac, model: LegamonLook, mood: Mood): Picture {
  const { species, bracelet } = model;
  const { picture } = entryOf(almanac.species, species);
  const key = `${keyOf(almanac, model)} ${mood}`;
  const drawn = svgPicture(key, 'monsters', square(256), () => legamonSvg(almanac, species, { mood, bracelet }));
  return withUpload(drawn, picture, (context, image) =>
    drawStanding(context, image, { x: 33, y: 46, width: 190, height: 190 }),
  );
}

/** An uploaded picture has no limbs, and only greys as it faints. One that is seen through is drawn `whole` too, to hide its joints. */
export function legamonActor(almanac: Almanac, model: LegamonLook, whole = false): Actor {
  const { species, bracelet } = model;
  const uploaded = entryOf(almanac.species, species).picture !== undefined;
  const rigged = riggedActor(keyOf(almanac, model), (mood) => legamonRig(almanac, species, { mood, bracelet }));
  if (!uploaded) return whole ? flatActor(rigged.plan, (mood) => legamonPicture(almanac, model, mood)) : rigged;
  const picture = legamonPicture(almanac, model, 'idle');
  return flatActor(rigged.plan, (mood) => (mood === 'fainted' ? washed(picture, '#4a4458b0') : picture));
}

const washed = (picture: Picture, colour: string): Picture => ({
  ...picture,
  key: `${colour} ${picture.key}`,
  async paint(context, supplies) {
    await picture.paint(context, supplies);
    Object.assign(context, { globalCompositeOperation: 'source-atop', fillStyle: colour });
    context.fillRect(0, 0, picture.width, picture.height);
  },
});

/** Its shape, in white light. */
export const radiant = (picture: Picture): Picture => washed(picture, '#fffbe6');

export const sceneryPicture = (scenery: Scenery, weather: Sky, ground: GroundLayout): Picture =>
  backdrop(`${scenery} ${weather}`, () => scenerySvg(scenery, weather), ground.scenery, ground.em);

export const trailsidePicture = (thing: Trailside): Picture =>
  svgPicture(`trailside ${thing}`, 'props', square(128), () => trailsideSvg(thing));

export const motifPicture = (type: Type): Picture =>
  svgPicture(`motif ${type}`, 'props', square(52), () => svg(52, 52, 2.2, at(26, 41, MOTIFS[type])));

export const gymPicture = (type: Type): Picture =>
  svgPicture(`gym ${type}`, 'props', { width: 64, height: 84 }, () =>
    svg(
      64,
      84,
      2.6,
      shaded('M9 8H55V80L32 68 9 80Z', TYPE_COLOURS[type], 3),
      flat(oval(32, 38, 19), '#33241c', 0.8),
      at(32, 50, pen(1.5, MOTIFS[type]), 0.85),
      tube('M5 8H59', 4, '#c99558', 2),
      pen(2, shape(oval(32, 7, 4), GOLD)),
    ),
  );

const STANDEE = 'M8 108V46C8-10 92-10 92 46V108Z';

function paintStandee(context: Context2D, image: ImageBitmap, frame: Box): void {
  inked(context, STANDEE, PAPER, 0);
  drawCovering(context, image, frame, STANDEE);
  inked(context, STANDEE, null, 2.2);
  inked(context, box(3, 106, 94, 14, 6), '#c99558', 2.2);
}

/** Somebody met on the trail, or a scene's own picture, as a card in a wooden stand. */
export const standeePicture = (look: number, upload?: string): Picture =>
  withUpload(
    {
      key: `standee ${look}`,
      group: 'props',
      width: 100,
      height: 124,
      paint: async (context, { bitmapOf }) =>
        paintStandee(context, await bitmapOf(faceSvg(look), pixelsIn(context, 100)), { x: 0, y: 9, ...square(100) }),
    },
    upload,
    (context, image) => paintStandee(context, image, { x: 8, y: 4, width: 84, height: 104 }),
  );
