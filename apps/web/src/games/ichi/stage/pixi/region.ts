// The region: its cards, the trails over them, and everything that stands on them.
import type { Place } from '@monster-trainer/engine/ichi';
import { arch } from '../../../../stage/animation.ts';
import { between, shifted } from '../../../../stage/layout/box.ts';
import { onStage } from '../../../../stage/layout/camera.ts';
import { CARD, tiltOf } from '../../../../stage/layout/table.ts';
import { CARD_BACK, counterPicture } from '../../../../stage/pixi/artwork.ts';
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
import {
  CARD_GLOW,
  CARD_SURROUND,
  CROSSED_SWORDS,
  GROUND_SHADOW,
  STAR,
  tagPicture,
} from '../../../../stage/pixi/props.ts';
import type { SpriteBatch, StillBatch } from '../../../../stage/pixi/sprites.ts';
import { mapLivelinessOf } from '../../../../stage/pixi/weather.ts';
import { COUNTER_WIDTH, type CounterPosition, counterPositions, hopsTo } from '../layout/standing.ts';
import type { CampaignScene } from '../scene.ts';
import { callsOf, ownProfile } from '../staging.ts';
import { cardPicture, gymPicture } from './artwork.ts';
import { BEACON, halo, NOTICE } from './props.ts';
import { drawStory } from './story.ts';
import { drawPosts, drawTrails } from './trails.ts';
import { drawSeason } from './weather.ts';
import { drawWildlife } from './wildlife.ts';

function drawCards(batch: StillBatch, { open: { region }, highlight }: CampaignScene, table: MapPlacement): void {
  const { scale } = table.transform;
  const surround = CARD_SURROUND * scale;
  const cards = visiblePlaces(table).map((place) => ({ place, at: centreOn(table, place), turn: tiltOf(place) }));
  for (const { at } of cards) drawCardShadow(batch, at, scale);
  for (const { place, at, turn } of cards)
    if (highlight.places.includes(place)) batch.draw(CARD_GLOW, at, surround, { turn });
  for (const { place, at, turn } of cards) {
    if (!batch.draw(cardPicture(region, place), at, CARD.width * scale, { turn }))
      batch.draw(CARD_BACK, at, CARD.width * scale, { turn });
    // Open country is set back, so that trails and the places they join come first.
    if (!(place in region.settlements || place in region.ruins)) drawCardShade(batch, at, scale, { turn, alpha: 0.3 });
  }
}

function drawTokens(batch: SpriteBatch, { open, view }: CampaignScene, table: MapPlacement, place: Place): void {
  // On a small map tokens are drawn larger than life, to be seen at all.
  const scale = Math.max(table.transform.scale, 0.24);
  const on = (x: number, y: number) =>
    shifted(centreOn(table, place), x * table.transform.scale, y * table.transform.scale);
  const gym = open.region.settlements[place]?.gym;
  if (gym) batch.draw(gymPicture(gym.type), on(68, -102), 74 * scale);
  if (gym && ownProfile(view)?.badges.includes(place)) batch.draw(STAR, on(88, -62), 46 * scale);
  if (callsOf(view).some((call) => call.place === place)) batch.draw(NOTICE, on(-80, -44), 62 * scale, { turn: -0.14 });
  if (Object.values(open.beacons).some((beacon) => beacon.place === place)) {
    batch.draw(halo('#ff5a40'), on(-8, -122), 190 * scale);
    batch.draw(BEACON, on(-8, -114), 92 * scale);
  }
}

/** A party has one label between its counters. */
function labelOf({ seat, party }: CounterPosition['profile'], viewer: string | null): string | null {
  if (seat === viewer) return party ? 'Your party' : 'You';
  return party?.[0] === seat && !party.includes(viewer ?? '') ? `Party of ${party.length}` : null;
}

function drawCounter(batch: SpriteBatch, scene: CampaignScene, { profile, foot, width }: CounterPosition): () => void {
  const { open, transform, display, players, view, ground } = scene;
  const hop = display.hops[profile.seat];
  const share = hop ? batch.progressOf(hop) : 1;
  const stops = hop && share < 1 ? [...hopsTo(open.region, hop.from, profile), foot] : [foot];
  const step = share * (stops.length - 1);
  const [from = foot, to = foot] = stops.slice(Math.floor(step));
  const lift = arch(step % 1);
  const at = onStage(transform, between(from, to, step % 1));
  const full = Math.max(22, COUNTER_WIDTH * transform.scale);
  const scale = width / COUNTER_WIDTH;
  const side = full * scale;
  const stuck = profile.doing === 'stuck';
  const player = players[profile.seat];
  batch.draw(GROUND_SHADOW, at, full, { scale: scale * (1 - lift * 0.3), scaleY: 1.5 });
  if (player)
    batch.draw(counterPicture(player), shifted(at, stuck ? -side * 0.3 : 0, -lift * side * 0.7), full, {
      scale,
      anchorY: 0.88,
      turn: stuck ? 1.15 : 0,
    });
  return () => {
    const top = shifted(at, 0, -side * (stuck ? 0.7 : 1.16 + lift * 0.7));
    if (['gym', 'duel', 'league'].includes(profile.doing))
      batch.draw(CROSSED_SWORDS, shifted(at, side * 0.36, -side * 0.1), full * 0.6, { scale });
    const label = stuck ? 'Stuck!' : labelOf(profile, view.seat);
    if (label) batch.draw(tagPicture(label, !stuck), { x: top.x, y: top.y }, ground.em * 6.6, { anchorY: 1 });
  };
}

export function drawRegion(batch: SpriteBatch, scene: CampaignScene, lastActivity: number): void {
  const { open, display, size, transform } = scene;
  const { region } = open;
  const table = { size, transform, map: region.map };
  const places = visiblePlaces(table);
  const still = stillOf(table, [region, open.story, JSON.stringify(scene.highlight)], (layer, placed) => {
    drawCards(layer, scene, placed);
    drawTrails(layer, { ...scene, transform: placed.transform });
  });
  const dealt = dealProgress(batch, display.deal);
  if (dealt < 1) {
    batch.prepareStill(still);
    drawDeal(batch, table, places, (place) => cardPicture(region, place), dealt);
    return;
  }
  batch.drawStill(still, size);
  const life = mapLivelinessOf(batch, lastActivity);
  drawWildlife(batch, scene, life);
  drawSeason(batch, scene, life);
  for (const place of places) drawTokens(batch, scene, table, place);
  drawPosts(batch, scene);
  drawStory(batch, scene);
  const standings = counterPositions(region, Object.values(open.trainers)).sort(
    (one, other) => one.foot.y - other.foot.y,
  );
  // Labels go over every counter.
  for (const drawLabel of standings.map((standing) => drawCounter(batch, scene, standing))) drawLabel();
}
