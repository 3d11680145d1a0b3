import { describe, expect, test } from 'vitest';
import { LANDS, STATUSES, TAGS, TYPES } from './almanac.ts';
import { ALMANAC, LORE } from './base.ts';
import { idOf } from './ids.ts';
import type { Approach } from './lore.ts';
import { validate } from './validate.ts';

const species = Object.values(ALMANAC.species);
const moves = Object.values(ALMANAC.moves);
const characters = Object.values(LORE.characters);

const count = <T>(list: T[], fits: (entry: T) => unknown): number => list.filter(fits).length;
const wins = ({ success }: Approach, is: string) => success.effects.some((effect) => effect.is === is);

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
    expect(own.map(({ kind }) => kind)).toEqual(expect.arrayContaining(['physical', 'special']));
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
      expect(
        count(moves, (move) => move.effects.some((each) => each.is === 'inflict' && each.status === status)),
      ).toBeGreaterThanOrEqual(3);
    }
    expect(count(moves, ({ effects }) => effects.some(({ is }) => is === 'weather'))).toBeGreaterThan(TYPES.length / 2);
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

describe('the rest of the lore', () => {
  test('there are characters enough for every office', () => {
    const holding = (role: string) => count(characters, (character) => character.role === role);
    expect(['baron', 'tycoon', 'ranger', 'leader', 'wanderer', 'townsfolk'].map(holding)).toEqual([2, 2, 3, 7, 3, 6]);
  });

  test('each character has three scenes, and can still be befriended in the last', () => {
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

  test('there are places, letters and names enough to deal a region', () => {
    const { ruins, landmarks, letters, names } = LORE;
    const lists = [ruins, letters, names.settlements, names.folk, names.bandits];
    expect(lists.map((list) => list.length)).toEqual([8, 5, 24, 40, 10]);
    for (const land of LANDS) expect([landmarks[land].length, names.routes[land].length]).toEqual([8, 10]);
  });

  test('letters name a person and a place, and the fixed lore has no blank to fill', () => {
    const { letters, mysteries, ruins, landmarks, names } = LORE;
    const blanksIn = (value: unknown) => new Set(JSON.stringify(value).match(/\{\w+\}/g));
    for (const text of letters) expect(blanksIn(text)).toEqual(new Set(['{name}', '{place}']));
    expect(blanksIn([characters, mysteries, ruins, landmarks, names, ALMANAC]).size).toBe(0);
  });
});
