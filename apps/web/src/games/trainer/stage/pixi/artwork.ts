// The game's illustrations, as pictures.
import { type Card, type Counter, isFaceCard } from '@monster-trainer/engine/core';
import { type Find, STATS } from '@monster-trainer/engine/trainer';
import { pennantSvg } from '../../../../art/counter.ts';
import type { Mood } from '../../../../art/creature/index.ts';
import { oval } from '../../../../art/paths.ts';
import { rivalSvg } from '../../../../art/rival.ts';
import type { Size } from '../../../../stage/layout/box.ts';
import { CARD } from '../../../../stage/layout/table.ts';
import { backdrop, cardKey, svgPicture, withName } from '../../../../stage/pixi/artwork.ts';
import { imageOf, inked, PAPER, type Picture } from '../../../../stage/pixi/picture.ts';
import { cardSvg } from '../../art/card.ts';
import { cityName } from '../../art/cities.ts';
import { type MonsterLook, monsterSvg } from '../../art/monster.ts';
import { scenerySvg } from '../../art/scenery.ts';

const creatureKey = ({ type, special, look, stats }: MonsterLook): string =>
  `${type} ${special} ${look} ${STATS.map((stat) => stats[stat])}`;

export function cardPicture(card: Card): Picture {
  const plain = svgPicture(`card ${cardKey(card)}`, 'cards', CARD, () => cardSvg(card));
  return isFaceCard(card) ? withName(plain, cityName(card), 233, 25, 136) : plain;
}

export const pennantPicture = (counter: Counter): Picture =>
  svgPicture(`pennant ${counter}`, 'props', { width: 48, height: 64 }, () => pennantSvg(counter));

export const monsterPicture = (creature: MonsterLook, mood: Mood): Picture =>
  svgPicture(`${mood} ${creatureKey(creature)}`, 'monsters', { width: 256, height: 256 }, () =>
    monsterSvg(creature, mood),
  );

/** A find that waits on a card, as a round token. */
export const findPicture = ({ monster, rival }: Find): Picture => ({
  key: `find ${rival?.look} ${creatureKey(monster)}`,
  group: 'props',
  width: 100,
  height: 100,
  async paint(context) {
    const image = await imageOf(rival ? rivalSvg(rival.look) : monsterSvg(monster, 'idle'));
    const disc = oval(50, 50, 46);
    inked(context, disc, PAPER, 0);
    context.save();
    context.clip(new Path2D(disc));
    context.drawImage(image, 2, rival ? 2 : -3, 96, 96);
    context.restore();
    inked(context, disc, null, 5);
  },
});

export const sceneryPicture = (card: Card, size: Size, corner: number): Picture =>
  backdrop(`scenery ${cardKey(card)}`, () => scenerySvg(card), size, corner);
