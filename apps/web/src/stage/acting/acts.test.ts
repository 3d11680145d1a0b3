import { describe, expect, test } from 'vitest';
import { attack, cast, cheer, faint, flinch, guard, stir } from './acts.ts';
import { turnOf } from './joints.ts';
import { AT_EASE } from './pose.ts';
import { CONTACT, REPERTOIRES } from './repertoires.ts';

const PLANS = Object.keys(REPERTOIRES);
const SHARES = Array.from({ length: 201 }, (_, step) => step / 200);
const ACTS = { attack: (plan, share) => attack(plan, share, 0.6), cast, flinch, guard, faint, cheer };

/** The largest difference in any channel. A whole turn is none. */
const apart = (one, other) =>
  Math.max(
    ...Object.keys(AT_EASE).map((channel) => {
      const gap = one[channel] - other[channel];
      return Math.abs(channel === 'spin' ? 2 * Math.sin(gap / 2) : gap);
    }),
  );

describe.each(PLANS)('a %s body', (plan) => {
  test('begins every act at ease, and ends there unless it guards or faints', () => {
    for (const act of Object.values(ACTS)) expect(apart(act(plan, 0), AT_EASE)).toBeCloseTo(0);
    for (const act of [ACTS.attack, cast, flinch, cheer]) expect(apart(act(plan, 1), AT_EASE)).toBeCloseTo(0);
    expect(faint(plan, 1)).toMatchObject({ mood: 'fainted', lift: 0, advance: 0 });
  });

  test('never jumps from one moment to the next', () => {
    for (const act of Object.values(ACTS))
      for (const share of SHARES) expect(apart(act(plan, share), act(plan, share + 0.005))).toBeLessThan(0.25);
  });

  test('is at its enemy, above ground, as its attack lands', () => {
    expect(attack(plan, CONTACT, 0.6)).toMatchObject({ advance: 0.6, sunk: 0 });
  });

  test('acts like no other plan', () => {
    for (const other of PLANS.filter((one) => one !== plan))
      for (const act of Object.values(ACTS))
        expect(Math.max(...SHARES.map((share) => apart(act(plan, share), act(other, share))))).toBeGreaterThan(0.3);
  });

  test('stirs on the map until the stage comes to rest', () => {
    const most = (life) => Math.max(...SHARES.map((share) => apart(stir(plan, share * 3000, 4, life), AT_EASE)));
    expect(most(1)).toBeGreaterThan(0.1);
    expect(most(0)).toBe(0);
  });
});

describe('joints', () => {
  const busy = { ...AT_EASE, run: 0.6, wag: 0.4, flutter: 0.5 };
  const turns = (joint, life) =>
    SHARES.map((share) => turnOf({ far: false, forward: false, ...joint }, busy, share * 2100, life));

  test.each(['head', 'leg', 'arm', 'wing', 'tail', 'fin'])('a %s moves, and is still at rest', (kind) => {
    expect(Math.max(...turns({ kind }, 1)) - Math.min(...turns({ kind }, 1))).toBeGreaterThan(0.05);
    expect(Math.max(...turns({ kind }, 0).map(Math.abs))).toBe(0);
  });

  test('the two legs of a pair step in turn, and wings on two sides beat in mirror image', () => {
    for (const [kind, other] of [
      ['leg', { far: true }],
      ['wing', { forward: true }],
    ]) {
      const opposite = turns({ kind, ...other }, 1);
      for (const [index, turn] of turns({ kind }, 1).entries()) expect(turn).toBeCloseTo(-opposite[index]);
    }
  });
});
