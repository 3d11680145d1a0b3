// A trainer's luck: the skill checks that they passed, against those that their chances would give.
import type { SeatId } from '@monster-trainer/engine/core';
import { chanceOf, type Event, type RolledCheck } from '@monster-trainer/engine/ichi';

const checksIn = (event: Event): RolledCheck[] =>
  'checks' in event ? event.checks : 'check' in event && event.check ? [event.check] : [];

export function luckOf(events: Event[], seat: SeatId) {
  const checks = events.flatMap((event) => ('seat' in event && event.seat === seat ? checksIn(event) : []));
  const passed = checks.filter((check) => check.passed).length;
  const expected = checks.reduce((sum, check) => sum + chanceOf(check), 0);
  const variance = checks.reduce((sum, check) => sum + chanceOf(check) * (1 - chanceOf(check)), 0);
  return {
    checks: checks.length,
    passed,
    expected,
    sigmas: variance === 0 ? 0 : (passed - expected) / Math.sqrt(variance),
  };
}
