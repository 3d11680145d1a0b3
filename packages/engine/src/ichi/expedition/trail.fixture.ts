// A trail on which every day is the same, so that a test scripts only the rolls that it is about.

import type { Weather } from '../calendar.ts';
import type { Approach, Effect, Encounter } from '../content/lore.ts';
import { frontier, MILLBROOK, SMALL_LORE, SMALL_WILDS } from '../testing/frontier.ts';
import type { Happening } from './rulings.ts';

type Sketches = Parameters<typeof frontier>[0];
type Sketch = NonNullable<Sketches[string]>;
type Changes = NonNullable<Parameters<typeof frontier>[1]>;

/** The weather's roll and the encounter table's, each on a die of one face. */
export const DAY = [1, 1];
export const KIT = { kebble: 6, tent: 1 };
export const PASS = { type: 'travel', route: 'pass' } as const;
export const LANE = { type: 'travel', route: 'lane' } as const;
export const SUPPER = { type: 'camp', eat: true, fire: false } as const;
export const ON = { type: 'pressOn' } as const;
export const FIRST = { type: 'approach', index: 0 } as const;

export function everyDay(happening: Happening, weather: Weather = 'clear') {
  const [sky, day] = [{ [weather]: 1 }, { [happening]: 1 }];
  return {
    weather: { thaw: sky, scorch: sky, frost: sky },
    happenings: { trail: day, ruin: day, dark: day, ascent: day },
    wildSpread: [0],
  };
}

/** Ann is in Millbrook with food and a Tent. Bob keeps the month open. */
export const trail = (happening: Happening, ann: Sketch = {}, changes: Changes = {}, others: Sketches = {}) =>
  frontier(
    { ann: { place: MILLBROOK, pack: KIT, ...ann }, bob: {}, ...others },
    { ...changes, rulings: { ...everyDay(happening), ...changes.rulings } },
  );

/** Ann has set out on the pass, and met this encounter on the first day. */
export function meeting(encounter: Partial<Encounter>, ann: Sketch = {}, changes: Changes = {}) {
  const cliff = { ...SMALL_LORE.encounters.cliff, ...encounter } as Encounter;
  const pass = { ...SMALL_WILDS.surveys.pass, remoteness: 0 };
  const wilds = { ...SMALL_WILDS, surveys: { ...SMALL_WILDS.surveys, pass } } as typeof SMALL_WILDS;
  const lore = { ...SMALL_LORE, encounters: { cliff } };
  return trail('hazard', ann, { lore, wilds, ...changes }).play('ann', PASS, ...DAY);
}

export const sure = (...effects: Effect[]): Approach => ({ label: 'Go', success: { text: 'So it goes.', effects } });
