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

test.each(Object.keys(RULINGS))('the rulebook quotes the ruling %s from the game in hand', (ruling) => {
  expect(JSON.stringify(rulebook({ ...RULINGS, [ruling]: 987 }))).toContain('987');
});
