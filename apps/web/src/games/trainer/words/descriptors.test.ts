import { monster } from '@monster-trainer/engine/trainer/testing';
import { expect, test } from 'vitest';
import { narrateMonster, narrateTrainer, varyBy } from './descriptors.ts';

const first = ([wording]) => wording;

function blow(attacking: string, vary = first) {
  const { subject, means } = narrateMonster('Pip', monster({ lore: { attacking } }), 'attacking', vary);
  return `${subject} hits Grub${means}.`;
}

test.each([
  ['shovel claws', 'Pip hits Grub with its shovel claws.'],
  ['Very sharp elbows.', 'Pip hits Grub with its very sharp elbows.'],
  ['A big stick', 'Pip hits Grub with a big stick.'],
  ['my iron tail', 'Pip hits Grub with its iron tail.'],
  ['Claws of steel', 'Pip hits Grub with its claws of steel.'],
  ['LASER EYES', 'Pip hits Grub with its LASER EYES.'],
  ['Thor’s hammer', 'Pip hits Grub with Thor’s hammer.'],
  ['Fierce', 'Pip, fierce as ever, hits Grub.'],
  ['extremely dangerous', 'Pip, extremely dangerous, hits Grub.'],
  ['Strong as an ox', 'Pip, strong as an ox, hits Grub.'],
  ['Always hungry', 'Pip, always hungry, hits Grub.'],
  ['Will of iron', 'Pip hits Grub with its will of iron.'],
  ['Pulls faces', 'Pip, who pulls faces, hits Grub.'],
  ['Never lets go', 'Pip, who never lets go, hits Grub.'],
  ['Blunts other monsters', 'Pip (“Blunts other monsters”) hits Grub.'],
  ['really hurts', 'Pip (“really hurts”) hits Grub.'],
  ['it bites', 'Pip (“it bites”) hits Grub.'],
  ['"I will eat you!"', '“I will eat you!” Pip hits Grub.'],
  ['鋭い爪', 'Pip (“鋭い爪”) hits Grub.'],
  ['مخالب حادة', 'Pip (“\u2068مخالب حادة\u2069”) hits Grub.'],
  ['<b>$& claws</b>', 'Pip (“<b>$& claws</b>”) hits Grub.'],
  ['', 'Pip hits Grub.'],
])('the descriptor %j tells a blow as: %s', (descriptor, sentence) => {
  expect(blow(descriptor)).toBe(sentence);
});

test('a Trainer’s descriptor tells their turn', () => {
  expect(narrateTrainer('Ada', 'Street smarts', first)).toEqual({ subject: 'Ada', means: ' with their street smarts' });
  expect(narrateTrainer('Ada', 'Born in a hedge', first).subject).toBe('Ada, born in a hedge,');
  expect(narrateTrainer('Ada', 'A farmer', first).subject).toBe('Ada (“A farmer”)');
});

test('the same dice give the same line, and other dice give others', () => {
  const line = (faces: number[]) => blow('quick', varyBy({ pool: {}, faces }));
  const throws = Array.from({ length: 36 }, (_, at) => [1 + (at % 6), 1 + Math.floor(at / 6)]);
  expect(throws.map(line)).toEqual(throws.map(line));
  expect(new Set(throws.map(line)).size).toBe(3);
});
