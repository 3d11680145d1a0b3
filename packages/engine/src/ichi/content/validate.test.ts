import { expect, test } from 'vitest';
import { type Almanac, entryOf } from './almanac.ts';
import { ALMANAC, LORE } from './base.ts';
import { keyed } from './ids.ts';
import type { Lore } from './lore.ts';
import { simply, using } from './scene.ts';
import { validate } from './validate.ts';

type Spoil = (almanac: Almanac, lore: Lore) => unknown;

const matchkit =
  (changes: object): Spoil =>
  ({ species }) =>
    Object.assign(entryOf(species, 'matchkit'), changes);

test.each<[string, Spoil, string]>([
  ['a move that does not exist', matchkit({ move: 'nothing' }), 'species.matchkit.move'],
  ['an evolution that does not exist', matchkit({ evolvesTo: 'nothing' }), 'species.matchkit.evolvesTo'],
  ['a die too many', matchkit({ stats: { hd: 3, stamina: 2, fd: 2 } }), 'species.matchkit.stats'],
  ['a type given twice', matchkit({ types: ['fire', 'fire'] }), 'species.matchkit.types'],
  ['untidy text', matchkit({ about: 'Two  spaces.' }), 'species.matchkit.about'],
  [
    'an encounter that offers friendship',
    (_, { encounters }) => entryOf(encounters, 'quicksand').approaches.push(simply('Chat', 'It listens.', 'friend')),
    'encounters.quicksand.approaches',
  ],
  [
    'a character’s scene with no free approach',
    (_, { characters }) =>
      entryOf(characters, 'honestBarnaby').scenes[0]?.approaches.fill(using('rope', 'Tie', 'Tied.')),
    'characters.honestBarnaby.scenes.0.approaches',
  ],
])('%s is a flaw', (_, spoil, path) => {
  const [almanac, lore] = structuredClone([ALMANAC, LORE] as const);
  spoil(almanac, lore);
  expect(validate(almanac, lore).map((flaw) => flaw.path.join('.'))).toEqual([path]);
});

test('two entries of a table cannot share a name', () => {
  expect(() => keyed(['Hot Iron', 'hot iron'], String)).toThrow('hotIron');
});
