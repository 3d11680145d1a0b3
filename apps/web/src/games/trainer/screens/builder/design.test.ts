import { objection, seededDice } from '@monster-trainer/engine/core';
import {
  type Build,
  type Choice,
  monsterTrainer,
  offered,
  PRESETS,
  TEXT_LIMITS,
} from '@monster-trainer/engine/trainer';
import { expect, test } from 'vitest';
import { completed, isDesign } from './design.ts';

const { state } = monsterTrainer.setup(PRESETS.quick, ['s1', 's2'], { dice: seededDice(1), now: 0 });
const choice = offered(state, 's1', 'build')[0] as Choice<Build>;
const blank = choice.command;

test('a design whose text runs over is completed by cutting it between characters, and nothing else changes', () => {
  const family = '👩‍👩‍👧';
  const monsterLore = { ...blank.monsterLore, health: `a${'\u0301'.repeat(5000)}`, description: 'Round and kind' };
  const design: Build = { ...blank, monsterType: 'digging', name: family.repeat(99), monsterLore };
  expect(objection(choice, design)).not.toBeNull();
  expect(objection(choice, completed(design))).toBeNull();
  expect(completed(design)).toEqual({
    ...design,
    name: family.repeat(TEXT_LIMITS.name),
    monsterLore: { ...monsterLore, health: '' },
  });
});

test('a stored design is taken up again only if it could be built', () => {
  expect(isDesign(choice, { ...blank, name: 'x'.repeat(500) })).toBe(true);
  const { monsterLore: _, ...older } = blank;
  for (const stored of [
    older,
    'text',
    [],
    { ...blank, name: 7 },
    { ...blank, special: 'gone' },
    { ...blank, place: -1 },
  ])
    expect(isDesign(choice, stored)).toBe(false);
});
