// What every scene of the trail, plea, stage of a threat and rescue has in common.
import { describe, expect, test } from 'vitest';
import { TAGS } from '../almanac.ts';
import { idOf } from '../ids.ts';
import type { Scene } from '../lore.ts';
import { PLEAS } from '../pleas/index.ts';
import { RESCUES } from '../rescues/index.ts';
import { THREATS } from '../threats/index.ts';
import { ENCOUNTERS } from './index.ts';
import { obviousIn, pointlessIn, resultsOf, unfolded } from './stakes.fixture.ts';

/** In characters. A phone has room for about a line of label and four lines of passage. */
const LONGEST = { title: 32, label: 36, text: 150 };

const SETS: [string, Scene[]][] = [
  ['trail scenes', ENCOUNTERS.flatMap(unfolded)],
  ['pleas', PLEAS],
  ['stages of threats', THREATS.flatMap(({ stages }) => stages)],
  ['rescues', RESCUES],
];

const tagsOf = ({ approaches }: Scene) => approaches.flatMap(({ check }) => check ?? []);
const textsOf = ({ text, approaches }: Scene) => [text, ...approaches.flatMap(resultsOf).map((result) => result.text)];
const repeatsIn = (list: string[]) => list.filter((entry, index) => list.indexOf(entry) !== index);

const scenes = SETS.flatMap(([, set]) => set);

test('no two scenes share a title, an id or a line', () => {
  const passages = [...scenes, ...THREATS, ...THREATS.map(({ showdown }) => showdown)];
  expect(repeatsIn(passages.map(({ title }) => idOf(title)))).toEqual([]);
  expect(repeatsIn(scenes.flatMap(textsOf))).toEqual([]);
});

describe.each(SETS)('the %s', (_, set) => {
  test('are short enough for a phone', () => {
    const over = (most: number, texts: string[]) => texts.filter(({ length }) => length > most);
    const labels = set.flatMap(({ approaches }) => approaches.map(({ label }) => label));
    const titles = set.map(({ title }) => title);
    expect(over(LONGEST.title, titles)).toEqual([]);
    expect(over(LONGEST.label, labels)).toEqual([]);
    expect(over(LONGEST.text, set.flatMap(textsOf))).toEqual([]);
  });

  test('each offer a choice, and never one kind of check or one label twice', () => {
    for (const scene of set) {
      expect(scene.approaches.length, scene.title).toBeGreaterThan(1);
      expect(repeatsIn([...tagsOf(scene), ...scene.approaches.map(({ label }) => label)]), scene.title).toEqual([]);
    }
  });

  test('have no approach that another always beats, even at the same odds', () => {
    expect(set.flatMap(pointlessIn)).toEqual([]);
  });

  test('have no approach that beats all the rest, even with the item or type that it needs', () => {
    expect(set.flatMap(obviousIn)).toEqual([]);
  });

  test('make every failure cost something', () => {
    const free = set.filter(({ approaches }) => approaches.some(({ failure }) => failure?.effects.length === 0));
    expect(free.map(({ title }) => title)).toEqual([]);
  });

  test('call for each kind of check within a third of its fair share', () => {
    const tags = set.flatMap(tagsOf);
    const fair = tags.length / TAGS.length;
    const uneven = TAGS.filter((tag) => Math.abs(tags.filter((other) => other === tag).length - fair) > fair / 3);
    expect(uneven).toEqual([]);
  });
});
