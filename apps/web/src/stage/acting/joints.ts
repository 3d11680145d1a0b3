// How far each layer of a rig turns about its pivot, in a pose.
import type { Layer } from '../../art/creature/index.ts';
import type { Posture } from './pose.ts';

export interface Joint extends Pick<Layer, 'kind' | 'far'> {
  /** A leg in the front half, or a wing that is drawn in mirror image, on the other side of an upright body. */
  forward: boolean;
}

/** Wings that are further apart than this are on the two sides of a body. */
const SHOULDERS = 24;

export function jointOf({ kind, far, pivot: [x] }: Layer, layers: Layer[]): Joint {
  const fellows = layers.filter((layer) => layer.kind === kind).map(({ pivot }) => pivot[0]);
  const [first, last] = [Math.min(...fellows), Math.max(...fellows)];
  return { kind, far, forward: kind === 'wing' ? x - first > SHOULDERS : x > (first + last) / 2 };
}

/** Clockwise, for a creature that faces right. All that goes by the clock dies away with `liveliness`. */
export function turnOf({ kind, far, forward }: Joint, posture: Posture, clock: number, liveliness: number): number {
  const wave = (ms: number) => Math.sin((clock / ms) * Math.PI * 2) * liveliness;
  const step = wave(260) * posture.run * (far === forward ? 1 : -1);
  switch (kind) {
    case 'head':
      return posture.head + wave(2100) * 0.045;
    case 'leg':
      return step - (forward ? posture.forelegs : posture.hindlegs) * (far ? 0.75 : 1);
    case 'arm':
      return wave(1900) * (far ? 0.07 : -0.07) - step * 0.7 - posture.arms * (far ? 0.6 : 1);
    case 'wing': {
      // Wings are drawn high already, and would go behind the head if they rose as far as they fall.
      const raised = posture.wings + wave(1000) * 0.2 + (wave(210) - 0.5 * liveliness) * posture.flutter;
      return (raised > 0 ? raised * 0.3 : raised) * (forward ? -1 : 1);
    }
    case 'tail':
      return posture.tail + wave(1400) * 0.13 + wave(240) * posture.wag;
    case 'fin':
      return posture.tail * 0.3 + wave(900) * 0.08 + wave(240) * posture.wag * 0.4;
    case 'stars':
      return wave(900) * 0.2;
    case 'body':
    case 'ground':
      return 0;
  }
}
