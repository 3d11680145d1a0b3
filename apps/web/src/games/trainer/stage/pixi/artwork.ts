// The game's illustrations, as pictures.
import { type Card, type Counter, isFaceCard } from '@monster-trainer/engine/core';
import { pennantSvg } from '../../../../art/counter.ts';
import type { Mood } from '../../../../art/creature/index.ts';
import type { Size } from '../../../../stage/layout/box.ts';
import { CARD } from '../../../../stage/layout/table.ts';
import { type Actor, riggedActor } from '../../../../stage/pixi/actor.ts';
import { backdrop, cardKey, svgPicture, withName } from '../../../../stage/pixi/artwork.ts';
import type { Picture } from '../../../../stage/pixi/picture.ts';
import { cardSvg } from '../../art/card.ts';
import { cityName } from '../../art/cities.ts';
import { creatureKey, type MonsterLook, monsterRig, monsterSvg } from '../../art/monster.ts';
import { scenerySvg } from '../../art/scenery.ts';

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

export const monsterActor = (creature: MonsterLook): Actor =>
  riggedActor(creatureKey(creature), (mood) => monsterRig(creature, mood));

export const sceneryPicture = (card: Card, size: Size, corner: number): Picture =>
  backdrop(`scenery ${cardKey(card)}`, () => scenerySvg(card), size, corner);
