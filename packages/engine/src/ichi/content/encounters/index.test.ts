import { describe, expect, test } from 'vitest';
import { MONTHS_A_YEAR, SEASONS } from '../../calendar.ts';
import { LAND_SKILLS } from '../../expedition/land-skills.ts';
import { EXPEDITION_RULINGS, type Happening, type Weights } from '../../expedition/rulings.ts';
import { LANDS, TYPES } from '../almanac.ts';
import { ENCOUNTER_KINDS, type Encounter, type EncounterKind } from '../lore.ts';
import { effectsOf } from '../lore-flaws.ts';
import { FOES, PLAIN_EFFECTS } from '../scene.ts';
import { ENCOUNTERS } from './index.ts';
import { blanksIn, unfolded, usesUp, wins } from './stakes.fixture.ts';

const { happenings } = EXPEDITION_RULINGS;

/** Two years of a trainer who takes a longer route than most every month, or who goes down a ruin every other month. */
const TRAIL_DAYS = 2 * MONTHS_A_YEAR * 5;
const RUIN_DAYS = MONTHS_A_YEAR * 4;

const approaches = ENCOUNTERS.flatMap(unfolded).flatMap((scene) => scene.approaches);
const ofKind = (kind: EncounterKind) => ENCOUNTERS.filter((encounter) => encounter.kind === kind);
const setIn = (place: Encounter['where'][number]) => ENCOUNTERS.filter(({ where }) => where.includes(place));

/** The chance that so many rolls on the table ask for more scenes of the kind than there are. */
function chanceToRunOut(table: Weights<Happening>, days: number, scenes: Encounter[], kind: EncounterKind): number {
  const daily = (table[kind] ?? 0) / Object.values(table).reduce((sum, weight) => sum + weight, 0);
  const stock = scenes.filter((scene) => scene.kind === kind).length;
  let exactly = (1 - daily) ** days;
  let enough = exactly;
  for (let met = 1; met <= stock; met++) {
    exactly *= ((days - met + 1) / met) * (daily / (1 - daily));
    enough += exactly;
  }
  return 1 - enough;
}

describe('two years use up a kind of scene less than one time in a hundred', () => {
  test.each(LANDS.flatMap((land) => SEASONS.map((season) => [land, season] as const)))(
    'in the %s, were it always %s',
    (land, season) => {
      const scenes = setIn(land).filter(({ seasons }) => seasons?.includes(season) ?? true);
      for (const kind of ENCOUNTER_KINDS)
        expect(chanceToRunOut(happenings.trail, TRAIL_DAYS, scenes, kind), kind).toBeLessThan(0.01);
    },
  );

  test.each(['ruin', 'dark'] as const)('underground, on the %s table', (table) => {
    for (const kind of ENCOUNTER_KINDS)
      expect(chanceToRunOut(happenings[table], RUIN_DAYS, setIn('ruin'), kind), kind).toBeLessThan(0.01);
  });
});

test.each(SEASONS)('%s has scenes of its own, of every kind', (season) => {
  const own = ENCOUNTERS.filter(({ seasons }) => seasons?.length === 1 && seasons[0] === season);
  expect(new Set(own.map(({ kind }) => kind))).toEqual(new Set(ENCOUNTER_KINDS));
});

test.each([...LANDS, 'ruin'] as const)(
  'four scenes in five call for one of the skills of their ground: %s',
  (place) => {
    const scenes = setIn(place);
    const fitting = scenes.filter((scene) =>
      scene.approaches.some(({ check }) => check && LAND_SKILLS[place].includes(check)),
    );
    expect(fitting.length / scenes.length).toBeGreaterThanOrEqual(0.8);
  },
);

test('every effect and foe is used, friendship apart, and every type opens some approach', () => {
  const effects = approaches.flatMap(effectsOf).map((effect) => (effect.is === 'battle' ? effect.foe : effect.is));
  const plain = PLAIN_EFFECTS.filter((effect) => effect !== 'friend');
  expect(new Set(effects)).toEqual(new Set([...plain, ...FOES, 'hurt', 'money', 'item', 'next']));
  expect(new Set(approaches.flatMap(({ needs }) => (needs?.is === 'type' ? needs.type : [])))).toEqual(new Set(TYPES));
});

test.each([
  ['obstacle', 'overcome'],
  ['trap', 'overcome'],
  ['homesteader', 'helped'],
  ['remnant', 'remnant'],
] as const)('a passed check on any %s gives %s, which is never had for nothing', (kind, reward) => {
  for (const { title, approaches } of ofKind(kind)) {
    expect(
      approaches.some(({ check }) => check),
      title,
    ).toBe(true);
    for (const approach of approaches) {
      if (approach.check) expect(wins(approach, reward), title).toBe(true);
      else if (!approach.needs) expect(wins(approach, reward), title).toBe(false);
    }
  }
});

test('helping a homesteader without a check uses something up', () => {
  const sure = approaches.filter((approach) => wins(approach, 'helped') && !approach.check);
  expect(sure.length).toBeGreaterThan(0);
  expect(sure.filter((approach) => !usesUp(approach))).toEqual([]);
});

test('a trainer can always be battled, and always declined', () => {
  for (const { title, approaches } of ofKind('trainer')) {
    const free = approaches.filter(({ check, needs }) => !check && !needs);
    expect(new Set(free.map((approach) => wins(approach, 'battle'))), title).toEqual(new Set([true, false]));
  }
});

test('only a failed check strands a trainer, and in under one encounter in ten', () => {
  expect(approaches.filter((approach) => wins(approach, 'pit') || wins(approach, 'taken'))).toEqual([]);
  const stranding = approaches.flatMap(effectsOf).filter(({ is }) => is === 'pit' || is === 'taken');
  expect(stranding.length).toBeLessThan(ENCOUNTERS.length / 10);
});

test('Weedkiller has a use in every land but the mountains, and in ruins', () => {
  const weedy = ENCOUNTERS.flatMap(({ plant, where }) => (plant ? where : []));
  expect(new Set(weedy)).toEqual(new Set(['plains', 'badlands', 'forest', 'ruin']));
});

test('no scene of the trail has a blank to fill', () => {
  expect(blanksIn(ENCOUNTERS)).toEqual([]);
});
