// The map: cards, and what lies on them.
import { cardAt, placesOf } from '@monster-trainer/engine/core';
import { trainersOf } from '@monster-trainer/engine/trainer';
import { type Point, shifted } from '../../../../stage/layout/box.ts';
import { onStage } from '../../../../stage/layout/camera.ts';
import { CARD, cardCentre, tiltOf } from '../../../../stage/layout/table.ts';
import { CARD_BACK } from '../../../../stage/pixi/artwork.ts';
import { dealProgress, drawDeal, isInSight } from '../../../../stage/pixi/deal.ts';
import {
  CARD_GLOW,
  CARD_MARK,
  CARD_SHADE,
  CARD_SHADOW,
  CARD_SURROUND,
  CROSSED_SWORDS,
} from '../../../../stage/pixi/props.ts';
import type { Brush } from '../../../../stage/pixi/sprites.ts';
import type { Scene } from '../scene.ts';
import { cardPicture, findPicture, pennantPicture } from './artwork.ts';
import { drawCounters } from './counters.ts';

const centreOfCard = ({ view, game }: Scene, place: number): Point => onStage(view, cardCentre(game.map, place));

function drawCards(brush: Brush, scene: Scene, places: number[]): void {
  const { targets, marked } = scene;
  const { scale } = scene.view;
  const surround = CARD_SURROUND * scale;
  const cards = places.map((place) => ({ place, at: centreOfCard(scene, place), turn: tiltOf(place) }));
  for (const { place, at, turn } of cards) {
    if (targets.includes(place)) brush.put(CARD_GLOW, at, surround, { turn });
    else brush.put(CARD_SHADOW, shifted(at, 0, 6 * scale), surround, { turn });
  }
  for (const { place, at, turn } of cards) {
    const face = cardPicture(cardAt(scene.game.map, place));
    if (!brush.put(face, at, CARD.width * scale, { turn })) brush.put(CARD_BACK, at, CARD.width * scale, { turn });
    if (targets.length > 0 && !targets.includes(place)) brush.put(CARD_SHADE, at, surround, { turn, alpha: 0.45 });
  }
  const chosen = cards.find(({ place }) => place === marked);
  if (chosen) brush.put(CARD_MARK, chosen.at, surround, { turn: chosen.turn });
}

function drawTokens(brush: Brush, scene: Scene, place: number): void {
  const { game, players } = scene;
  const { scale } = scene.view;
  const on = (x: number, y: number) => shifted(centreOfCard(scene, place), x * scale, y * scale);
  const holders = trainersOf(game).flatMap(({ seat, pennants }) => (pennants.includes(place) && players[seat]) || []);
  for (const [index, { counter }] of holders.entries()) {
    const x = 72 - index * Math.min(42, 120 / holders.length);
    brush.put(pennantPicture(counter), on(x, -104), 76 * scale);
  }
  const find = game.left[place];
  if (find) brush.put(findPicture(find), on(-50, -84), 104 * scale, { turn: -0.1 });
}

export function drawMap(brush: Brush, scene: Scene): void {
  const { game, show, view } = scene;
  const table = { size: scene.size, view, map: game.map };
  const places = placesOf(game.map).filter((place) => isInSight(table, place));
  const dealt = dealProgress(brush, show.deal);
  if (dealt < 1) {
    drawDeal(brush, table, places, (place) => cardPicture(cardAt(game.map, place)), dealt);
    return;
  }
  drawCards(brush, scene, places);
  for (const place of places) drawTokens(brush, scene, place);
  drawCounters(brush, scene);
  for (const { place } of Object.values(game.battles)) {
    const at = shifted(centreOfCard(scene, place), 72 * view.scale, 96 * view.scale);
    brush.put(CROSSED_SWORDS, at, Math.max(20, 96 * view.scale));
  }
}
