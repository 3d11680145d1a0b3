// The trail: the trainer and their lead on the left, and whatever they have come upon on the right.

import { Easing } from '@tweenjs/tween.js';
import type { Plan } from '../../../../art/creature/bodies.ts';
import { cheer, flinch, rear } from '../../../../stage/acting/acts.ts';
import { type Pose, STANDING } from '../../../../stage/acting/pose.ts';
import { part } from '../../../../stage/animation.ts';
import { centreOf, scatter, shifted } from '../../../../stage/layout/box.ts';
import { counterPicture } from '../../../../stage/pixi/artwork.ts';
import { FEET, livelinessOf } from '../../../../stage/pixi/figure.ts';
import { drawVeil, RAYS } from '../../../../stage/pixi/occasion.ts';
import { spray } from '../../../../stage/pixi/particles.ts';
import { ANGER, DUST, GROUND_SHADOW, SPARK } from '../../../../stage/pixi/props.ts';
import type { SpriteBatch } from '../../../../stage/pixi/sprites.ts';
import { playerAt } from '../../../../stage/players.ts';
import type { Trailside } from '../../art/trailside.ts';
import type { CampaignBeat } from '../display.ts';
import { stationOf } from '../layout/formation.ts';
import type { CampaignScene } from '../scene.ts';
import type { Company, Trail } from '../staging.ts';
import { drawFellows } from './allies.ts';
import { legamonActor, sceneryPicture, standeePicture, trailsidePicture } from './artwork.ts';
import { drawLegamon } from './legamon.ts';
import { dot, halo, MOON, SNORE } from './props.ts';
import { drawWeather } from './weather.ts';

type Meeting = Extract<Company, { is: 'meeting' }>;

const SETTINGS: Record<Meeting['kind'], Trailside> = {
  obstacle: 'obstacle',
  trap: 'trap',
  remnant: 'remnant',
  homesteader: 'homestead',
  plea: 'homestead',
  trainer: 'landmark',
  bandits: 'obstacle',
  character: 'wagon',
  threat: 'trap',
  rescue: 'bedroll',
  story: 'wagon',
};

const ARRIVALS = ['met', 'sighted', 'landmark', 'remnant', 'secret'];
const MARCHES = ['dayBroke', 'descended', 'turnedBack', 'shortcut', 'returned'];

function partyPose({ lead, company }: Trail, plan: Plan, beat: CampaignBeat | null, share: number): Pose {
  const asleep = company.is === 'camp' && company.night;
  const resting: Pose = { ...STANDING, mood: lead.hp === 0 ? 'fainted' : asleep ? 'blink' : 'idle' };
  if (!beat || lead.hp === 0) return resting;
  const { event, phase } = beat;
  const bounce = Math.abs(Math.sin(share * Math.PI * 2));
  if (MARCHES.includes(event.type))
    return {
      ...resting,
      lift: bounce * 0.05,
      run: 0.6,
      flutter: 0.4,
      wag: 0.2,
      lean: 0.04 * Math.sin(share * Math.PI * 4),
    };
  const failed =
    event.type === 'injured' || event.type === 'stuck' || ('check' in event && event.check?.passed === false);
  if (phase === 'roll') return { ...resting, ...rear(plan, share * 0.6) };
  if (failed) return { ...resting, ...flinch(plan, share) };
  return 'check' in event ? { ...resting, ...cheer(plan, share) } : resting;
}

function drawCompany(
  batch: SpriteBatch,
  scene: CampaignScene,
  { company, tent, goal }: Trail,
  scale: number,
  life: number,
): void {
  const { right, stature } = scene.ground;
  const stand = (thing: Trailside, size: number, x = 0, y = 0) =>
    batch.draw(trailsidePicture(thing), shifted(right, x * stature, y * stature), stature * size, {
      anchorY: FEET,
      scale,
    });
  if (company.is === 'legamon') {
    const pose: Pose = { ...STANDING, scale, wag: company.angry ? 0.3 : 0, mood: company.angry ? 'fierce' : 'idle' };
    if (scene.open.almanac.species[company.species]?.rare)
      batch.draw(RAYS, shifted(right, 0, -stature * 0.45), stature * 1.3, { scale, turn: batch.clock / 4000 });
    drawLegamon(
      batch,
      scene.open.almanac,
      { model: { ...company, bracelet: false }, pose, foot: right, facing: -1, stature },
      life,
    );
    if (company.angry) batch.draw(ANGER, shifted(right, stature * 0.2, -stature * 0.7), stature * 0.18, { scale });
  } else if (company.is === 'camp') {
    stand(tent ? 'tent' : 'bedroll', 0.9, 0.05, -0.05);
  } else if (company.is === 'find') {
    if (company.kind === 'secret')
      batch.draw(RAYS, shifted(right, 0, -stature * 0.4), stature * 1.2, { scale, turn: batch.clock / 3000 });
    stand(company.kind, 0.9);
  } else if (company.is === 'meeting') {
    const input = company.plant ? 'plant' : SETTINGS[company.kind];
    const stranded = goal.kind === 'rescue' && company.kind === 'rescue' ? scene.open.beacons[goal.beacon]?.seat : null;
    const player = stranded && playerAt(scene.players, stranded);
    if (player) {
      stand(input, 0.75, 0.16, -0.04);
      batch.draw(counterPicture(player), shifted(right, -stature * 0.15, 0), stature * 0.42, {
        anchorY: 0.92,
        turn: 0.5,
        scale,
      });
    } else if (company.look === null && !company.picture) stand(input, 0.9);
    else {
      stand(input, 0.75, 0.16, -0.14);
      batch.draw(GROUND_SHADOW, shifted(right, -stature * 0.1, 0), stature * 0.6, { scale });
      batch.draw(
        standeePicture(company.look ?? 0, company.picture),
        shifted(right, -stature * 0.1, 0),
        stature * 0.48,
        {
          anchorY: 0.96,
          scale,
        },
      );
    }
  }
}

function drawNightSky(batch: SpriteBatch, { ground: { scenery, em } }: CampaignScene, alpha: number): void {
  const at = (x: number, y: number) => shifted(scenery, scenery.width * x, scenery.height * y);
  for (let index = 0; index < 36; index++) {
    const spot = at(0.5 + scatter(index, 1) * 0.47, 0.15 + scatter(index, 2) * 0.12);
    batch.draw(dot('#ffffff'), spot, 32, { scale: (em / 170) * (1 + scatter(index, 3) * 0.5), alpha });
  }
  batch.draw(MOON, at(0.88, 0.27), em * 3, { alpha });
}

export function drawTrail(batch: SpriteBatch, scene: CampaignScene, trail: Trail, lastActivity: number): void {
  const { ground, display, reducedMotion, players, view } = scene;
  const { scenery, stature, left, right } = ground;
  const { company, lead } = trail;
  const beat = reducedMotion ? null : display.beat;
  const share = beat ? batch.progressOf(beat) : 1;
  const life = livelinessOf(batch, lastActivity);
  const outdoors = trail.scenery !== 'ruin';
  const weather = outdoors ? trail.weather : 'clear';
  const camp = company.is === 'camp' ? company : null;

  const starry = camp !== null && outdoors && !['rain', 'storm', 'snow'].includes(weather);

  // Until a new day's sky is painted, the plain one stands in for it.
  const plain = sceneryPicture(trail.scenery, 'clear', ground);
  batch.preload(plain, scenery.width);
  if (!batch.draw(sceneryPicture(trail.scenery, starry ? 'dusk' : weather, ground), centreOf(scenery), scenery.width))
    batch.draw(plain, centreOf(scenery), scenery.width);
  const falling = beat?.event.type === 'camped' ? part(share, 0, 0.3) : 1;
  const lifting = beat?.event.type === 'dayBroke' && beat.phase === 'roll' ? 1 - share : 1;
  const night = camp ? (camp.night ? 0.55 + 0.45 * falling : 0.55) * lifting : 0;
  if (night > 0 || trail.dark) drawVeil(batch, ground, '#101450', trail.dark ? 0.75 : night * 0.68);
  if (starry) drawNightSky(batch, scene, Math.min(1, night * 1.5));

  const hearth = { x: (left.x + right.x) / 2 + stature * 0.12, y: left.y + stature * 0.02 };
  if (camp?.fire || trail.dark)
    batch.draw(halo('#ffb24d'), shifted(camp?.fire ? hearth : left, 0, -stature * 0.2), stature * 1.1, { alpha: 0.5 });
  const arriving = beat && ARRIVALS.includes(beat.event.type);
  drawCompany(batch, scene, trail, arriving ? Easing.Back.Out(part(share, 0, 0.45)) : 1, life);

  const pose = partyPose(trail, legamonActor(scene.open.almanac, lead).plan, beat, share);
  const player = playerAt(players, view.seat);
  const facing = trail.returning && company.is === 'nothing' ? -1 : 1;
  drawFellows(batch, scene, trail, { pose, facing, life });
  const own = stationOf(ground, 0, trail.fellows.length + 1);
  const pawn = shifted(own.foot, -own.stature * 0.34, -own.stature * 0.04);
  const fallen = beat?.event.type === 'stuck' ? -1.3 * Easing.Bounce.Out(part(share, 0, 0.5)) : pose.lean * 0.4;
  batch.draw(GROUND_SHADOW, pawn, own.stature * 0.6, { scale: 0.6 });
  if (player)
    batch.draw(counterPicture(player), shifted(pawn, 0, -Math.min(pose.lift, 0.1) * stature), own.stature * 0.5, {
      anchorY: 0.92,
      turn: fallen,
    });
  const foot = shifted(own.foot, own.stature * 0.14, 0);
  drawLegamon(batch, scene.open.almanac, { model: lead, pose, foot, facing, stature: own.stature * 0.85 }, life);

  if (camp) {
    const flicker = camp.fire ? 1 + Math.sin(batch.now / 90) * 0.04 * life : 1;
    batch.draw(trailsidePicture(camp.fire ? 'fire' : 'ashes'), hearth, stature * 0.5, {
      anchorY: FEET,
      scaleY: flicker,
    });
    if (camp.night)
      batch.draw(SNORE, shifted(foot, stature * 0.25, -stature * (0.6 + share * 0.1)), stature * 0.11, {
        alpha: lifting,
      });
  }
  if (beat && MARCHES.includes(beat.event.type)) {
    spray(batch, [DUST], shifted(left, -facing * stature * 0.15, 0), share, {
      count: 5,
      reach: stature * 0.3,
      tall: 0.1,
      width: stature * 0.11,
    });
  }
  if (beat?.phase === 'result' && (company.is === 'find' || ('check' in beat.event && beat.event.check?.passed))) {
    spray(batch, [SPARK], shifted(company.is === 'find' ? right : foot, 0, -stature * 0.4), share, {
      count: 9,
      reach: stature * 0.45,
      width: stature * 0.12,
    });
  }
  drawWeather(batch, scene, weather);
}
