// The descriptors that players wrote, worked into what is told of their turns and blows.
import type { Monster, Roll, Stat } from '@monster-trainer/engine/trainer';
import { named } from '../../../ui/text.ts';
import { describe } from '../art/describe.ts';
import { owned, phraseOf, quoted } from './phrase.ts';

export { quoted };

/** Picks one of several wordings. The dice do the picking, so every viewer and every replay reads the same line. */
export type Vary = <T>(wordings: readonly [T, ...T[]]) => T;

export function varyBy(...rolls: Roll[]): Vary {
  let seed = rolls.flatMap(({ faces }) => faces).reduce((sum, face) => (sum * 31 + face) % 65_521, 7);
  return (wordings) => {
    seed = (seed * 75 + 74) % 65_537;
    return wordings[(seed >> 3) % wordings.length] ?? wordings[0];
  };
}

/** The parts of a sentence such as `${subject} hits Grub${means}`. The descriptor is in one of them, or in neither. */
export interface Narration {
  subject: string;
  means: string;
}

const plain = (subject: string): Narration => ({ subject, means: '' });

function narrate(name: string, pronoun: string, descriptor: string, vary: Vary): Narration {
  const phrase = phraseOf(descriptor);
  if (!phrase) return plain(name);
  const { kind, text } = phrase;
  switch (kind) {
    case 'thing':
      return { subject: name, means: ` ${vary(['with', 'with', 'using'])} ${owned(text, pronoun)}` };
    case 'quality':
      return plain(`${name}, ${text}${text.includes(' ') ? '' : vary([' as ever', ' as always', ''])},`);
    case 'habit':
      return plain(`${name}, who ${text},`);
    case 'saying':
      // One that ends as a sentence does can stand as one.
      return plain(/[.!?…。！？]$/.test(text) ? `${quoted(text)} ${name}` : `${name} (${quoted(text)})`);
  }
}

/** `who` is ready for a sentence already. */
export const narrateTrainer = (who: string, descriptor: string | undefined, vary: Vary): Narration =>
  narrate(who, 'their', descriptor ?? '', vary);

/** A player's own words always tell it. Words that we made up are a joke, which wears thin, so they seldom do. */
export function narrateMonster(name: string, monster: Monster | undefined, stat: Stat, vary: Vary): Narration {
  const madeUp = monster && vary([false, false, false, true]) ? describe(monster)[stat] : '';
  return narrate(named(name), 'its', monster?.lore?.[stat] || madeUp, vary);
}
