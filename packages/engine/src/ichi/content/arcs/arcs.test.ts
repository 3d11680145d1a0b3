import { expect, test } from 'vitest';
import { STORY_RULINGS } from '../../story/rulings.ts';
import { LORE } from '../base.ts';
import { BURIED } from './buried.ts';
import { ARCS } from './index.ts';
import { LEGACIES } from './legacies.ts';

const chapters = ARCS.flatMap((arc) =>
  arc.chapters.map((chapter, index) => ({ ...chapter, last: index === arc.chapters.length - 1 })),
);

test('every arc has its own deeds, and a chapter for each span of months', () => {
  expect(new Set(ARCS.map(({ deeds }) => deeds)).size).toBe(ARCS.length);
  expect(ARCS.map((arc) => arc.chapters.length)).toEqual(ARCS.map(() => STORY_RULINGS.chapterMonths.length));
});

test.each(chapters)(
  '$title offers each magnate a safe stance and a bold one, and the truth only at the end',
  (chapter) => {
    for (const { stances } of [chapter.town, chapter.site]) {
      const usual = ['baron safe', 'baron bold', 'tycoon safe', 'tycoon bold'];
      expect(stances.map(({ side, trial }) => `${side} ${trial ? 'bold' : 'safe'}`)).toEqual(
        chapter.last ? [...usual, 'truth bold'] : usual,
      );
    }
    expect('truth' in chapter.outcomes).toBe(chapter.last);
    expect(
      JSON.stringify(chapter)
        .match(/\{\w+\}/g)
        .filter((blank) => !['{site}', '{stake}'].includes(blank)),
    ).toEqual([]);
  },
);

test('the magnates of an arc are the ones met on the trail', () => {
  const known = Object.values(LORE.characters).map(({ name, look }) => ({ name, look }));
  for (const { name, look } of ARCS.flatMap(({ magnates }) => Object.values(magnates)))
    expect(known).toContainEqual({ name, look });
});

test('every mystery has a legacy of its own, and no buried ruin shares a name with a dealt one', () => {
  const boons = Object.keys(LORE.mysteries).map((id) => LEGACIES[id].boon);
  expect(new Set(boons).size).toBe(boons.length);
  const names = [...BURIED, ...LORE.ruins].map(({ name }) => name);
  expect(new Set(names).size).toBe(names.length);
});
