// What flies through the air when a blow lands. Each effect is a function of how far through its beat it is.

import { type BlowEvent, isSpecialAttack, type SpecialAttack } from '@monster-trainer/engine/trainer';
import { Easing } from '@tweenjs/tween.js';
import { arch, mix, part } from '../../../../stage/animation.ts';
import { between, type Point, shifted } from '../../../../stage/layout/box.ts';
import { spray } from '../../../../stage/pixi/particles.ts';
import * as props from '../../../../stage/pixi/props.ts';
import type { Brush } from '../../../../stage/pixi/sprites.ts';
import { NET, SCALE, SHOUT, SULK, VINE } from './props.ts';

/** The middles of the acting Monster and its foe, how tall they are, and which way the actor faces. */
export interface Exchange {
  brush: Brush;
  actor: Point;
  foe: Point;
  stature: number;
  facing: number;
  share: number;
}

/** From a Monster's feet to its middle, in its own heights. */
export const MIDDLE = 0.34;

const popped = (share: number): number => Easing.Back.Out(part(share, 0, 0.3));
const fading = (share: number, from = 0.6): number => 1 - part(share, from, 1);

export function drawStars(brush: Brush, over: Point, stature: number, turn: number, alpha = 1): void {
  for (let index = 0; index < 4; index++) {
    const angle = turn + (index * Math.PI) / 2;
    const at = shifted(over, Math.cos(angle) * stature * 0.22, Math.sin(angle) * stature * 0.06 - stature * 0.42);
    brush.put(props.STAR, at, stature * 0.13, { scale: 0.85 + Math.sin(angle) * 0.15, alpha });
  }
}

export function drawVines(brush: Brush, around: Point, stature: number, grown: number, alpha = 1): void {
  for (const along of [-1, -0.4, 0.4, 1]) {
    const root = shifted(around, along * stature * 0.25, stature * (MIDDLE + 0.04));
    const stroke = { anchorY: 1, scale: grown, scaleX: Math.sign(along), turn: -along * 0.2, alpha };
    brush.put(VINE, root, stature * 0.26, stroke);
  }
}

export const drawNet = (brush: Brush, over: Point, stature: number, scale: number, turn = 0, alpha = 1) =>
  brush.put(NET, over, stature * 0.92, { scale, scaleX: 1.08, turn, alpha, anchorY: 0.58 });

const SPECIALS: Record<SpecialAttack, (exchange: Exchange) => void> = {
  stunning({ brush, foe, stature, share }) {
    const stroke = { anchorY: 1, scaleY: part(share, 0.05, 0.2), alpha: fading(part(share, 0, 0.6)) };
    brush.put(props.BOLT, shifted(foe, 0, -stature * 0.85 * (1 - stroke.scaleY)), stature * 0.45, stroke);
    spray(brush, [props.SPARK], foe, part(share, 0.2, 0.8), { count: 9, reach: stature * 0.55, width: stature * 0.14 });
    if (share > 0.25) drawStars(brush, foe, stature, share * 9, fading(share, 0.85));
  },
  skinning({ brush, foe, stature, share, facing }) {
    for (const claw of [0, 1, 2]) {
      const cut = part(share, 0.08 + claw * 0.08, 0.2 + claw * 0.08);
      const at = shifted(foe, (claw - 1) * stature * 0.13 * facing, (claw - 1) * stature * 0.05);
      brush.put(props.SLASH, at, stature * 0.66, { scale: cut, scaleX: facing, alpha: fading(share) });
    }
    const shed = { count: 9, reach: stature * 0.5, fall: stature * 0.4, width: stature * 0.13 };
    spray(brush, [SCALE], foe, part(share, 0.25, 1), shed);
  },
  catching({ brush, foe, stature, share }) {
    const ground = shifted(foe, 0, stature * MIDDLE);
    spray(brush, [props.DUST], ground, part(share, 0.05, 0.6), {
      count: 6,
      reach: stature * 0.45,
      tall: 0.2,
      width: stature * 0.22,
    });
    drawVines(brush, foe, stature, Easing.Back.Out(part(share, 0.1, 0.45)) * mix(1.15, 0.45, part(share, 0.75, 1)));
  },
  provoking({ brush, actor, foe, stature, share, facing }) {
    for (const wave of [0, 1, 2]) {
      const gone = part(share, wave * 0.1, wave * 0.1 + 0.4);
      const stroke = { scale: mix(0.4, 1, gone), scaleX: facing, alpha: arch(gone) * 1.5 - 0.01 };
      brush.put(SHOUT, between(actor, foe, mix(0.2, 0.85, gone)), stature * 0.55, stroke);
    }
    const brow = shifted(foe, facing * stature * 0.2, -stature * 0.36);
    brush.put(props.ANGER, brow, stature * 0.28, {
      scale: popped(part(share, 0.3, 1)) * (1 + Math.sin(share * 25) * 0.12),
    });
  },
};

function drawJaws({ brush, stature, share }: Exchange, on: Point): void {
  const gape = stature * mix(0.4, 0.1, Easing.Cubic.Out(part(share, 0, 0.35)));
  for (const jaw of [-1, 1]) {
    brush.put(props.JAW, shifted(on, 0, jaw * gape), stature * 0.62, { scaleY: -jaw, alpha: fading(share) });
  }
}

function drawAttack(exchange: Exchange, { damage, contest }: Extract<BlowEvent, { type: 'attacked' }>): void {
  const { brush, actor, foe, stature, share, facing } = exchange;
  const contact = shifted(foe, -facing * stature * 0.2, 0);
  if (damage === 0) {
    brush.put(props.SHIELD, contact, stature * 0.42, { scale: popped(share), alpha: fading(share) });
    if (contest.against.pool.predator) drawJaws(exchange, actor);
    return;
  }
  const force = Math.min(1, 0.55 + damage * 0.09);
  brush.put(props.BURST, contact, stature * 0.7, { scale: popped(share) * force, alpha: fading(part(share, 0, 0.7)) });
  const chips = { count: 5 + Math.min(damage, 8), reach: stature * 0.7 * force, width: stature * 0.14 };
  spray(brush, [props.SPARK], contact, share, chips);
  if (contest.own.pool.predator) drawJaws(exchange, foe);
}

function drawCapture({ brush, actor, foe, stature, share, facing }: Exchange, won: boolean): void {
  const flown = part(share, 0, 0.4);
  const shaken = won ? 0 : part(share, 0.65, 1);
  const at = shifted(between(actor, foe, flown), 0, -stature * (arch(flown) * 0.45 + shaken * 0.5));
  drawNet(brush, at, stature, mix(0.2, 1, flown), facing * ((flown - 1) * 3 + shaken), 1 - shaken);
  const pieces = { count: 9, reach: stature * 0.6, width: stature * (won ? 0.14 : 0.22) };
  spray(brush, [won ? props.SPARK : props.DUST], foe, part(share, 0.65, 1), pieces);
}

function drawDustTrail({ brush, actor, stature, share }: Exchange, toward: number): void {
  for (const puff of [0, 1, 2, 3]) {
    const age = part(share, puff * 0.1, puff * 0.1 + 0.55);
    const at = shifted(actor, toward * puff * stature * 0.14, stature * (MIDDLE - 0.04 - age * 0.1));
    brush.put(props.DUST, at, stature * 0.22, { scale: arch(age) - 0.01 });
  }
}

export function drawEffect(exchange: Exchange, event: BlowEvent): void {
  const { brush, actor, foe, stature, share, facing } = exchange;
  switch (event.type) {
    case 'attacked':
      drawAttack(exchange, event);
      break;
    case 'usedSpecial':
      if (event.dice > 0 && isSpecialAttack(event.special)) SPECIALS[event.special](exchange);
      else
        spray(brush, [props.DUST], between(actor, foe, 0.4), share, {
          count: 5,
          reach: stature * 0.2,
          width: stature * 0.22,
        });
      break;
    case 'outflanked':
      drawDustTrail(exchange, facing);
      break;
    case 'triedEscape':
      drawDustTrail(exchange, -facing);
      break;
    case 'triedCapture':
      drawCapture(exchange, event.won);
      break;
    case 'obedience':
      if (event.obeyed) break;
      brush.put(SULK, shifted(actor, facing * stature * 0.3, -stature * 0.45), stature * 0.4, {
        scale: popped(share),
        scaleX: facing,
      });
  }
}
