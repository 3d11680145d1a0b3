// What each type looks like in flight and when it lands: its motif, moving in a way of its own.
import type { Type } from '@monster-trainer/engine/ichi';
import { Easing } from '@tweenjs/tween.js';
import { arch, mix, part } from '../../../../stage/animation.ts';
import { between, type Point, scatter, shifted } from '../../../../stage/layout/box.ts';
import { spray } from '../../../../stage/pixi/particles.ts';
import type { Picture } from '../../../../stage/pixi/picture.ts';
import { BOLT, BURST, DUST, JAW, SLASH } from '../../../../stage/pixi/props.ts';
import type { SpriteBatch } from '../../../../stage/pixi/sprites.ts';
import { TYPE_COLOURS } from '../../art/elements.ts';
import { motifPicture } from './artwork.ts';
import { halo, RAYS, shockwave } from './props.ts';

export interface ElementalHit {
  batch: SpriteBatch;
  at: Point;
  stature: number;
  share: number;
}

type Motion = (blow: ElementalHit, piece: Picture) => void;

const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);
const fading = (share: number): number => 1 - part(share, 0.6, 1);
/** Every motif is painted for this share of a stature. */
export const PIECE = 0.26;

export const rise: Motion = ({ batch, at, stature, share }, piece) => {
  for (const index of upTo(9)) {
    const own = part(share, index * 0.04, 0.66 + index * 0.04);
    const spot = shifted(at, scatter(index, 1) * stature * 0.3, stature * (0.26 - own * 0.7));
    batch.draw(piece, spot, stature * PIECE, { scale: arch(own) * (0.85 + scatter(index, 2) * 0.15) });
  }
};

const fall: Motion = ({ batch, at, stature, share }, piece) => {
  for (const index of upTo(7)) {
    const own = part(share, index * 0.05, 0.55 + index * 0.05);
    const spot = shifted(at, scatter(index, 1) * stature * 0.3, stature * mix(-0.5, 0.26, Easing.Bounce.Out(own)));
    batch.draw(piece, spot, stature * PIECE, { turn: scatter(index, 2) * own * 2, alpha: own > 0 ? fading(share) : 0 });
  }
};

const whirl =
  (tall: number, climb: number, closing = false): Motion =>
  ({ batch, at, stature, share }, piece) => {
    for (const index of upTo(8)) {
      const angle = index * 0.785 + share * 7;
      const reach = stature * (closing ? mix(0.55, 0.05, share) : mix(0.2, 0.45, share));
      const spot = shifted(
        at,
        Math.cos(angle) * reach,
        Math.sin(angle) * reach * tall - climb * stature * (index / 8 - 0.3),
      );
      batch.draw(piece, spot, stature * PIECE, { turn: angle, scale: 0.8 * fading(share) });
    }
  };

const burst =
  (fallen = 0): Motion =>
  ({ batch, at, stature, share }, piece) =>
    spray(batch, [piece], at, share, {
      count: 9,
      reach: stature * 0.5,
      fall: stature * fallen,
      width: stature * PIECE,
    });

/** One large picture, stamped on the target. */
const stamp =
  (picture: Picture, width: number, dy = 0, spin = 0): Motion =>
  ({ batch, at, stature, share }) =>
    void batch.draw(picture, shifted(at, 0, stature * dy), stature * width, {
      scale: mix(0.6, 1, Easing.Back.Out(part(share, 0, 0.25))),
      turn: spin * share,
      alpha: 1 - part(share, 0.3, 0.7),
    });

const rings: Motion = ({ batch, at, stature, share }) => {
  for (const index of upTo(3)) {
    const own = part(share, index * 0.14, 0.6 + index * 0.14);
    batch.draw(shockwave(TYPE_COLOURS.mind), at, stature, { scale: own, alpha: 1 - own ** 3 });
  }
};

const bite: Motion = ({ batch, at, stature, share }) => {
  const gap = stature * mix(0.34, 0.1, Easing.Cubic.In(part(share, 0, 0.25)));
  for (const way of [1, -1])
    batch.draw(JAW, shifted(at, 0, -gap * way), stature * 0.6, { scaleY: way, alpha: fading(share) });
};

const flurry: Motion = (blow, piece) => {
  for (const index of upTo(3)) {
    const at = shifted(blow.at, scatter(index, 7) * blow.stature * 0.2, (index - 1) * blow.stature * 0.13);
    const share = part(blow.share, index * 0.16, 0.6 + index * 0.16);
    if (share > 0) stamp(BURST, 0.42)({ ...blow, at, share }, piece);
  }
};

const dust: Motion = ({ batch, at, stature, share }) =>
  spray(batch, [DUST], shifted(at, 0, stature * 0.28), share, {
    count: 8,
    reach: stature * 0.5,
    tall: 0.15,
    width: stature * 0.2,
  });

const LANDINGS: Record<Type, Motion[]> = {
  fire: [stamp(BURST, 0.5), rise],
  light: [stamp(RAYS, 1.7, 0, 1), burst()],
  grass: [whirl(0.8, 0)],
  water: [stamp(shockwave(TYPE_COLOURS.water), 0.7), burst(0.45)],
  electric: [stamp(BOLT, 0.42, -0.3), burst()],
  ground: [dust, fall],
  metal: [stamp(SLASH, 0.8), burst(0.25)],
  wind: [whirl(0.25, 0.8)],
  combat: [flurry],
  mind: [rings, whirl(0.3, 0)],
  dark: [stamp(halo('#1d1426'), 1.5), whirl(1, 0, true)],
  dragon: [bite, burst()],
  normal: [stamp(BURST, 0.5), burst(0.1)],
  toxin: [stamp(halo('#7a2fa0'), 1.2), rise],
};

export function drawLanding(blow: ElementalHit, type: Type): void {
  const { batch, at, stature, share } = blow;
  batch.draw(halo(TYPE_COLOURS[type]), at, stature * 1.2, { alpha: 1 - part(share, 0, 0.7) });
  for (const motion of LANDINGS[type]) motion(blow, motifPicture(type));
}

/** A stream of motifs, whose head is `share` of the way to `to`. */
export function drawFlight({ batch, at, stature, share }: ElementalHit, to: Point, type: Type): void {
  for (const index of upTo(5).reverse()) {
    const own = share - index * 0.12;
    if (own <= 0) continue;
    const spot = shifted(between(at, to, own), 0, -arch(own) * stature * 0.14 + scatter(index, 3) * stature * 0.03);
    if (index === 0) batch.draw(halo(TYPE_COLOURS[type]), spot, stature * 1.2, { scale: 0.5 });
    batch.draw(motifPicture(type), spot, stature * PIECE, { scale: 1 - index * 0.15, turn: own * 5 });
  }
}
