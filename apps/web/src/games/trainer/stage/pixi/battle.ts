// A battle: the card's scenery, and two Monsters on it.
import { cardAt } from '@monster-trainer/engine/core';
import { type Battle, otherSide, type Side, winnerOf } from '@monster-trainer/engine/trainer';
import type { Mood } from '../../../../art/creature/index.ts';
import type { Pose } from '../../../../stage/acting/pose.ts';
import { clamp, part } from '../../../../stage/animation.ts';
import { centreOf, type Point, shifted } from '../../../../stage/layout/box.ts';
import { drawFigure, livelinessOf, preloadMoods } from '../../../../stage/pixi/figure.ts';
import { drawConfetti, drawGlory } from '../../../../stage/pixi/occasion.ts';
import { ANGER, GROUND_SHADOW } from '../../../../stage/pixi/props.ts';
import type { SpriteBatch } from '../../../../stage/pixi/sprites.ts';
import { movesInPlay, WELCOME } from '../display.ts';
import type { BattleLayout } from '../layout/arena.ts';
import type { TrainerScene } from '../scene.ts';
import { monsterActor, sceneryPicture } from './artwork.ts';
import { drawEffect, drawNet, drawStars, drawVines, MIDDLE } from './effects.ts';
import { drawOccasion } from './occasion.ts';
import { isBlow, poseOf, stanceOf } from './pose.ts';
import { CHEVRONS, RING, SCALE } from './props.ts';
import { drawBlaze, drawStance } from './stances.ts';

const MOODS: Mood[] = ['idle', 'fierce', 'hurt', 'blink', 'fainted'];

interface Fighter {
  side: Side;
  pose: Pose;
  foot: Point;
  middle: Point;
}

function fighterOf({ spots, stature, scenery }: BattleLayout, side: Side, pose: Pose): Fighter {
  const spot = spots[side];
  const x = spot.x + (spots[otherSide(side)].x - spot.x) * pose.advance;
  const foot = { x: clamp(x, scenery.x + stature * 0.15, scenery.x + scenery.width - stature * 0.15), y: spot.y };
  return { side, pose, foot, middle: shifted(foot, 0, -stature * (pose.lift + MIDDLE * pose.scale)) };
}

function drawMonster(
  batch: SpriteBatch,
  arena: BattleLayout,
  battle: Battle,
  { side, pose, foot }: Fighter,
  life: number,
): void {
  const { monster } = battle[side];
  const { stature } = arena;
  const { facing } = arena.spots[side];
  const { alpha } = pose;
  batch.draw(GROUND_SHADOW, foot, stature * 0.66, { scale: pose.scale * (1 - pose.lift), alpha });
  if (battle.advantage === side && pose.advance < 0.6) batch.draw(RING, foot, stature * 0.82, { scaleY: 0.6, alpha });
  const actor = monsterActor(monster);
  preloadMoods(batch, actor, MOODS, stature);
  drawFigure(batch, actor, { pose, foot, facing, stature }, life, side === 'away');
}

/** What the Advantage and the enemy's Special attack leave on a Monster for the rest of the battle. */
function drawMarks(batch: SpriteBatch, arena: BattleLayout, battle: Battle, { side, foot, middle }: Fighter): void {
  const { stature } = arena;
  const back = -arena.spots[side].facing * stature;
  if (battle.advantage === side) batch.draw(CHEVRONS, shifted(middle, back * 0.42, -stature * 0.05), stature * 0.15);
  if (battle[side].suffered === 0) return;
  const { special } = battle[otherSide(side)].monster;
  if (special === 'stunning') drawStars(batch, middle, stature, 0.5);
  if (special === 'catching') drawVines(batch, middle, stature, 0.45);
  if (special === 'provoking')
    batch.draw(ANGER, shifted(middle, back * 0.2, -stature * 0.36), stature * 0.28, { scale: 0.6 });
  if (special !== 'skinning') return;
  for (const along of [-0.3, 0.22, 0.34]) {
    batch.draw(SCALE, shifted(foot, back * along, stature * 0.02), stature * 0.13, { scale: 0.7, turn: along * 9 });
  }
}

/** `lastActivity` is when something last happened. */
export function drawBattle(
  batch: SpriteBatch,
  scene: TrainerScene,
  arena: BattleLayout,
  battle: Battle,
  lastActivity: number,
): void {
  const { scenery, stature, spots, em } = arena;
  const { display } = scene;
  const { ending } = display;
  const beat = scene.reducedMotion ? null : display.beat;
  const share = beat ? batch.progressOf(beat) : 1;
  const life = livelinessOf(batch, lastActivity);
  const blow = beat && isBlow(beat.event) ? beat.event : null;
  const landed = beat?.phase === 'result' ? blow : null;

  const jolt = landed && 'damage' in landed ? Math.min(landed.damage, 6) * (1 - share) ** 2 * Math.sin(share * 30) : 0;
  const backdrop = sceneryPicture(cardAt(scene.game.map, battle.place), scenery, em);
  batch.draw(backdrop, shifted(centreOf(scenery), jolt * em * 0.05, 0), scenery.width);
  const sway = Math.sin(batch.now / 260) * life;
  const opening = beat?.event.type !== 'battleBegan' ? 1 : beat.phase === 'roll' ? 0 : share;
  drawOccasion(batch, scene, arena, battle, { cheer: landed || ending ? share : 0, opening });

  const inFront = blow?.side ?? 'away';
  const place = (side: Side) => fighterOf(arena, side, poseOf(display, battle, side, beat, share));
  const fighters = { home: place('home'), away: place('away') };
  const closing = beat?.event.type === 'battleEnded' ? share : 1;
  if (ending?.how === 'caught') drawGlory(batch, arena, fighters.away.middle, closing);
  for (const side of [otherSide(inFront), inFront]) {
    const standing = { batch, middle: fighters[side].middle, stature, facing: spots[side].facing, sway };
    const stance = stanceOf(display, battle, side);
    const inDoubt = display.dice.some(({ event, revealed }) => event.type === 'obedience' && !revealed);
    const obeyed = display.beat?.event.type !== 'revealed' && !inDoubt;
    if (stance && obeyed && movesInPlay(display)?.plays[side].wild) drawBlaze(standing);
    drawMonster(batch, arena, battle, fighters[side], life);
    // A blow's own effect takes over from the stance, except that a shield is held throughout.
    if (stance && (stance === 'guard' || !landed)) drawStance(standing, stance);
    const arriving = landed?.type === 'usedSpecial' && landed.side !== side;
    if (!ending && !arriving && fighters[side].pose.alpha === 1) drawMarks(batch, arena, battle, fighters[side]);
  }

  if (landed) {
    const { facing, ...foot } = spots[landed.side];
    const actor = shifted(foot, 0, -stature * MIDDLE);
    const foe = shifted(fighters[otherSide(landed.side)].foot, 0, -stature * MIDDLE);
    drawEffect({ batch, type: battle[landed.side].monster.type, actor, foe, stature, facing, share }, landed);
  }
  if (!ending) return;
  if (ending.how === 'caught') {
    // The net is thrown off, and the catch is one of the team.
    const off = part(closing, WELCOME - 0.1, WELCOME + 0.1);
    drawNet(batch, shifted(fighters.away.middle, 0, -off * stature * 0.5), stature, 1, off, 1 - off);
  }
  const winner = winnerOf(battle, ending);
  if (!winner || !battle[winner].seat) return;
  drawConfetti(
    batch,
    shifted(spots[winner], 0, -stature * 0.7),
    stature,
    ending.how === 'caught' ? part(closing, WELCOME, 1) : closing,
  );
}
