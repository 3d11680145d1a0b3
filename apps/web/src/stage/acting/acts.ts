// What a creature does with its body, in its plan's own way. Each act is a function of how far through it is.
import type { Plan } from '../../art/creature/bodies.ts';
import { arch, mix, part } from '../animation.ts';
import { scatter } from '../layout/box.ts';
import { blend, type Pose, type Posture, postureAt } from './pose.ts';
import { CONTACT, REPERTOIRES } from './repertoires.ts';

export type Act = Posture & Pick<Pose, 'mood'>;

/** An attack or a cast comes in two halves: before it lands, and after. */
export const acrossContact = (landed: boolean, share: number): number =>
  landed ? mix(CONTACT, 1, share) : share * CONTACT;

/** `reach` is how far toward the enemy it lands. */
export function attack(plan: Plan, share: number, reach: number): Act {
  const posture = postureAt(REPERTOIRES[plan].attack, share);
  return { ...posture, advance: posture.advance * reach, mood: 'fierce' };
}

const THRUST = { advance: 0.06, lean: 0.16, head: 0.2, arms: 0.7, wings: -0.5, tail: 0.5, hindlegs: -0.4 };

/** An attack from afar, which is let go a little before it lands. */
export const cast = (plan: Plan, share: number): Act => ({
  ...postureAt(
    [
      [CONTACT * 0.55, REPERTOIRES[plan].rear],
      [CONTACT * 0.75, THRUST],
      [CONTACT * 1.2, THRUST],
      [1, {}],
    ],
    share,
  ),
  mood: 'fierce',
});

export const rear = (plan: Plan, strength = 1): Act => ({
  ...blend({}, REPERTOIRES[plan].rear, strength),
  mood: 'fierce',
});

export const guard = (plan: Plan, strength = 1): Posture => blend({}, REPERTOIRES[plan].guard, strength);

export const flinch = (plan: Plan, share: number): Act => ({
  ...postureAt(REPERTOIRES[plan].flinch, share),
  mood: 'hurt',
});

export const faint = (plan: Plan, share: number): Act => ({
  ...postureAt(REPERTOIRES[plan].faint, share),
  mood: share < 0.65 ? 'hurt' : 'fainted',
});

/** It shuts its eyes for joy. */
export const cheer = (plan: Plan, share: number): Act => ({
  ...postureAt(REPERTOIRES[plan].cheer, share),
  mood: share > 0.15 && share < 0.85 ? 'blink' : 'idle',
});

/** On the move, for so many steps. A flier takes to the air. */
export function travel(plan: Plan, share: number, steps: number): Partial<Posture> {
  const going = Math.min(1, arch(share) * 3);
  if (plan === 'flying') return { lift: 0.12 * going, flutter: 0.55 * going, lean: 0.1 * going };
  const bounce = Math.abs(Math.sin(share * Math.PI * steps));
  return { lift: bounce * (plan === 'amphibious' ? 0.12 : 0.04), run: 0.6 * going, wag: 0.2 * going };
}

const STIR_MS = 3000;

/** A wild one that is left to itself now and then plays a small cheer. `seed` keeps neighbours out of step. */
export function stir(plan: Plan, clock: number, seed: number, liveliness: number): Posture {
  const share = part((clock / STIR_MS + scatter(seed) + 1) % 1, 0, 0.45);
  const { spin, ...played } = postureAt(REPERTOIRES[plan].cheer, share);
  return blend({}, { ...played, lean: played.lean + Math.sin(spin) * 0.3 }, 0.5 * liveliness);
}
