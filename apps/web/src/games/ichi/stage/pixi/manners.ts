// What the manner of a move adds to its picture: a sign of its own as it is made, as it lands, or both.
import {
  type Almanac,
  type EventOf,
  isRider,
  type MoveEffect,
  type MoveId,
  type MoveManner,
  otherSide,
} from '@monster-trainer/engine/ichi';
import { Easing } from '@tweenjs/tween.js';
import { arch, mix, part } from '../../../../stage/animation.ts';
import { between, type Point, scatter, shifted } from '../../../../stage/layout/box.ts';
import { RAYS } from '../../../../stage/pixi/occasion.ts';
import { spray } from '../../../../stage/pixi/particles.ts';
import type { Picture } from '../../../../stage/pixi/picture.ts';
import { SHIELD, SLASH, STAR, shockwave } from '../../../../stage/pixi/props.ts';
import type { SpriteBatch } from '../../../../stage/pixi/sprites.ts';
import { BULLSEYE, FIREWORK, HASTE, HOURGLASS, LANCE, LIFE, TURN_BACK } from './signs.ts';

type Manner = MoveManner['is'];

/** From the middle of one legamon to that of the other. */
export interface Exchange {
  batch: SpriteBatch;
  from: Point;
  to: Point;
  stature: number;
  share: number;
}

export const popped = (share: number): number => Easing.Back.Out(part(share, 0, 0.25));
export const fading = (share: number): number => 1 - part(share, 0.75, 1);
export const wayOf = ({ from, to }: Exchange): number => Math.sign(to.x - from.x) || 1;

function overhead(exchange: Exchange, sign: Picture, turn = 0, scaleX = 1): void {
  const { batch, from, to, stature, share } = exchange;
  const options = { scale: popped(share), scaleX, turn, alpha: fading(share) };
  batch.draw(sign, shifted(between(from, to, 0.45), 0, -stature * 0.6), stature * 0.32, options);
}

const MAKING: Partial<Record<Manner, (exchange: Exchange) => void>> = {
  first(exchange) {
    const { batch, from, to, stature, share } = exchange;
    for (const index of [0, 1, 2]) {
      const own = (share * 2 + index / 3) % 1;
      const at = shifted(between(from, to, own * 0.8), 0, -stature * 0.45);
      batch.draw(HASTE, at, stature * 0.26, { scaleX: wayOf(exchange), alpha: Math.min(1, arch(own) * 2) });
    }
  },
  last: (exchange) => overhead(exchange, HOURGLASS, Easing.Back.InOut(part(exchange.share, 0.25, 0.7)) * Math.PI),
  once: (exchange) => overhead(exchange, FIREWORK),
};

const LANDING: Partial<Record<Manner, (exchange: Exchange) => void>> = {
  pierce(exchange) {
    const { batch, to, stature, share } = exchange;
    const way = wayOf(exchange);
    const through = Easing.Cubic.Out(part(share, 0, 0.5));
    batch.draw(SHIELD, shifted(to, -way * stature * 0.25, 0), stature * 0.34, { scaleX: 0.6, alpha: fading(share) });
    const at = shifted(to, way * stature * mix(-0.6, 0.05, through), 0);
    batch.draw(LANCE, at, stature * 1.1, { scaleX: way, alpha: fading(share) });
  },
  twice({ batch, to, stature, share }) {
    for (const index of [0, 1]) {
      const options = { scale: part(share, index * 0.15, 0.15 + index * 0.15), alpha: fading(share) };
      batch.draw(SLASH, shifted(to, (index - 0.5) * stature * 0.24, 0), stature * 0.75, options);
    }
  },
  leech({ batch, from, to, stature, share }) {
    for (let index = 0; index < 7; index++) {
      const own = part(share, 0.1 + index * 0.05, 0.65 + index * 0.05);
      const at = shifted(between(to, from, own), 0, -arch(own) * stature * (0.3 + scatter(index) * 0.15));
      batch.draw(LIFE, at, stature * 0.17, { scale: Math.min(1, arch(own) * 3) - 0.01 });
    }
  },
  windUp({ batch, to, stature, share }) {
    for (const delay of [0, 0.15, 0.3]) {
      const own = part(share, delay, delay + 0.6);
      batch.draw(shockwave('#fff3b0'), to, stature, { scale: own * 1.4, alpha: 1 - own ** 2 });
    }
  },
  retreat: (exchange) => overhead(exchange, TURN_BACK, 0, wayOf(exchange)),
  once({ batch, to, stature, share }) {
    batch.draw(RAYS, to, stature * 1.3, { scale: popped(share), turn: share, alpha: 0.8 * (1 - part(share, 0.3, 1)) });
  },
  payoff({ batch, to, stature, share }) {
    const scale = mix(1.5, 1, Easing.Cubic.Out(part(share, 0, 0.25)));
    batch.draw(BULLSEYE, to, stature * 0.75, { scale, alpha: fading(share) });
    spray(batch, [STAR], to, part(share, 0.2, 1), { count: 6, reach: stature * 0.6, width: stature * 0.14 });
  },
};

export const effectsOfMove = (almanac: Almanac, move: MoveId | null): MoveEffect[] =>
  (move !== null && almanac.moves[move]?.effects) || [];

/** Those of the move, and any that its user's trait lends to every attack. */
export function mannersOf(almanac: Almanac, species: string | undefined, move: MoveId | null): Manner[] {
  const trait = species === undefined ? null : almanac.species[species]?.trait;
  const lent = move !== null && trait?.when === 'attacking' ? [trait.effect] : [];
  return [...effectsOfMove(almanac, move), ...lent].flatMap((effect) => (isRider(effect) ? [] : effect.is));
}

/** Those of the blow that landed, which is the answer's if a Clash was lost. A pay-off shows only when it was due. */
export function mannersLanded(almanac: Almanac, { by, move, defence, hit, blow }: EventOf<'attacked'>): Manner[] {
  if (!hit) return [];
  if (blow === 'second') return ['twice'];
  const answer = defence.is === 'clash' && hit.on.side !== otherSide(by.side) ? defence : null;
  const manners = answer ? mannersOf(almanac, answer.by?.species, answer.move) : mannersOf(almanac, by.species, move);
  return manners.filter(
    (manner) => manner !== 'twice' && (manner !== 'payoff' || hit.modifiers.some(({ why }) => why === 'payoff')),
  );
}

export function drawManners(exchange: Exchange, manners: Manner[], landed: boolean): void {
  for (const manner of manners) (landed ? LANDING : MAKING)[manner]?.(exchange);
}
