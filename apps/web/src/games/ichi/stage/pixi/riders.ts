// What a move or a trait does beside its damage, each in a picture of its own.
import type { EventOf, Status } from '@monster-trainer/engine/ichi';
import { Easing } from '@tweenjs/tween.js';
import { arch, mix, part } from '../../../../stage/animation.ts';
import { between, type Point, scatter, shifted } from '../../../../stage/layout/box.ts';
import type { Picture } from '../../../../stage/pixi/picture.ts';
import { BURST, diePicture, SHIELD, STAR } from '../../../../stage/pixi/props.ts';
import type { SpriteBatch } from '../../../../stage/pixi/sprites.ts';
import { TYPE_COLOURS } from '../../art/elements.ts';
import { motifPicture } from './artwork.ts';
import { PIECE, rise } from './elements.ts';
import { MIDDLE } from './legamon.ts';
import { type Exchange, fading, popped, wayOf } from './manners.ts';
import { PLUS, SNORE } from './props.ts';
import { CAGE, cloudOf, FALLING, FRACTURE, RISING, SWORD, THORN } from './signs.ts';

export const STATUS_PICTURES: Record<Status, Picture> = {
  burn: motifPicture('fire'),
  poison: motifPicture('toxin'),
  sleep: SNORE,
  drain: motifPicture('grass'),
};

/** `dropped` runs to 1 as it falls over a legamon. */
export function drawCage(batch: SpriteBatch, foot: Point, stature: number, dropped: number): void {
  const at = shifted(foot, 0, -stature * 0.5 * (1 - Easing.Bounce.Out(dropped)));
  batch.draw(CAGE, at, stature * 0.9, { anchorY: 0.94, alpha: part(dropped, 0, 0.15) });
}

/** A sword for attack or a shield for defence, between arrows. One that its owner has thrown away cracks. */
function drawStat({ batch, to, stature, share }: Exchange, sign: Picture, rising: boolean, own: boolean): void {
  const way = rising ? -1 : 1;
  const at = shifted(to, 0, stature * (way * (share - 0.5) * 0.25 - 0.2));
  const shown = { scale: popped(share), alpha: fading(share), turn: !rising && own ? share * 0.6 : 0 };
  batch.draw(sign, at, stature * 0.42, shown);
  if (!rising && own) batch.draw(FRACTURE, at, stature * 0.42, shown);
  for (const [index, along] of [-0.34, 0.34, -0.22, 0.22].entries()) {
    const gone = part(share, index * 0.1, 0.65 + index * 0.1);
    const spot = shifted(to, along * stature, stature * (way * (gone - 0.5) * 0.6 - 0.1));
    batch.draw(rising ? RISING : FALLING, spot, stature * 0.18, { alpha: Math.min(1, arch(gone) * 3) - 0.01 });
  }
}

/** Dice that are regained fly in, lit. Those that are sapped are knocked out, and fall. */
function drawDice({ batch, to, stature, share }: Exchange, amount: number): void {
  const count = Math.min(5, Math.max(2, Math.abs(amount)));
  for (let index = 0; index < count; index++) {
    const along = (index / (count - 1)) * 2 - 1;
    const out = amount > 0 ? 1 - Easing.Cubic.In(share) : Easing.Quadratic.Out(share);
    const height = amount > 0 ? out * 0.5 : arch(out) * 0.45 - out * MIDDLE * 0.8;
    const at = shifted(to, along * out * stature * 0.45, -height * stature);
    const options = { turn: along * out * 4, scale: popped(share), alpha: 1 - part(share, 0.85, 1) };
    batch.draw(diePicture(index + 2, amount > 0, false), at, stature * 0.3, options);
  }
}

function drawSting(exchange: Exchange): void {
  const { batch, from, to, stature, share } = exchange;
  for (let index = 0; index < 5; index++) {
    const flown = Easing.Quadratic.In(part(share, index * 0.05, 0.25 + index * 0.05));
    const at = shifted(
      between(from, to, mix(0.2, 0.88, flown)),
      scatter(index) * stature * 0.05,
      (index - 2.5) * stature * 0.09,
    );
    batch.draw(THORN, at, stature * 0.26, { scaleX: wayOf(exchange), alpha: flown > 0 ? fading(share) : 0 });
  }
}

/** It sees stars. */
function drawRecoil({ batch, to, stature, share }: Exchange): void {
  const head = shifted(to, 0, -stature * 0.42);
  batch.draw(BURST, to, stature * 0.4, { scale: popped(share), alpha: 1 - part(share, 0.2, 0.5) });
  for (let index = 0; index < 4; index++) {
    const angle = share * 8 + (index * Math.PI) / 2;
    const at = shifted(head, Math.cos(angle) * stature * 0.26, Math.sin(angle) * stature * 0.07);
    batch.draw(STAR, at, stature * 0.16, { scale: popped(share), alpha: fading(share) });
  }
}

/** `to` is the legamon that is changed, and `from` is the other. */
export function drawRider(exchange: Exchange, { by, on, change }: EventOf<'affected'>): void {
  const { batch, from, to, stature, share } = exchange;
  const over = (piece: Picture) => rise({ batch, at: to, stature, share }, piece);
  switch (change.is) {
    case 'weather': {
      const sky = shifted(between(from, to, 0.5), 0, -stature * 0.55);
      for (let index = 0; index < 10; index++) {
        const fallen = part(share, 0.15 + index * 0.03, 0.7 + index * 0.03);
        const at = shifted(sky, scatter(index) * stature * 0.4, fallen * stature * 0.8);
        batch.draw(motifPicture(change.element), at, stature * PIECE, {
          scale: Math.min(0.7, arch(fallen) * 2) - 0.01,
        });
      }
      batch.draw(cloudOf(TYPE_COLOURS[change.element]), sky, stature, { scale: popped(share), alpha: fading(share) });
      break;
    }
    case 'status':
      over(STATUS_PICTURES[change.status]);
      break;
    case 'heal':
      over(PLUS);
      break;
    case 'recoil':
      drawRecoil(exchange);
      break;
    case 'sting':
      drawSting(exchange);
      break;
    case 'trapped':
      // The cage stays, and so is drawn with its prisoner.
      break;
    case 'dice':
      drawDice(exchange, change.amount);
      break;
    case 'stat':
      drawStat(exchange, change.stat === 'attack' ? SWORD : SHIELD, change.amount > 0, by.side === on.side);
  }
}
