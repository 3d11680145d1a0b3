import { ITEMS, RULINGS, type Rulings } from '@monster-trainer/engine/ichi';
import { expect, test } from 'vitest';
import { rulebookMarkdown } from '../../../ui/book/rulebook-parts.ts';
import { CREDIT, rulebook } from './rulebook.ts';

test('docs/ichi-plains.md is the rulebook in the game (npm test -- --update rewrites it)', async () => {
  const key =
    '`P` marks a printed rule, which is fixed. `B` marks a mechanic from the author’s other posts. `R` marks one of our rulings. This page is generated from `apps/web/src/games/ichi/words/rulebook.ts`.';
  await expect(rulebookMarkdown('Ichi Plains', [CREDIT, key], rulebook(RULINGS))).toMatchFileSnapshot(
    '../../../../../../docs/ichi-plains.md',
  );
});

/** For each number in a table of rulings, its path and the table with that number changed. */
function retunings(value: unknown, path: string): [path: string, retuned: unknown][] {
  if (typeof value === 'number') return [[path, value + 1]];
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) =>
    retunings(inner, `${path}.${key}`).map(([at, retuned]): [string, unknown] => [
      at,
      Object.assign(structuredClone(value), { [key]: retuned }),
    ]),
  );
}

test('the rulebook follows every number in the rulings of the campaign in hand', () => {
  const usual = JSON.stringify(rulebook(RULINGS));
  const all = retunings(RULINGS, 'rulings');
  expect(all.length).toBeGreaterThan(Object.keys(RULINGS).length);
  const unquoted = all.filter(([, retuned]) => JSON.stringify(rulebook(retuned as Rulings)) === usual);
  expect(unquoted.map(([path]) => path)).toEqual([]);
});

test('the rulebook prices every item', () => {
  const text = rulebookMarkdown('', [], rulebook(RULINGS));
  for (const { name, price, boosts } of Object.values(ITEMS))
    expect(text).toContain(boosts ? `${name} (${boosts}, ${price}c)` : `**${name}.** ${price}c.`);
});
