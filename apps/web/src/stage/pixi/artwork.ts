// SVG drawings as pictures for the canvas: the ones that every game has, and the means to make a game's own.
import { type Card, faceOf } from '@monster-trainer/engine/core';
import { cardBackSvg } from '../../art/card/back.ts';
import { box } from '../../art/paths.ts';
import { type Player, pawnSvg } from '../../art/pawn.ts';
import type { Size } from '../layout/box.ts';
import { CARD } from '../layout/table.ts';
import { inked, lettered, PAPER, type Picture, pixelsIn, setLettering, type TextureGroup } from './picture.ts';

export const svgPicture = (key: string, group: TextureGroup, { width, height }: Size, svg: () => string): Picture => ({
  key,
  group,
  width,
  height,
  paint: async (context, { bitmapOf }) =>
    context.drawImage(await bitmapOf(svg(), pixelsIn(context, width)), 0, 0, width, height),
});

export const cardKey = ({ suit, value, deck }: Card): string => `${suit} ${value} ${deck}`;

export const CARD_BACK = svgPicture('back', 'cards', CARD, cardBackSvg);

/** A card with a name written across it, at a height, in a size and at most so wide. */
export const withName = (plain: Picture, name: string, y: number, size: number, width: number): Picture =>
  lettered(name, {
    ...plain,
    key: `${plain.key} ${name}`,
    async paint(context, supplies) {
      await plain.paint(context, supplies);
      setLettering(context, size);
      context.fillText(name, 100, y, width);
    },
  });

export const counterPicture = (player: Player): Picture =>
  svgPicture(`counter ${player.counter} ${faceOf(player)}`, 'props', { width: 96, height: 128 }, () => pawnSvg(player));

/** The scenery, cropped to a window of any shape. The ground is what is kept. */
export const backdrop = (key: string, svg: () => string, { width, height }: Size, corner: number): Picture => ({
  key,
  group: 'scenery',
  width,
  height,
  async paint(context, { bitmapOf }) {
    const cover = Math.max(width / 960, height / 540);
    const image = await bitmapOf(svg(), pixelsIn(context, 960 * cover));
    const window = box(0, 0, width, height, corner);
    context.clip(new Path2D(window));
    context.drawImage(image, (width - 960 * cover) / 2, (height - 540 * cover) * 0.7, 960 * cover, 540 * cover);
    inked(context, window, null, corner * 0.4, PAPER);
  },
});
