// What each type looks like in flight and when it lands: its motif, moving in a way of its own.
import type { Type } from '@monster-trainer/engine/ichi';
import { Easing } from '@tweenjs/tween.js';
import { arch, fading, mix, part } from '../../../../stage/animation.ts';
import { between, type Point, scatter, shifted } from '../../../../stage/layout/box.ts';
import { RAYS } from '../../../../stage/pixi/occasion.ts';
import { spray } from '../../../../stage/pixi/particles.ts';
import type { Picture } from '../../../../stage/pixi/picture.ts';
import { BOLT, BURST, DUST, JAW, SLASH, shockwave } from '../../../../stage/pixi/props.ts';
import type { SpriteBatch } from '../../../../stage/pixi/sprites.ts';
import { TYPE_COLOURS } from '../../art/elements.ts';
import { motifPicture } from './artwork.ts';
import { halo } from './props.ts';

export interface ElementalHit {
  batch: SpriteBatch;
  at: Point;
  stature: number;
  share: number;
}

type Motion = (blow: ElementalHit, piece: Picture) => void;

const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);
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
  light: [stamp(RAYS, 1.3, 0, 1), burst()],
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

/** How far above the straight line a piece is, in statures, when it has come `along` of the way. */
type Path = (along: number, index: number) => number;

const straight: Path = () => 0;
const jet: Path = (along, index) => scatter(index, 3) * 0.12 * along;
const lob =
  (height: number): Path =>
  (along) =>
    arch(along) * height;
const helix: Path = (along, index) => Math.sin(along * 9 + index * Math.PI) * 0.17;

/** `spin` is how far each piece turns on its way. */
const FLIGHTS: Record<Type, { path: Path; count: number; spin: number }> = {
  fire: { path: jet, count: 10, spin: 0 },
  light: { path: straight, count: 12, spin: 0 },
  grass: { path: helix, count: 8, spin: 9 },
  water: { path: lob(0.3), count: 10, spin: 0 },
  electric: { path: (along) => Math.asin(Math.sin(along * 16)) * 0.12, count: 10, spin: 0 },
  ground: { path: lob(0.6), count: 3, spin: 5 },
  metal: { path: straight, count: 3, spin: 14 },
  wind: { path: (along, index) => Math.sin(along * 12 + index) * 0.26 * along, count: 8, spin: 12 },
  combat: { path: straight, count: 1, spin: 3 },
  mind: { path: helix, count: 4, spin: 0 },
  dark: { path: lob(-0.28), count: 7, spin: -4 },
  dragon: { path: (along) => Math.sin(along * 7) * 0.22, count: 10, spin: 2 },
  normal: { path: lob(0.14), count: 5, spin: 5 },
  toxin: { path: (along) => Math.abs(Math.sin(along * Math.PI * 2.5)) * 0.3 - 0.25, count: 5, spin: 0 },
};

/** A stream of motifs, whose head is `share` of the way to `to`. */
export function drawFlight({ batch, at, stature, share }: ElementalHit, to: Point, type: Type): void {
  const { path, count, spin } = FLIGHTS[type];
  for (const index of upTo(count).reverse()) {
    const own = share - (index / count) * 0.7;
    if (own <= 0) continue;
    const spot = shifted(between(at, to, own), 0, -path(own, index) * stature);
    if (index === 0) batch.draw(halo(TYPE_COLOURS[type]), spot, stature * 1.2, { scale: 0.5 });
    batch.draw(motifPicture(type), spot, stature * PIECE, { scale: 1.1 - (index / count) * 0.6, turn: own * spin });
  }
}

/** Motifs that are drawn in to a point, as power is gathered. */
export const drawGathering = (hit: ElementalHit, type: Type): void =>
  burst()({ ...hit, share: 1 - hit.share }, motifPicture(type));
