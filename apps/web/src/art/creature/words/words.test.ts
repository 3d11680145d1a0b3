import { expect, test } from 'vitest';
import { partsFromWords } from './index.ts';

test.each([
  [
    'a black cross between a dog and a bat',
    { body: 'hound', muzzle: 'dog', ears: 'bat', wings: 'leathery', coat: 'jet-black' },
  ],
  [
    'a reptilian horse',
    { body: 'steed', muzzle: 'horse', marking: 'scaly', tail: 'lizard', eyes: 'slit', coat: 'emerald' },
  ],
  [
    'a shaggy green owl with antlers',
    { body: 'bird', muzzle: 'hook', eyes: 'saucer', fur: 'shaggy', horns: 'antlers', coat: 'emerald' },
  ],
  ['a lion with eagle wings and a scorpion’s tail', { fur: 'mane', muzzle: 'cat', wings: 'feathered', tail: 'sting' }],
  ['body of a pig and the head of an owl', { body: 'beast', tail: 'curl', muzzle: 'hook' }],
  ['wolf w/ horns & spikes', { muzzle: 'snout', horns: 'horns', fur: 'spines' }],
  ['an owlbear', { muzzle: 'hook', body: 'beast' }],
  ['black cat big ears', { muzzle: 'cat', coat: 'jet-black', ears: 'flap' }],
  [
    'a dark blue whale with red eyes and yellow spots',
    { coat: 'midnight-blue', iris: 'cherry-red', marking: 'spotted', markColour: 'lemon' },
  ],
  ['a black winged horse', { coat: 'jet-black', wings: 'feathered' }],
  ['a black-winged horse', { coat: 'chestnut', accent: 'jet-black' }],
  ['a one-eyed slime', { body: 'blob', eyes: 'single' }],
  ['a cat with a striped tail', { tail: 'ringed', marking: 'plain' }],
  ['a cat that eats fish', { body: 'sitter', tail: 'curl' }],
  ['a dog with no tail', { muzzle: 'dog', tail: 'none' }],
  ['a tailless dog', { muzzle: 'dog', tail: 'none' }],
  ['a dragon without wings or horns', { muzzle: 'jaw', wings: 'none', horns: 'none' }],
  ['no tail big ears', { tail: 'none', ears: 'flap' }],
  ['a fox with no tail and long ears', { tail: 'none', ears: 'long' }],
])('%s', (text, parts) => {
  expect(partsFromWords(text)).toMatchObject(parts);
});

test.each([
  '  A BLACK Wolf,with WINGS!! ',
  'black wolves with a wing',
  'ｂｌａｃｋ wölf\r\nwith wings',
  'blackish, wolflike, winged',
])('case, spacing, accents and endings change nothing: %j', (text) =>
  expect(partsFromWords(text)).toEqual(partsFromWords('a black wolf with wings')),
);

test('words that are in no table propose nothing', () => {
  for (const text of ['', 'a walking toaster', 'constructor __proto__ toString', '犬', '- - , .', 'x'.repeat(5000)])
    expect(partsFromWords(text)).toEqual({});
});
