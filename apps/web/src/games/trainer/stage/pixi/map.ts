// The map: cards, and what lies on them.
import { cardAt } from '@monster-trainer/engine/core';
import { type Find, isCity, legendOf } from '@monster-trainer/engine/trainer';
import { CARD, tiltOf } from '../../../../stage/layout/table.ts';
import { CARD_BACK } from '../../../../stage/pixi/artwork.ts';
import {
  centreOn,
  dealProgress,
  drawCardShade,
  drawCardShadow,
  drawDeal,
  type MapPlacement,
  stillOf,
  visiblePlaces,
} from '../../../../stage/pixi/deal.ts';
import { CARD_GLOW, CARD_MARK, CARD_SURROUND } from '../../../../stage/pixi/props.ts';
import type { SpriteBatch, StillBatch } from '../../../../stage/pixi/sprites.ts';
import { drawMapSky, mapLivelinessOf, type Sky } from '../../../../stage/pixi/weather.ts';
import { wildOnMap } from '../residents.ts';
import type { TrainerScene } from '../scene.ts';
import { cardPicture } from './artwork.ts';
import { drawCounters } from './counters.ts';
import { drawCity, drawFlight, drawLegendPointer, drawTrail, drawWild } from './residents.ts';

/** Round by round. The weather changes no rule, and is the same for everyone at the table. */
const SKIES: Sky[] = ['clear', 'clear', 'wind', 'rain', 'clear', 'heat', 'storm', 'clear', 'wind', 'snow'];

function drawCards(batch: StillBatch, table: MapPlacement, targets: readonly number[], wild: Find[]): void {
  const { map, transform } = table;
  const { scale } = transform;
  const cards = visiblePlaces(table).map((place) => ({ place, at: centreOn(table, place), turn: tiltOf(place) }));
  for (const { place, at, turn } of cards) {
    if (targets.includes(place)) batch.draw(CARD_GLOW, at, CARD_SURROUND * scale, { turn });
    else drawCardShadow(batch, at, scale);
  }
  for (const { place, at, turn } of cards) {
    const face = cardPicture(cardAt(map, place));
    if (!batch.draw(face, at, CARD.width * scale, { turn })) batch.draw(CARD_BACK, at, CARD.width * scale, { turn });
    // Empty wilderness lies back a little, so that the eye goes to the cards where something can be won.
    const isEmpty = !isCity(map, place) && !wild.some((find) => find.place === place);
    const shade = targets.length > 0 ? (targets.includes(place) ? 0 : 0.5) : isEmpty ? 0.17 : 0;
    drawCardShade(batch, at, scale, { turn, alpha: shade });
  }
}

export function drawMap(batch: SpriteBatch, scene: TrainerScene, lastActivity: number): void {
  const { game, display, transform, targets, marked } = scene;
  const table = { size: scene.size, transform, map: game.map };
  const places = visiblePlaces(table);
  const wild = wildOnMap(game, scene.me).sort((one, other) => one.place - other.place);
  const shading = [targets.join(), wild.map(({ place }) => place).join()];
  const still = stillOf(table, shading, (layer, placed) => drawCards(layer, placed, targets, wild));
  const dealt = dealProgress(batch, display.deal);
  if (dealt < 1) {
    batch.prepareStill(still);
    drawDeal(batch, table, places, (place) => cardPicture(cardAt(game.map, place)), dealt);
    return;
  }
  const legend = legendOf(game);
  const life = mapLivelinessOf(batch, lastActivity);
  batch.drawStill(still, scene.size);
  if (marked !== null)
    batch.draw(CARD_MARK, centreOn(table, marked), CARD_SURROUND * transform.scale, { turn: tiltOf(marked) });
  if (legend) drawTrail(batch, scene, legend);
  for (const place of places) drawCity(batch, scene, place);
  for (const find of wild) if (places.includes(find.place)) drawWild(batch, scene, find, life);
  drawMapSky(batch, scene.size, SKIES[game.round % SKIES.length] ?? 'clear', life);
  drawCounters(batch, scene);
  for (const flight of display.flights) drawFlight(batch, scene, flight);
  if (legend) drawLegendPointer(batch, scene, legend);
}
