import { expect, test } from 'vitest';
import { MONTHS_A_YEAR, SEASONS } from '../../calendar.ts';
import { suits } from '../../folk/pastime.ts';
import { isTownEffect } from '../../folk/visit.ts';
import { MAX_TRAINERS } from '../../options.ts';
import { ALMANAC, LORE } from '../base.ts';
import { blanksIn } from '../encounters/stakes.fixture.ts';

const THREE_YEARS = 3 * SEASONS.length;
const characters = Object.values(LORE.characters);
const townsfolk = characters.filter(({ role }) => role === 'townsfolk');
const temperaments = Object.values(LORE.folk.temperaments);
const pastimes = Object.values(LORE.folk.pastimes);

const outcomesOf = ({ label, check }) => [`${label} true`, ...(check ? [`${label} false`] : [])];
const effectsOf = ({ success, failure }) => [...success.effects, ...(failure?.effects ?? [])];

test.each(characters)('$name remembers every way that a meeting can go, and teaches a check', (character) => {
  const { scenes, memories, teaches } = character;
  const keyOf = ({ of, passed }) => `${of} ${passed}`;
  const outcomes = [];
  let opened = [];
  for (const { approaches } of scenes.slice(0, -1)) {
    const ways = [...opened, ...approaches].flatMap(outcomesOf);
    opened = memories.flatMap((memory) => (ways.includes(keyOf(memory)) && memory.opens) || []);
    outcomes.push(...ways);
  }
  expect(memories.map(keyOf).sort()).toEqual(outcomes.sort());
  expect(new Set(outcomes).size).toBe(outcomes.length);
  expect(memories.some(({ opens }) => opens)).toBe(true);
  expect(teaches).toBeDefined();
});

test('there are callers and rivals’ meetings for three years, none with the title of another', () => {
  const titles = characters.flatMap(({ scenes }) => scenes.map(({ title }) => title));
  expect(new Set(titles).size).toBe(titles.length);
  expect(townsfolk.flatMap(({ scenes }) => scenes).length).toBeGreaterThanOrEqual(THREE_YEARS);
  for (const { meetings } of temperaments) expect(new Set(meetings.map(({ title }) => title)).size).toBe(THREE_YEARS);
});

test('a full table can be dealt rivals who share no name or face with anybody', () => {
  const rivals = temperaments.flatMap(({ people }) => people);
  const names = [...rivals, ...characters].map(({ name }) => name).concat(LORE.names.folk);
  expect(rivals.length).toBeGreaterThanOrEqual(MAX_TRAINERS);
  expect(new Set(names).size).toBe(names.length);
  expect(new Set([...rivals, ...characters].map(({ look }) => look)).size).toBe(rivals.length + characters.length);
});

test('any legamon can have quality time in every month of two years, and never the same scene', () => {
  for (const species of Object.values(ALMANAC.species)) {
    // The worst draw: always one that will go on suiting, while the Bond rises only by the action's own +1.
    const left = pastimes.toSorted((one, other) => (one.suits.upTo ?? 0) - (other.suits.upTo ?? 0));
    for (let month = 1; month <= 2 * MONTHS_A_YEAR; month++) {
      const next = left.findIndex((pastime) => suits(pastime, species, month + 1));
      expect(next, `${species.name} in month ${month}`).toBeGreaterThanOrEqual(0);
      left.splice(next, 1);
    }
    expect(pastimes.some((pastime) => 'bodies' in pastime.suits && suits(pastime, species, 1))).toBe(true);
  }
});

test('every scene of quality time offers different things, one of them for nothing and for sure', () => {
  for (const { title, approaches } of pastimes) {
    expect(new Set(approaches.map(({ success }) => success.effects[0].is)).size, title).toBeGreaterThan(1);
    expect(
      approaches.some(({ check, needs }) => !check && !needs),
      title,
    ).toBe(true);
  }
});

test('a scene in town has no effect that only the trail can pay', () => {
  const opened = townsfolk.flatMap(({ memories }) => memories.flatMap(({ opens }) => opens ?? []));
  const scenes = [...townsfolk.flatMap((character) => character.scenes), ...pastimes];
  const effects = [...opened, ...scenes.flatMap(({ approaches }) => approaches)].flatMap(effectsOf);
  expect(effects.filter((effect) => !isTownEffect(effect))).toEqual([]);
});

test('each line has only the blanks that are filled in for it', () => {
  expect(blanksIn(pastimes)).toEqual(['{name}']);
  expect(blanksIn(characters)).toEqual([]);
  for (const { greeting, heard, ...rest } of temperaments) {
    const { badge, evolved, ...others } = heard;
    expect([greeting, badge, evolved, [others, rest]].map(blanksIn)).toEqual([
      ['{theirs}', '{yours}'],
      ['{place}'],
      ['{yours}'],
      [],
    ]);
  }
});
