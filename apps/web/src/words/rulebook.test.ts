import { RULINGS } from '@monster-trainer/engine/trainer';
import { expect, test } from 'vitest';
import { CREDIT, rulebook } from './rulebook.ts';

test('docs/rulebook.md is the rulebook in the game (npm test -- --update rewrites it)', async () => {
  const chapters = Object.values(rulebook(RULINGS)).map(({ title, rules }) =>
    [
      `## ${title}\n`,
      ...rules.map(
        ({ from, name, text }) => `- \`${from === 'printed' ? 'P' : 'R'}\` ${name ? `**${name}.** ` : ''}${text}`,
      ),
    ].join('\n'),
  );
  const key =
    '`P` marks a printed rule, which is fixed. `R` marks one of our rulings. This page is generated from `apps/web/src/words/rulebook.ts`.';
  await expect(`${['# Rulebook', CREDIT, key, ...chapters].join('\n\n')}\n`).toMatchFileSnapshot(
    '../../../../docs/rulebook.md',
  );
});

test.each(Object.keys(RULINGS))('the rulebook quotes the ruling %s from the game in hand', (ruling) => {
  expect(JSON.stringify(rulebook({ ...RULINGS, [ruling]: 987 }))).toContain('987');
});
