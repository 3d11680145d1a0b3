// The map: cards, and what lies on them.
import { cardAt, placesOf } from '@monster-trainer/engine/core';
import { trainersOf } from '@monster-trainer/engine/trainer';
import { type Point, shifted } from '../../../../stage/layout/box.ts';
import { onStage } from '../../../../stage/layout/camera.ts';
import { CARD, cardCentre, tiltOf } from '../../../../stage/layout/table.ts';
import { CARD_BACK } from '../../../../stage/pixi/artwork.ts';
import { dealProgress, drawDeal, isVisible } from '../../../../stage/pixi/deal.ts';
import {
  CARD_GLOW,
  CARD_MARK,
  CARD_SHADE,
  CARD_SHADOW,
  CARD_SURROUND,
  CROSSED_SWORDS,
} from '../../../../stage/pixi/props.ts';
import type { SpriteBatch } from '../../../../stage/pixi/sprites.ts';
import type { TrainerScene } from '../scene.ts';
import { cardPicture, findPicture, pennantPicture } from './artwork.ts';
import { drawCounters } from './counters.ts';

const centreOfCard = ({ transform, game }: TrainerScene, place: number): Point =>
  onStage(transform, cardCentre(game.map, place));

function drawCards(batch: SpriteBatch, scene: TrainerScene, places: number[]): void {
  const { targets, marked } = scene;
  const { scale } = scene.transform;
  const surround = CARD_SURROUND * scale;
  const cards = places.map((place) => ({ place, at: centreOfCard(scene, place), turn: tiltOf(place) }));
  for (const { place, at, turn } of cards) {
    if (targets.includes(place)) batch.draw(CARD_GLOW, at, surround, { turn });
    else batch.draw(CARD_SHADOW, shifted(at, 0, 6 * scale), surround, { turn });
  }
  for (const { place, at, turn } of cards) {
    const face = cardPicture(cardAt(scene.game.map, place));
    if (!batch.draw(face, at, CARD.width * scale, { turn })) batch.draw(CARD_BACK, at, CARD.width * scale, { turn });
    if (targets.length > 0 && !targets.includes(place)) batch.draw(CARD_SHADE, at, surround, { turn, alpha: 0.45 });
  }
  const chosen = cards.find(({ place }) => place === marked);
  if (chosen) batch.draw(CARD_MARK, chosen.at, surround, { turn: chosen.turn });
}

function drawTokens(batch: SpriteBatch, scene: TrainerScene, place: number): void {
  const { game, players } = scene;
  const { scale } = scene.transform;
  const on = (x: number, y: number) => shifted(centreOfCard(scene, place), x * scale, y * scale);
  const holders = trainersOf(game).flatMap(({ seat, pennants }) => (pennants.includes(place) && players[seat]) || []);
  for (const [index, { counter }] of holders.entries()) {
    const x = 72 - index * Math.min(42, 120 / holders.length);
    batch.draw(pennantPicture(counter), on(x, -104), 76 * scale);
  }
  const find = game.left[place];
  if (find) batch.draw(findPicture(find), on(-50, -84), 104 * scale, { turn: -0.1 });
}

export function drawMap(batch: SpriteBatch, scene: TrainerScene): void {
  const { game, display, transform } = scene;
  const table = { size: scene.size, transform, map: game.map };
  const places = placesOf(game.map).filter((place) => isVisible(table, place));
  const dealt = dealProgress(batch, display.deal);
  if (dealt < 1) {
    drawDeal(batch, table, places, (place) => cardPicture(cardAt(game.map, place)), dealt);
    return;
  }
  drawCards(batch, scene, places);
  for (const place of places) drawTokens(batch, scene, place);
  drawCounters(batch, scene);
  for (const { place } of Object.values(game.battles)) {
    const at = shifted(centreOfCard(scene, place), 72 * transform.scale, 96 * transform.scale);
    batch.draw(CROSSED_SWORDS, at, Math.max(20, 96 * transform.scale));
  }
}
