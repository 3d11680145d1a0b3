// A card of one creature: its picture, its numbers, its description and its trainer.
import { lighter } from '../../art/colour.ts';
import { closeUp } from '../../art/creature/close-up.ts';
import type { Rig } from '../../art/creature/index.ts';
import { box } from '../../art/paths.ts';
import { avatarSvg, type Player } from '../../art/pawn.ts';
import { svgPicture } from '../../stage/pixi/artwork.ts';
import { type Context2D, inked, type Picture } from '../../stage/pixi/picture.ts';
import { type CardFacts, cardFile, draw, drawPicture, INNER, LEFT, MIDDLE, SOFT_INK, scene, shadow } from './card.ts';
import { paragraph, widthOf, write } from './lettering.ts';

export interface CreatureFacts extends CardFacts {
  creature: Picture;
  /** The colour of the card's border. */
  trim: string;
  tags: string[];
  stats: [label: string, value: string][];
  about: string;
  trainer?: Player;
  /** What it has done. */
  record: string;
}

/** A creature that fills its frame, however young it is. */
export const posed = (rig: Rig): Picture =>
  svgPicture('posed', 'monsters', { width: 256, height: 256 }, () => closeUp(rig, undefined, 'standing'));

function tagRow(context: Context2D, tags: string[], y: number, fill: string): void {
  const style = { size: 34 };
  const widths = tags.map((tag) => Math.min(INNER / tags.length - 20, widthOf(context, tag, style) + 52));
  let x = MIDDLE - widths.reduce((sum, width) => sum + width + 14, -14) / 2;
  for (const [index, width] of widths.entries()) {
    inked(context, box(x, y - 30, width, 60, 30), fill, 5);
    write(context, tags[index] ?? '', x + width / 2, y + 2, width - 30, style);
    x += width + 14;
  }
}

export function creatureCard(facts: CreatureFacts): Promise<File> {
  const { title, scenery, creature, trim, tags, stats, about, trainer, record } = facts;
  return cardFile(facts, trim, [...tags, about, trainer?.name ?? ''], async (context) => {
    write(context, title, MIDDLE, 132, INNER, { size: 88 });
    await scene(context, scenery, 196, 640, async () => {
      shadow(context, MIDDLE, 770, 470);
      await drawPicture(context, creature, MIDDLE - 280, 222, 560);
    });
    tagRow(context, tags, 836, lighter(trim, 0.6));

    const width = (INNER + 12) / stats.length;
    for (const [index, [label, value]] of stats.entries()) {
      const x = LEFT + index * width;
      inked(context, box(x, 888, width - 12, 108, 20), '#fffaf0', 3, '#cdb88a');
      write(context, value, x + width / 2 - 6, 930, width - 24, { size: 52 });
      write(context, label, x + width / 2 - 6, 974, width - 24, { size: 24, colour: SOFT_INK, prose: true });
    }
    paragraph(context, about, MIDDLE, 1066, INNER - 20, 120, { size: 38, prose: true });

    if (trainer) {
      await draw(context, avatarSvg(trainer), LEFT, 1130, 92);
      write(context, trainer.name, LEFT + 108, 1178, 420, { size: 42, align: 'left' });
    }
    write(context, record, LEFT + INNER, 1180, 330, { size: 32, colour: SOFT_INK, align: 'right', prose: true });
  });
}
