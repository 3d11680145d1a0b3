import { RULINGS } from '@monster-trainer/engine/trainer';
import { expect, test } from 'vitest';
import { rulebookMarkdown } from '../../../ui/book/rulebook-parts.ts';
import { CREDIT, rulebook } from './rulebook.ts';

test('docs/rulebook.md is the rulebook in the game (npm test -- --update rewrites it)', async () => {
  const key =
    '`P` marks a printed rule, which is fixed. `R` marks one of our rulings. This page is generated from `apps/web/src/games/trainer/words/rulebook.ts`.';
  await expect(rulebookMarkdown('Rulebook', [CREDIT, key], rulebook(RULINGS))).toMatchFileSnapshot(
    '../../../../../../docs/rulebook.md',
  );
});

const { rivalsEnrage, ...amounts } = RULINGS;

test('the rulebook says that rivals are enraged only in a game where they are', () => {
  const says = (rivalsEnrage) => JSON.stringify(rulebook({ ...RULINGS, rivalsEnrage })).includes('nothing but Attack');
  expect([says(rivalsEnrage), says(0)]).toEqual([true, false]);
});

test.each(Object.keys(amounts))('the rulebook quotes the ruling %s from the game in hand', (ruling) => {
  expect(JSON.stringify(rulebook({ ...RULINGS, [ruling]: 987 }))).toContain('987');
});
