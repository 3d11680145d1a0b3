// What each event of a battle adds to the picture, over the legamon.
import { type Almanac, type EventOf, isAimedAtFoe, otherSide, type SideName } from '@monster-trainer/engine/ichi';
import { arch, part } from '../../../../stage/animation.ts';
import { between, type Point, shifted } from '../../../../stage/layout/box.ts';
import { spray } from '../../../../stage/pixi/particles.ts';
import type { Picture } from '../../../../stage/pixi/picture.ts';
import { ANGER, BURST, DUST, SHIELD, SPARK, STAR } from '../../../../stage/pixi/props.ts';
import type { SpriteBatch } from '../../../../stage/pixi/sprites.ts';
import type { CampaignBeat } from '../display.ts';
import { isPhysical } from '../midway.ts';
import { drawFlight, drawGathering, drawLanding, rise } from './elements.ts';
import { MIDDLE } from './legamon.ts';
import { drawManners, effectsOfMove, mannersLanded, mannersOf } from './manners.ts';
import { blockPicture, HEART, PLUS, SNORE } from './props.ts';
import { drawRider, STATUS_PICTURES } from './riders.ts';

export interface EffectContext {
  batch: SpriteBatch;
  almanac: Almanac;
  stature: number;
  share: number;
  /** The middle of each legamon, where it stands at ease. */
  middles: Record<SideName, Point>;
}

/** The share of a roll at which an attack from afar is let go. */
const RELEASE = 0.58;

export const BLOCK = 0.26;
export const groundUnder = (middle: Point, stature: number): Point => shifted(middle, 0, stature * MIDDLE);

/** Where a move that has been wound up is held. */
export const orbOver = (middle: Point, stature: number): Point => shifted(middle, 0, -stature * 0.6);

const scatterOf = ({ batch, stature, share }: EffectContext, piece: Picture, at: Point, tall = 1): void =>
  spray(batch, [piece], at, share, { count: 8, reach: stature * 0.45, width: stature * 0.16, tall });

function drawAttack(effect: EffectContext, event: EventOf<'attacked'>, rolling: boolean): void {
  const { by, move, element, defence, hit } = event;
  const { batch, almanac, stature, share, middles } = effect;
  const [from, to] = [middles[by.side], middles[otherSide(by.side)]];
  const meeting = between(from, to, 0.5);
  const answer = defence.is === 'clash' ? (defence.move && almanac.moves[defence.move]?.type) || 'normal' : null;
  if (rolling) {
    drawManners({ ...effect, from, to }, mannersOf(almanac, by.species, move), false);
    if (move) drawGathering({ ...effect, at: from, share: part(share, 0, RELEASE) }, element);
    if (isPhysical(almanac, move)) return;
    const flown = { ...effect, share: part(share, RELEASE, 1) };
    drawFlight({ ...flown, at: from }, answer ? meeting : to, element);
    if (answer) drawFlight({ ...flown, at: to }, meeting, answer);
    return;
  }
  if (answer) {
    batch.draw(BURST, meeting, stature * 0.5, { scale: 1 - part(share, 0.1, 0.5), turn: share });
    scatterOf(effect, SPARK, meeting);
  }
  if (!hit) scatterOf(effect, DUST, groundUnder(to, stature), 0.15);
  else drawLanding({ ...effect, at: middles[hit.on.side] }, hit.on.side === by.side ? (answer ?? element) : element);
  const landing = hit?.on.side === by.side ? { from: to, to: from } : { from, to };
  drawManners({ ...effect, ...landing }, mannersLanded(almanac, event), true);
  if (hit?.modifiers.some(({ why }) => why === 'halved')) {
    batch.draw(SHIELD, between(to, from, 0.22), stature * 0.34, { alpha: 1 - part(share, 0.6, 1) });
  }
}

/** The block is lobbed, swallows its target, drops, and rocks until the dice are read. */
function drawBlock(effect: EffectContext, { at, item, caught }: EventOf<'blockThrown'>, rolling: boolean): void {
  const { batch, stature, share, middles } = effect;
  const target = middles[at.side];
  const ground = shifted(groundUnder(target, stature), 0, -stature * BLOCK * 0.4);
  if (!rolling) {
    scatterOf(effect, caught ? STAR : DUST, ground);
    return;
  }
  const [flown, dropped] = [part(share, 0, 0.3), part(share, 0.42, 0.52)];
  const spot =
    flown < 1
      ? shifted(between(middles[otherSide(at.side)], target, flown), 0, -arch(flown) * stature * 0.5)
      : between(target, ground, dropped ** 2);
  const turn = flown < 1 ? flown * Math.PI * 2 : dropped * Math.sin(share * 36) * 0.3;
  batch.draw(blockPicture(item), spot, stature * BLOCK, { turn });
  scatterOf({ ...effect, share: part(share, 0.3, 0.55) }, SPARK, target);
}

/** A status move flies at the foe only if it does something there. */
function drawStatusMove(effect: EffectContext, { by, move }: EventOf<'usedMove'>, rolling: boolean): void {
  const { almanac, share, middles } = effect;
  const [from, to] = [middles[by.side], middles[otherSide(by.side)]];
  const type = almanac.moves[move]?.type ?? 'normal';
  drawManners({ ...effect, from, to }, mannersOf(almanac, undefined, move), !rolling);
  if (!rolling) return;
  if (effectsOfMove(almanac, move).some(isAimedAtFoe))
    drawFlight({ ...effect, at: from, share: part(share, RELEASE, 1) }, to, type);
  else drawGathering({ ...effect, at: from }, type);
}

export function drawEffect(effect: EffectContext, { event, phase }: CampaignBeat): void {
  const { batch, almanac, stature, share, middles } = effect;
  const rolling = phase === 'roll';
  const over = (side: SideName, piece: Picture) => rise({ ...effect, at: middles[side] }, piece);
  if (event.type === 'attacked') drawAttack(effect, event, rolling);
  else if (event.type === 'blockThrown') drawBlock(effect, event, rolling);
  else if (event.type === 'usedMove') drawStatusMove(effect, event, rolling);
  if (rolling) return;
  switch (event.type) {
    case 'usedMove':
      if (event.defence.is !== 'evade' || !event.defence.passed) break;
      batch.draw(SHIELD, middles[otherSide(event.by.side)], stature * 0.34, { alpha: 1 - part(share, 0.6, 1) });
      break;
    case 'woundUp':
      drawGathering(
        { ...effect, at: orbOver(middles[event.by.side], stature), share: (share * 2) % 1 },
        almanac.moves[event.move]?.type ?? 'normal',
      );
      break;
    case 'affected':
      drawRider({ ...effect, from: middles[otherSide(event.on.side)], to: middles[event.on.side] }, event);
      break;
    case 'suffered':
      if (event.drainedBy)
        drawFlight({ ...effect, at: middles[event.on.side] }, middles[event.drainedBy.by.side], 'grass');
      else over(event.on.side, event.status === 'trap' ? ANGER : STATUS_PICTURES[event.status]);
      break;
    case 'dozed':
      over(event.by.side, SNORE);
      break;
    case 'shookOff':
      if (event.passed) scatterOf(effect, SPARK, middles[event.on.side]);
      break;
    case 'dosed':
    case 'syrumWorked':
      over(event.on.side, event.healed > 0 ? PLUS : SPARK);
      break;
    case 'breathed':
    case 'sentOut':
      scatterOf(effect, DUST, groundUnder(middles[event.by.side], stature), 0.15);
      break;
    case 'fainted':
      scatterOf({ ...effect, share: part(share, 0.35, 1) }, DUST, groundUnder(middles[event.on.side], stature), 0.15);
      break;
    case 'running':
      scatterOf(effect, DUST, groundUnder(middles.home, stature), 0.15);
      break;
    case 'befriending':
      if (event.friend) over(event.at.side, HEART);
      else
        batch.draw(ANGER, shifted(middles[event.at.side], 0, -stature * 0.36), stature * 0.2, {
          scale: 0.8 + arch(share) * 0.2,
        });
      break;
    default:
  }
}
