// What hangs in the air: the day's weather, the season's, the dark, and the weather that a move has set.
import { monthOfYear, type Type, type Weather } from '@monster-trainer/engine/ichi';
import { scatter } from '../../../../stage/layout/box.ts';
import { drawVeil } from '../../../../stage/pixi/occasion.ts';
import type { SpriteBatch } from '../../../../stage/pixi/sprites.ts';
import { drawMapSky, drawSky, drift } from '../../../../stage/pixi/weather.ts';
import { TYPE_COLOURS } from '../../art/elements.ts';
import type { CampaignScene } from '../scene.ts';
import { motifPicture } from './artwork.ts';
import { PIECE } from './elements.ts';

/** Month by month, from Thaw to Frost. It shows the season: each day on the trail rolls its own weather. */
const SKIES: Weather[] = ['clear', 'rain', 'wind', 'clear', 'heat', 'storm', 'wind', 'snow', 'snow'];

export const drawSeason = (batch: SpriteBatch, { size, open }: CampaignScene, life: number): void =>
  drawMapSky(batch, size, SKIES[monthOfYear(open.month) - 1] ?? 'clear', life);

export function drawWeather(batch: SpriteBatch, { ground }: CampaignScene, weather: Weather): void {
  drawSky(batch, ground.scenery, ground.em, weather);
  if (weather === 'heat') drawVeil(batch, ground, '#ff9a3c', 0.12);
}

/** The dark in which a ceremony is held. */
export const drawHall = (batch: SpriteBatch, { ground }: CampaignScene): void => drawVeil(batch, ground, '#241d4a', 1);

export function drawField(batch: SpriteBatch, { ground }: CampaignScene, type: Type): void {
  const falling = type === 'water' || type === 'grass' || type === 'ground' || type === 'metal';
  drawVeil(batch, ground, TYPE_COLOURS[type], 0.26);
  drift(batch, ground.scenery, 20, { x: 0.04, y: falling ? 0.2 : -0.12 }, (at, alpha, index) =>
    batch.draw(motifPicture(type), at, ground.stature * PIECE, {
      scale: 0.42,
      turn: scatter(index, 5) * 0.5,
      alpha: alpha * 0.7,
    }),
  );
}
