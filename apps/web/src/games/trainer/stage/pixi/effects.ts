// What flies through the air when a blow lands. Each effect is a function of how far through its beat it is.
import { type BlowEvent, isSpecialAttack, type Monster, type SpecialAttack } from '@monster-trainer/engine/trainer';
import { Easing } from '@tweenjs/tween.js';
import { arch, mix, part } from '../../../../stage/animation.ts';
import { between, type Point, shifted } from '../../../../stage/layout/box.ts';
import { spray } from '../../../../stage/pixi/particles.ts';
import * as props from '../../../../stage/pixi/props.ts';
import type { SpriteBatch } from '../../../../stage/pixi/sprites.ts';
import { CLANG, DART, FLAME, GLINT, NET, SCALE, SHOUT, STREAKS, SULK, SWEAT, VINE } from './props.ts';
import { drawTypeMark } from './type-marks.ts';

/** The middles of the acting Monster and its foe, how tall they are, and which way the actor faces. */
export interface BlowContext {
  batch: SpriteBatch;
  /** The acting Monster's. */
  type: Monster['type'];
  actor: Point;
  foe: Point;
  stature: number;
  facing: number;
  share: number;
}

/** From a Monster's feet to its middle, in its own heights. */
export const MIDDLE = 0.34;
/** From a guarding Monster's middle to its shield, in its own heights. */
export const SHIELD_REACH = 0.34;

const popped = (share: number): number => Easing.Back.Out(part(share, 0, 0.3));
const fading = (share: number, from = 0.6): number => 1 - part(share, from, 1);

export function drawStars(batch: SpriteBatch, over: Point, stature: number, turn: number, alpha = 1): void {
  for (let index = 0; index < 4; index++) {
    const angle = turn + (index * Math.PI) / 2;
    const at = shifted(over, Math.cos(angle) * stature * 0.22, Math.sin(angle) * stature * 0.06 - stature * 0.42);
    batch.draw(props.STAR, at, stature * 0.13, { scale: 0.85 + Math.sin(angle) * 0.15, alpha });
  }
}

export function drawVines(batch: SpriteBatch, around: Point, stature: number, grown: number, alpha = 1): void {
  for (const along of [-1, -0.4, 0.4, 1]) {
    const root = shifted(around, along * stature * 0.25, stature * (MIDDLE + 0.04));
    const options = { anchorY: 1, scale: grown, scaleX: Math.sign(along), turn: -along * 0.2, alpha };
    batch.draw(VINE, root, stature * 0.26, options);
  }
}

export const drawNet = (batch: SpriteBatch, over: Point, stature: number, scale: number, turn = 0, alpha = 1) =>
  batch.draw(NET, over, stature * 0.92, { scale, scaleX: 1.08, turn, alpha, anchorY: 0.58 });

const SPECIALS: Record<SpecialAttack, (exchange: BlowContext) => void> = {
  stunning({ batch, foe, stature, share }) {
    const options = { anchorY: 1, scaleY: part(share, 0.05, 0.2), alpha: fading(part(share, 0, 0.6)) };
    batch.draw(props.BOLT, shifted(foe, 0, -stature * 0.85 * (1 - options.scaleY)), stature * 0.45, options);
    spray(batch, [props.SPARK], foe, part(share, 0.2, 0.8), { count: 9, reach: stature * 0.55, width: stature * 0.14 });
    if (share > 0.25) drawStars(batch, foe, stature, share * 9, fading(share, 0.85));
  },
  skinning({ batch, foe, stature, share, facing }) {
    for (const claw of [0, 1, 2]) {
      const cut = part(share, 0.08 + claw * 0.08, 0.2 + claw * 0.08);
      const at = shifted(foe, (claw - 1) * stature * 0.13 * facing, (claw - 1) * stature * 0.05);
      batch.draw(props.SLASH, at, stature * 0.66, { scale: cut, scaleX: facing, alpha: fading(share) });
    }
    const shed = { count: 9, reach: stature * 0.5, fall: stature * 0.4, width: stature * 0.13 };
    spray(batch, [SCALE], foe, part(share, 0.25, 1), shed);
  },
  catching({ batch, foe, stature, share }) {
    const ground = shifted(foe, 0, stature * MIDDLE);
    spray(batch, [props.DUST], ground, part(share, 0.05, 0.6), {
      count: 6,
      reach: stature * 0.45,
      tall: 0.2,
      width: stature * 0.22,
    });
    drawVines(batch, foe, stature, Easing.Back.Out(part(share, 0.1, 0.45)) * mix(1.15, 0.45, part(share, 0.75, 1)));
  },
  provoking({ batch, actor, foe, stature, share, facing }) {
    for (const wave of [0, 1, 2]) {
      const gone = part(share, wave * 0.1, wave * 0.1 + 0.4);
      const options = { scale: mix(0.4, 1, gone), scaleX: facing, alpha: arch(gone) * 1.5 - 0.01 };
      batch.draw(SHOUT, between(actor, foe, mix(0.2, 0.85, gone)), stature * 0.55, options);
    }
    const brow = shifted(foe, facing * stature * 0.2, -stature * 0.36);
    batch.draw(props.ANGER, brow, stature * 0.28, {
      scale: popped(part(share, 0.3, 1)) * (1 + Math.sin(share * 25) * 0.12),
    });
  },
};

function drawJaws({ batch, stature, share }: BlowContext, on: Point): void {
  const gape = stature * mix(0.4, 0.1, Easing.Cubic.Out(part(share, 0, 0.35)));
  for (const jaw of [-1, 1]) {
    batch.draw(props.JAW, shifted(on, 0, jaw * gape), stature * 0.62, { scaleY: -jaw, alpha: fading(share) });
  }
}

function drawImpact({ batch, stature, share }: BlowContext, at: Point, damage: number): void {
  const force = Math.min(1, 0.5 + damage * 0.09);
  batch.draw(props.BURST, at, stature * 0.5, { scale: popped(share) * force, alpha: fading(part(share, 0, 0.8)) });
  const chips = { count: 2 + Math.min(damage, 8), reach: stature * 0.7 * force, width: stature * 0.14 };
  spray(batch, [props.SPARK], at, share, chips);
}

/** Rings off a shield that has been struck, or that strikes back. */
function drawClang({ batch, stature, share }: BlowContext, at: Point): void {
  for (const delay of [0, 0.25]) {
    const spread = part(share, delay, delay + 0.7);
    batch.draw(CLANG, at, stature * 0.8, { scale: spread && mix(0.4, 1, spread), alpha: 1 - spread ** 2 });
  }
}

function drawAttack(exchange: BlowContext, { damage, guarded, contest }: BlowEvent & { type: 'attacked' }): void {
  const { batch, actor, foe, stature, share, facing } = exchange;
  const contact = shifted(foe, -facing * stature * (guarded ? SHIELD_REACH : 0.2), 0);
  if (guarded) drawClang(exchange, contact);
  if (damage > 0) drawImpact(exchange, guarded ? foe : contact, damage);
  if (damage > 0) drawTypeMark(exchange, shifted(foe, 0, stature * MIDDLE));
  else if (!guarded)
    batch.draw(STREAKS, contact, stature * 0.5, { scaleX: facing, turn: facing, alpha: fading(share) });
  if (contest[damage > 0 ? 'own' : 'against'].pool.predator) drawJaws(exchange, damage > 0 ? foe : actor);
}

/** The arc of the leap, and the blow from behind. */
function drawOutflank(exchange: BlowContext, { won, damage }: BlowEvent & { type: 'outflanked' }): void {
  const { batch, actor, foe, stature, share, facing } = exchange;
  drawDustTrail(exchange, facing);
  if (!won) return;
  const behind = shifted(foe, facing * stature * 0.3, 0);
  for (let step = 1; step < 9; step++) {
    const along = step / 9;
    const at = shifted(between(actor, behind, along), 0, -arch(along) * stature * 0.45);
    const options = { scaleX: facing, turn: facing * (along - 0.5) * 1.5, alpha: fading(share, 0.7) };
    if (share * 2.4 > along) batch.draw(DART, at, stature * 0.13, options);
  }
  if (damage > 0 && share > 0.45) drawImpact({ ...exchange, share: part(share, 0.45, 1) }, behind, damage);
}

/** A Special attack that has been used before has fewer dice, and looks the weaker for it. */
function drawSpecial(exchange: BlowContext, event: BlowEvent & { type: 'usedSpecial' }): void {
  const { batch, actor, foe, stature, share } = exchange;
  const { special, roll, dice, damage } = event;
  const vigour = mix(0.45, 1, Math.min(1, roll.faces.length / (roll.pool[special] ?? 1)));
  const flown = part(share, 0, 0.25);
  if (flown < 1) batch.draw(GLINT, between(actor, foe, flown), stature * 0.36, { scale: vigour, turn: flown * 4 });
  if (dice + damage > 0 && isSpecialAttack(special)) SPECIALS[special]({ ...exchange, stature: stature * vigour });
  else spray(batch, [props.DUST], foe, part(share, 0.2, 1), { count: 5, reach: stature * 0.2, width: stature * 0.22 });
}

function drawCapture({ batch, actor, foe, stature, share, facing }: BlowContext, won: boolean): void {
  const flown = part(share, 0, 0.4);
  const shaken = won ? 0 : part(share, 0.65, 1);
  const at = shifted(between(actor, foe, flown), 0, -stature * (arch(flown) * 0.45 + shaken * 0.5));
  drawNet(batch, at, stature, mix(0.2, 1, flown), facing * ((flown - 1) * 3 + shaken), 1 - shaken);
  const pieces = { count: 9, reach: stature * 0.6, width: stature * (won ? 0.14 : 0.22) };
  spray(batch, [won ? props.SPARK : props.DUST], foe, part(share, 0.65, 1), pieces);
}

function drawDustTrail({ batch, actor, stature, share }: BlowContext, toward: number): void {
  for (const puff of [0, 1, 2, 3]) {
    const age = part(share, puff * 0.1, puff * 0.1 + 0.55);
    const at = shifted(actor, toward * puff * stature * 0.14, stature * (MIDDLE - 0.04 - age * 0.1));
    batch.draw(props.DUST, at, stature * 0.22, { scale: arch(age) - 0.01 });
  }
}

export function drawEffect(exchange: BlowContext, event: BlowEvent): void {
  const { batch, actor, foe, stature, share, facing } = exchange;
  switch (event.type) {
    case 'attacked':
      drawAttack(exchange, event);
      break;
    case 'countered':
      drawClang(exchange, shifted(foe, -facing * stature * 0.2, 0));
      drawImpact(exchange, foe, event.damage);
      drawTypeMark(exchange, shifted(foe, 0, stature * MIDDLE));
      break;
    case 'thrashed':
      spray(batch, [props.ANGER], actor, share, { count: 5, reach: stature * 0.5, width: stature * 0.18 });
      break;
    case 'wearied':
      spray(batch, [SWEAT], shifted(actor, 0, -stature * 0.25), share, {
        count: 5,
        reach: stature * 0.4,
        fall: stature * 0.2,
        width: stature * 0.13,
      });
      break;
    case 'usedSpecial':
      drawSpecial(exchange, event);
      break;
    case 'outflanked':
      drawOutflank(exchange, event);
      break;
    case 'triedEscape':
      drawDustTrail(exchange, -facing);
      break;
    case 'triedCapture':
      drawCapture(exchange, event.won);
      break;
    case 'obedience':
      if (event.obeyed) spray(batch, [FLAME], actor, share, { count: 9, reach: stature * 0.6, width: stature * 0.2 });
      else {
        const cloud = shifted(actor, facing * stature * 0.3, -stature * 0.45);
        batch.draw(SULK, cloud, stature * 0.4, { scale: popped(share), scaleX: facing });
      }
  }
}
