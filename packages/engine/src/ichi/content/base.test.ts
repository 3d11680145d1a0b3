import { describe, expect, test } from 'vitest';
import { SEASONS } from '../calendar.ts';
import { LANDS, STATUSES, TAGS, TYPES } from './almanac.ts';
import { ALMANAC, LORE } from './base.ts';
import { idOf } from './ids.ts';
import { type Approach, ENCOUNTER_KINDS, type EncounterKind } from './lore.ts';
import { effectsOf } from './lore-flaws.ts';
import { FOES, PLAIN_EFFECTS } from './scene.ts';
import { validate } from './validate.ts';

const species = Object.values(ALMANAC.species);
const moves = Object.values(ALMANAC.moves);
const encounters = Object.values(LORE.encounters);
const characters = Object.values(LORE.characters);
const scenes = [...encounters, ...characters.flatMap((character) => character.scenes)];
const approaches = scenes.flatMap((scene) => scene.approaches);

const count = <T>(list: T[], fits: (entry: T) => unknown): number => list.filter(fits).length;
const wins = ({ success }: Approach, is: string) => success.effects.some((effect) => effect.is === is);
const ofKind = (...kinds: EncounterKind[]) => encounters.filter(({ kind }) => kinds.includes(kind));
const titlesOf = (list: { title: string }[]) => list.map(({ title }) => title);

test('all the base content is sound', () => {
  expect(validate(ALMANAC, LORE)).toEqual([]);
});

test('the content is plain JSON', () => {
  expect(JSON.parse(JSON.stringify([ALMANAC, LORE]))).toStrictEqual([ALMANAC, LORE]);
});

test('an id is its entry’s name, and has no hyphen, which is kept for packs', () => {
  expect(idOf('The Baron’s Wire')).toBe('theBaronsWire');
  const ids = [ALMANAC.species, ALMANAC.moves, LORE.encounters].flatMap(Object.keys);
  expect(ids.filter((id) => !/^[a-zA-Z]+$/.test(id))).toEqual([]);
});

describe('the almanac', () => {
  const firsts = species.filter(({ stage }) => stage === 1);

  test('at least 60 species stand in lines of two or three, each with a look of its own', () => {
    expect(species.length).toBeGreaterThanOrEqual(60);
    const lines = firsts.map(({ look }) => species.filter((other) => other.look === look));
    expect(lines.flat()).toHaveLength(species.length);
    expect(new Set(lines.map((line) => line.length))).toEqual(new Set([2, 3]));
    for (const line of lines) {
      expect(line.map(({ evolvesTo }) => evolvesTo)).toEqual([...line.slice(1).map(({ name }) => idOf(name)), null]);
    }
  });

  test('a species starts with a move of its own type', () => {
    expect(species.filter(({ types, move }) => !types.some((type) => type === ALMANAC.moves[move]?.type))).toEqual([]);
  });

  test.each(TYPES)('%s has four species or more, one fair starter and six moves', (type) => {
    expect(count(species, ({ types, rare }) => types.includes(type) && !rare)).toBeGreaterThanOrEqual(4);
    const starters = species.filter(({ starter, types }) => starter && types[0] === type);
    expect(starters.map(({ stats }) => stats.hd >= 2)).toEqual([true]);
    const own = moves.filter((move) => move.type === type);
    expect(own).toHaveLength(6);
    expect(count(own, ({ kind }) => kind === 'physical' || kind === 'special')).toBeGreaterThanOrEqual(4);
    expect(own.map(({ kind }) => kind)).toEqual(expect.arrayContaining(['physical', 'special', 'status']));
  });

  test.each(LANDS)('the %s have ten common lines, of ten types between them, and a rare one', (land) => {
    const here = firsts.filter(({ lands }) => lands.includes(land));
    const common = here.filter(({ rare }) => !rare);
    expect(common.length).toBeGreaterThanOrEqual(10);
    expect(new Set(common.flatMap(({ types }) => types)).size).toBeGreaterThanOrEqual(10);
    expect(here.length).toBeGreaterThan(common.length);
  });

  test('each status has three moves or more, and most types have a weather', () => {
    for (const status of STATUSES) {
      expect(count(moves, (move) => move.kind === 'status' && move.status === status)).toBeGreaterThanOrEqual(3);
    }
    expect(count(moves, ({ kind }) => kind === 'weather')).toBeGreaterThan(TYPES.length / 2);
  });

  test.each(TAGS)('%s has one Knack, and lines and moves that help with it', (tag) => {
    expect(count(Object.values(ALMANAC.knacks), (knack) => knack.tag === tag)).toBe(1);
    expect(count(firsts, ({ tags }) => tags.includes(tag))).toBeGreaterThanOrEqual(3);
    expect(count(moves, ({ tags }) => tags.includes(tag))).toBeGreaterThanOrEqual(2);
  });

  test.each(TYPES)('%s is effective against two and ineffective against two, and two are each against it', (type) => {
    const { effective, ineffective } = ALMANAC.chart[type];
    expect([effective.length, ineffective.length, new Set([...effective, ...ineffective]).size]).toEqual([2, 2, 4]);
    expect(count([...TYPES], (other) => ALMANAC.chart[other].effective.includes(type))).toBe(2);
    expect(count([...TYPES], (other) => ALMANAC.chart[other].ineffective.includes(type))).toBe(2);
  });

  test('light beats dragon, and dragon is ineffective against water', () => {
    expect(ALMANAC.chart.light.effective).toContain('dragon');
    expect(ALMANAC.chart.dragon.ineffective).toContain('water');
  });
});

describe('the encounters', () => {
  test('there are at least 72, and every scene is a choice', () => {
    expect(encounters.length).toBeGreaterThanOrEqual(72);
    expect(titlesOf(scenes.filter((scene) => scene.approaches.length < 2))).toEqual([]);
  });

  test.each(LANDS.flatMap((land) => SEASONS.map((season) => [land, season] as const)))(
    'the %s in %s have eight hazards, and two of everything else',
    (land, season) => {
      const here = (...kinds: EncounterKind[]) =>
        count(ofKind(...kinds), ({ where, seasons }) => where.includes(land) && (seasons?.includes(season) ?? true));
      expect(here('obstacle', 'trap')).toBeGreaterThanOrEqual(8);
      for (const kind of ENCOUNTER_KINDS) expect(here(kind), kind).toBeGreaterThanOrEqual(2);
    },
  );

  test('ruins have ten hazards and five remnants', () => {
    expect(count(ofKind('obstacle', 'trap'), ({ where }) => where.includes('ruin'))).toBeGreaterThanOrEqual(10);
    expect(count(ofKind('remnant'), ({ where }) => where.includes('ruin'))).toBeGreaterThanOrEqual(5);
  });

  test('every tag is called for about as often, but for run and camp, which the trail calls for anyway', () => {
    const calls = (tag: string) =>
      count(
        encounters.flatMap((encounter) => encounter.approaches),
        ({ check }) => check === tag,
      );
    const usual = TAGS.filter((tag) => tag !== 'run' && tag !== 'camp').map(calls);
    expect(Math.max(...usual)).toBeLessThanOrEqual(1.5 * Math.min(...usual));
    for (const tag of ['run', 'camp']) {
      expect(calls(tag)).toBeGreaterThanOrEqual(3);
      expect(calls(tag)).toBeLessThan(Math.min(...usual));
    }
  });

  test('every effect and foe is used, and every type opens some approach', () => {
    const effects = approaches.flatMap(effectsOf).map((effect) => (effect.is === 'battle' ? effect.foe : effect.is));
    expect(new Set(effects)).toEqual(new Set([...PLAIN_EFFECTS, ...FOES, 'hurt', 'money', 'item']));
    expect(new Set(approaches.flatMap(({ needs }) => (needs?.is === 'type' ? needs.type : [])))).toEqual(
      new Set(TYPES),
    );
  });

  test.each([
    ['obstacle', 'overcome'],
    ['trap', 'overcome'],
    ['homesteader', 'helped'],
    ['remnant', 'remnant'],
  ] as const)('a passed check on any %s gives %s, which is never had for nothing', (kind, reward) => {
    for (const { title, approaches } of ofKind(kind)) {
      expect(
        count(approaches, ({ check }) => check),
        title,
      ).toBeGreaterThan(0);
      for (const approach of approaches) {
        if (approach.check) expect(wins(approach, reward), title).toBe(true);
        else if (!approach.needs) expect(wins(approach, reward), title).toBe(false);
      }
    }
  });

  test('helping a homesteader without a check uses something up', () => {
    const sure = approaches.filter((approach) => wins(approach, 'helped') && !approach.check);
    expect(sure.length).toBeGreaterThan(0);
    expect(sure.filter(({ needs }) => !(needs?.is === 'money' || (needs?.is === 'item' && needs.spend)))).toEqual([]);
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
    expect(stranding.length).toBeLessThan(encounters.length / 10);
  });

  test('Weedkiller has a use in every land but the mountains, and in ruins', () => {
    const weedy = encounters.flatMap(({ plant, where }) => (plant ? where : []));
    expect(new Set(weedy)).toEqual(new Set(['plains', 'badlands', 'forest', 'ruin']));
  });
});

describe('the rest of the lore', () => {
  test('there are seventeen characters, enough for every office', () => {
    const holding = (role: string) => count(characters, (character) => character.role === role);
    expect(['baron', 'tycoon', 'ranger', 'leader', 'wanderer'].map(holding)).toEqual([2, 2, 3, 7, 3]);
  });

  test('each character has three scenes, and can still be befriended in the last, which repeats', () => {
    for (const { name, scenes } of characters) {
      expect(scenes, name).toHaveLength(3);
      expect(
        scenes[2]?.approaches.some((approach) => !approach.needs && wins(approach, 'friend')),
        name,
      ).toBe(true);
    }
  });

  test('there are four mysteries, each of four secrets and eight relics', () => {
    const sizes = Object.values(LORE.mysteries).map(({ secrets, relics }) => [secrets.length, relics.length]);
    expect(sizes).toEqual(Array(4).fill([4, 8]));
  });

  test('there are places, pleas, letters and names enough to deal a region', () => {
    const { ruins, landmarks, pleas, letters, names } = LORE;
    const lists = [ruins, pleas, letters, names.settlements, names.folk, names.bandits];
    expect(lists.map((list) => list.length)).toEqual([8, 24, 5, 24, 40, 10]);
    for (const land of LANDS) expect([landmarks[land].length, names.routes[land].length]).toEqual([8, 10]);
    expect(new Set(pleas.map(({ tag }) => tag))).toEqual(new Set(TAGS));
  });

  test('pleas and letters name a person and a place, and nothing else has a blank to fill', () => {
    const { pleas, letters, ...rest } = LORE;
    const blanksIn = (value: unknown) => new Set(JSON.stringify(value).match(/\{\w+\}/g));
    for (const text of [...pleas, ...letters]) expect(blanksIn(text)).toEqual(new Set(['{name}', '{place}']));
    expect(blanksIn([rest, ALMANAC, titlesOf(pleas)]).size).toBe(0);
  });
});
