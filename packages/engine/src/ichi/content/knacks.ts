// The Knacks: one for each thing that a check can call for.
import type { Knack } from './almanac.ts';
import { keyed } from './ids.ts';

export const KNACKS = keyed<Knack>(
  [
    { tag: 'climb', name: 'Goat-Footed', about: 'You were fetched off the barn roof before you could talk.' },
    { tag: 'swim', name: 'River Rat', about: 'Your folks ran a ferry, and you mostly went alongside.' },
    { tag: 'track', name: 'Sign Reader', about: 'A bent stalk tells you who, when, and in what temper.' },
    { tag: 'sneak', name: 'Soft Boots', about: 'Youngest of nine. You learned to reach the pantry unheard.' },
    { tag: 'forage', name: 'Lean-Year Cook', about: 'Where others see scrub, you see a fair supper.' },
    { tag: 'heal', name: 'Sawbones', about: 'You held the lamp for the vet until you knew the rest.' },
    { tag: 'lore', name: 'Bookworm', about: 'Your town had eleven books, and you have views on each.' },
    { tag: 'charm', name: 'Sweet Talker', about: 'Nobody has ever finished telling you off.' },
    { tag: 'run', name: 'Long Legs', about: 'School was six miles off, and you slept late.' },
    { tag: 'mend', name: 'Tinker', about: 'Given wire enough, nothing stays broken.' },
    { tag: 'dig', name: 'Well Digger', about: 'You know what ground will give and what will give way.' },
    {
      tag: 'camp',
      name: 'Drover’s Child',
      about: 'You were ten before you slept under a roof, and did not care for it.',
    },
  ],
  ({ name }) => name,
);
