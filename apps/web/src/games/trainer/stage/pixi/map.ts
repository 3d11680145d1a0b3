// The map: cards, and what lies on them.
import { cardAt, placesOf } from '@monster-trainer/engine/core';
import { type Find, isCity, legendOf } from '@monster-trainer/engine/trainer';
import { shifted } from '../../../../stage/layout/box.ts';
import { CARD, tiltOf } from '../../../../stage/layout/table.ts';
import { CARD_BACK } from '../../../../stage/pixi/artwork.ts';
import { dealProgress, drawDeal, isVisible } from '../../../../stage/pixi/deal.ts';
import { CARD_GLOW, CARD_MARK, CARD_SHADE, CARD_SHADOW, CARD_SURROUND } from '../../../../stage/pixi/props.ts';
import type { SpriteBatch } from '../../../../stage/pixi/sprites.ts';
import { drawMapSky, mapLivelinessOf, type Sky } from '../../../../stage/pixi/weather.ts';
import { wildOnMap } from '../residents.ts';
import type { TrainerScene } from '../scene.ts';
import { cardPicture } from './artwork.ts';
import { drawCounters } from './counters.ts';
import { drawCity, drawFlight, drawLegendPointer, drawTrail, drawWild, onCard } from './residents.ts';

/** Round by round. The weather changes no rule, and is the same for everyone at the table. */
const SKIES: Sky[] = ['clear', 'clear', 'wind', 'rain', 'clear', 'heat', 'storm', 'clear', 'wind', 'snow'];

function drawCards(batch: SpriteBatch, scene: TrainerScene, places: number[], wild: Find[]): void {
  const { targets, marked } = scene;
  const { scale } = scene.transform;
  const surround = CARD_SURROUND * scale;
  const cards = places.map((place) => ({ place, at: onCard(scene, place), turn: tiltOf(place) }));
  for (const { place, at, turn } of cards) {
    if (targets.includes(place)) batch.draw(CARD_GLOW, at, surround, { turn });
    else batch.draw(CARD_SHADOW, shifted(at, 0, 6 * scale), surround, { turn });
  }
  for (const { place, at, turn } of cards) {
    const face = cardPicture(cardAt(scene.game.map, place));
    if (!batch.draw(face, at, CARD.width * scale, { turn })) batch.draw(CARD_BACK, at, CARD.width * scale, { turn });
    // Empty wilderness lies back a little, so that the eye goes to the cards where something can be won.
    const isEmpty = !isCity(scene.game.map, place) && !wild.some((find) => find.place === place);
    const shade = targets.length > 0 ? (targets.includes(place) ? 0 : 0.5) : isEmpty ? 0.17 : 0;
    batch.draw(CARD_SHADE, at, surround, { turn, alpha: shade });
  }
  const chosen = cards.find(({ place }) => place === marked);
  if (chosen) batch.draw(CARD_MARK, chosen.at, surround, { turn: chosen.turn });
}

export function drawMap(batch: SpriteBatch, scene: TrainerScene, lastActivity: number): void {
  const { game, display, transform } = scene;
  const table = { size: scene.size, transform, map: game.map };
  const places = placesOf(game.map).filter((place) => isVisible(table, place));
  const dealt = dealProgress(batch, display.deal);
  if (dealt < 1) {
    drawDeal(batch, table, places, (place) => cardPicture(cardAt(game.map, place)), dealt);
    return;
  }
  const wild = wildOnMap(game, scene.me).sort((one, other) => one.place - other.place);
  const legend = legendOf(game);
  const life = mapLivelinessOf(batch, lastActivity);
  drawCards(batch, scene, places, wild);
  if (legend) drawTrail(batch, scene, legend);
  for (const place of places) drawCity(batch, scene, place);
  for (const find of wild) if (places.includes(find.place)) drawWild(batch, scene, find, life);
  drawMapSky(batch, scene.size, SKIES[game.round % SKIES.length] ?? 'clear', life);
  drawCounters(batch, scene);
  for (const flight of display.flights) drawFlight(batch, scene, flight);
  if (legend) drawLegendPointer(batch, scene, legend);
}
