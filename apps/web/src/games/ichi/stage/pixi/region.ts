// The region: its cards, the trails over them, and everything that stands on them.

import { placesOf } from '@monster-trainer/engine/core';
import type { Place } from '@monster-trainer/engine/ichi';
import { arch } from '../../../../stage/animation.ts';
import { between, shifted } from '../../../../stage/layout/box.ts';
import { onStage } from '../../../../stage/layout/camera.ts';
import { CARD, tiltOf } from '../../../../stage/layout/table.ts';
import { CARD_BACK, counterPicture } from '../../../../stage/pixi/artwork.ts';
import { centreOn, dealProgress, drawDeal, isInSight, type Table } from '../../../../stage/pixi/deal.ts';
import {
  CARD_GLOW,
  CARD_SHADE,
  CARD_SHADOW,
  CARD_SURROUND,
  CROSSED_SWORDS,
  GROUND_SHADOW,
  STAR,
  tagPicture,
} from '../../../../stage/pixi/props.ts';
import type { Brush } from '../../../../stage/pixi/sprites.ts';
import { callsOf } from '../landmarks.ts';
import { COUNTER_WIDTH, hopsTo, type Standing, standingsOf } from '../layout/standing.ts';
import type { Scene } from '../scene.ts';
import { ownProfile } from '../staging.ts';
import { cardPicture, gymPicture } from './artwork.ts';
import { BEACON, halo, NOTICE } from './props.ts';
import { drawPosts, drawTrails } from './trails.ts';

function drawCards(brush: Brush, { open: { region }, highlight }: Scene, table: Table, places: Place[]): void {
  const { scale } = table.view;
  const surround = CARD_SURROUND * scale;
  const cards = places.map((place) => ({ place, at: centreOn(table, place), turn: tiltOf(place) }));
  for (const { at, turn } of cards) brush.put(CARD_SHADOW, shifted(at, 0, 6 * scale), surround, { turn });
  for (const { place, at, turn } of cards)
    if (highlight.places.includes(place)) brush.put(CARD_GLOW, at, surround, { turn });
  for (const { place, at, turn } of cards) {
    if (!brush.put(cardPicture(region, place), at, CARD.width * scale, { turn }))
      brush.put(CARD_BACK, at, CARD.width * scale, { turn });
    // Open country is set back, so that trails and the places they join come first.
    if (!(place in region.settlements || place in region.ruins))
      brush.put(CARD_SHADE, at, surround, { turn, alpha: 0.3 });
  }
}

function drawTokens(brush: Brush, { open, seen }: Scene, table: Table, place: Place): void {
  // On a small map tokens are drawn larger than life, to be seen at all.
  const scale = Math.max(table.view.scale, 0.24);
  const on = (x: number, y: number) => shifted(centreOn(table, place), x * table.view.scale, y * table.view.scale);
  const gym = open.region.settlements[place]?.gym;
  if (gym) brush.put(gymPicture(gym.type), on(68, -102), 74 * scale);
  if (gym && ownProfile(seen)?.badges.includes(place)) brush.put(STAR, on(88, -62), 46 * scale);
  if (callsOf(seen).some((call) => call.place === place)) brush.put(NOTICE, on(-80, -44), 62 * scale, { turn: -0.14 });
  if (Object.values(open.beacons).some((beacon) => beacon.place === place)) {
    brush.put(halo('#ff5a40'), on(-8, -122), 190 * scale);
    brush.put(BEACON, on(-8, -114), 92 * scale);
  }
}

function drawCounter(brush: Brush, scene: Scene, { profile, foot, width }: Standing): () => void {
  const { open, view, show, players, seen, ground } = scene;
  const hop = show.hops[profile.seat];
  const share = hop ? brush.through(hop) : 1;
  const stops = hop && share < 1 ? [...hopsTo(open.region, hop.from, profile), foot] : [foot];
  const step = share * (stops.length - 1);
  const [from = foot, to = foot] = stops.slice(Math.floor(step));
  const lift = arch(step % 1);
  const at = onStage(view, between(from, to, step % 1));
  const full = Math.max(22, COUNTER_WIDTH * view.scale);
  const scale = width / COUNTER_WIDTH;
  const side = full * scale;
  const stuck = profile.doing === 'stuck';
  const counter = players[profile.seat]?.counter;
  brush.put(GROUND_SHADOW, at, full, { scale: scale * (1 - lift * 0.3), scaleY: 1.5 });
  if (counter)
    brush.put(counterPicture(counter), shifted(at, stuck ? -side * 0.3 : 0, -lift * side * 0.7), full, {
      scale,
      anchorY: 0.88,
      turn: stuck ? 1.15 : 0,
    });
  return () => {
    const top = shifted(at, 0, -side * (stuck ? 0.7 : 1.16 + lift * 0.7));
    if (['gym', 'duel', 'league'].includes(profile.doing))
      brush.put(CROSSED_SWORDS, shifted(at, side * 0.36, -side * 0.1), full * 0.6, { scale });
    const label = stuck ? 'Stuck!' : profile.seat === seen.seat ? 'You' : null;
    if (label) brush.put(tagPicture(label, !stuck), { x: top.x, y: top.y }, ground.em * 6.6, { anchorY: 1 });
  };
}

export function drawRegion(brush: Brush, scene: Scene): void {
  const { open, show, size, view } = scene;
  const { region } = open;
  const table = { size, view, map: region.map };
  const places = placesOf(region.map).filter((place) => isInSight(table, place));
  const dealt = dealProgress(brush, show.deal);
  if (dealt < 1) {
    drawDeal(brush, table, places, (place) => cardPicture(region, place), dealt);
    return;
  }
  drawCards(brush, scene, table, places);
  drawTrails(brush, scene);
  for (const place of places) drawTokens(brush, scene, table, place);
  drawPosts(brush, scene);
  const standings = standingsOf(region, Object.values(open.trainers)).sort((one, other) => one.foot.y - other.foot.y);
  // Labels go over every counter.
  for (const drawLabel of standings.map((standing) => drawCounter(brush, scene, standing))) drawLabel();
}
