// The game's illustrations, as pictures.
import { type Card, type Counter, isFaceCard } from '@monster-trainer/engine/core';
import { type Find, STATS } from '@monster-trainer/engine/trainer';
import { cityName } from '../../../../art/card/cities.ts';
import { cardBackSvg, cardSvg } from '../../../../art/card/index.ts';
import { counterSvg, pennantSvg } from '../../../../art/counter.ts';
import { type Creature, type Mood, monsterSvg } from '../../../../art/monster/index.ts';
import { box, oval } from '../../../../art/paths.ts';
import { rivalSvg } from '../../../../art/rival.ts';
import { scenerySvg } from '../../../../art/scenery.ts';
import type { Size } from '../../../../stage/layout/box.ts';
import { CARD } from '../../../../stage/layout/table.ts';
import { DISPLAY_FACE, INK, imageOf, inked, PAPER, type Picture, type Shelf } from '../../../../stage/pixi/picture.ts';

export const drawn = (key: string, shelf: Shelf, { width, height }: Size, svg: () => string): Picture => ({
  key,
  shelf,
  width,
  height,
  paint: async (pen) => pen.drawImage(await imageOf(svg()), 0, 0, width, height),
});

export const cardKey = ({ suit, value, deck }: Card): string => `${suit} ${value} ${deck}`;
const creatureKey = ({ type, special, look, stats }: Creature): string =>
  `${type} ${special} ${look} ${STATS.map((stat) => stats[stat])}`;

export const CARD_BACK = drawn('back', 'cards', CARD, cardBackSvg);

/** A card with a name written across it, at a height, in a size and at most so wide. */
export const lettered = (plain: Picture, name: string, y: number, size: number, width: number): Picture => ({
  ...plain,
  key: `${plain.key} ${name}`,
  async paint(pen) {
    const font = `600 ${size}px ${DISPLAY_FACE}`;
    await Promise.all([plain.paint(pen), document.fonts.load(font).catch(() => {})]);
    Object.assign(pen, { font, fillStyle: INK, textAlign: 'center', textBaseline: 'middle' });
    pen.fillText(name, 100, y, width);
  },
});

export function cardPicture(card: Card): Picture {
  const plain = drawn(`card ${cardKey(card)}`, 'cards', CARD, () => cardSvg(card));
  return isFaceCard(card) ? lettered(plain, cityName(card), 233, 25, 136) : plain;
}

export const counterPicture = (counter: Counter): Picture =>
  drawn(`counter ${counter}`, 'props', { width: 96, height: 128 }, () => counterSvg(counter));

export const pennantPicture = (counter: Counter): Picture =>
  drawn(`pennant ${counter}`, 'props', { width: 48, height: 64 }, () => pennantSvg(counter));

export const monsterPicture = (creature: Creature, mood: Mood): Picture =>
  drawn(`${mood} ${creatureKey(creature)}`, 'monsters', { width: 256, height: 256 }, () => monsterSvg(creature, mood));

/** A find that waits on a card, as a round token. */
export const findPicture = ({ monster, rival }: Find): Picture => ({
  key: `find ${rival?.look} ${creatureKey(monster)}`,
  shelf: 'props',
  width: 100,
  height: 100,
  async paint(pen) {
    const image = await imageOf(rival ? rivalSvg(rival.look) : monsterSvg(monster, 'idle'));
    const disc = oval(50, 50, 46);
    inked(pen, disc, PAPER, 0);
    pen.save();
    pen.clip(new Path2D(disc));
    pen.drawImage(image, 2, rival ? 2 : -3, 96, 96);
    pen.restore();
    inked(pen, disc, null, 5);
  },
});

/** The scenery, cropped to a window of any shape. The ground is what is kept. */
export const backdrop = (key: string, svg: () => string, { width, height }: Size, corner: number): Picture => ({
  key,
  shelf: 'scenery',
  width,
  height,
  async paint(pen) {
    const image = await imageOf(svg());
    const cover = Math.max(width / 960, height / 540);
    const window = box(0, 0, width, height, corner);
    pen.clip(new Path2D(window));
    pen.drawImage(image, (width - 960 * cover) / 2, (height - 540 * cover) * 0.7, 960 * cover, 540 * cover);
    inked(pen, window, null, corner * 0.4, PAPER);
  },
});

export const sceneryPicture = (card: Card, size: Size, corner: number): Picture =>
  backdrop(`scenery ${cardKey(card)}`, () => scenerySvg(card), size, corner);
