// The pieces that stand on cards, as pictures: wild Monsters, rivals and the signs of cities.
import type { CityKind } from '@monster-trainer/engine/trainer';
import { SIZE } from '../../../../art/creature/index.ts';
import { faceSvg } from '../../../../art/face/index.ts';
import { box, oval } from '../../../../art/paths.ts';
import { svgPicture } from '../../../../stage/pixi/artwork.ts';
import { INK, inked, PAPER, type Picture, pixelsIn, setLettering } from '../../../../stage/pixi/picture.ts';
import { LIGHT } from '../../../../stage/pixi/props.ts';
import { creatureKey, type MonsterLook, monsterSvg } from '../../art/monster.ts';
import { perkSignSvg } from '../../art/perk-signs.ts';

const STANDEE = 280;
const BORDER = 11;

/** A Monster cut out of card with a pale border, which lifts it off the busy picture behind it. */
export const standeePicture = (monster: MonsterLook): Picture => ({
  key: `standee ${creatureKey(monster)}`,
  group: 'tokens',
  width: STANDEE,
  height: STANDEE,
  async paint(context, { bitmapOf }) {
    const image = await bitmapOf(monsterSvg(monster), pixelsIn(context, SIZE));
    const margin = (STANDEE - SIZE) / 2;
    // The border is the creature's own shape, sixteen times over. Unsmoothed, those copies cost a fifth as much.
    context.imageSmoothingEnabled = false;
    for (let step = 0; step < 16; step++) {
      const angle = (step * Math.PI) / 8;
      context.drawImage(image, margin + Math.cos(angle) * BORDER, margin + Math.sin(angle) * BORDER, SIZE, SIZE);
    }
    context.imageSmoothingEnabled = true;
    context.globalCompositeOperation = 'source-in';
    inked(context, box(0, 0, STANDEE, STANDEE), monster.legendary ? LIGHT : '#fffdf6', 0);
    context.globalCompositeOperation = 'source-over';
    context.drawImage(image, margin, margin, SIZE, SIZE);
  },
});

/** A wild Monster's Base Stat. */
export const numberPicture = (number: number): Picture => ({
  key: `number ${number}`,
  group: 'tokens',
  width: 100,
  height: 100,
  paint(context) {
    inked(context, oval(50, 50, 45), INK, 7, PAPER);
    setLettering(context, 76, '#fff', 700);
    context.fillText(String(number), 50, 54);
  },
});

/** A rival's face over their lead in Rank. The Titleholder has no lead, and a gold ground. */
export const rivalPicture = (look: number, lead: number | null): Picture => ({
  key: `rival ${look} ${lead}`,
  group: 'tokens',
  width: 100,
  height: 140,
  async paint(context, { bitmapOf }) {
    const image = await bitmapOf(faceSvg(look), pixelsIn(context, 120));
    const disc = oval(50, 50, 46);
    inked(context, disc, lead === null ? LIGHT : PAPER, 0);
    context.save();
    context.clip(new Path2D(disc));
    context.drawImage(image, -10, -6, 120, 120);
    context.restore();
    inked(context, disc, null, 6);
    if (lead === null) return;
    inked(context, box(5, 82, 90, 55, 20), INK, 4, PAPER);
    setLettering(context, 60, '#fff', 700);
    context.fillText(`+${lead}`, 49, 112);
  },
});

export const perkPicture = (kind: CityKind): Picture =>
  svgPicture(`perk ${kind}`, 'tokens', { width: 64, height: 64 }, () => perkSignSvg(kind));
