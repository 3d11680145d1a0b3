// Recovery phrases: making one, reading one as it was typed, and the hash that is stored.
import { randomInt, scrypt } from 'node:crypto';
import { PHRASE_WORDS } from '@monster-trainer/protocol/table';
import { wordlist } from '@scure/bip39/wordlists/english';

/** No two words of the list begin with the same four letters, so a slip after those does no harm. */
const stemOf = (word: string): string => word.slice(0, 4);
const WORDS = new Map(wordlist.map((word) => [stemOf(word), word]));

export const newPhrase = (): string =>
  Array.from({ length: PHRASE_WORDS }, () => wordlist[randomInt(wordlist.length)]).join(' ');

/** Anything but a letter parts two words, so a numbered list is read too. `problem` is a sentence for the typist. */
export function readPhrase(text: string): { phrase: string } | { problem: string } {
  const plain = text.normalize('NFKD').replace(/[\p{M}\u00ad]/gu, '');
  const typed = plain.toLowerCase().match(/\p{L}+/gu) ?? [];
  if (typed.length !== PHRASE_WORDS)
    return { problem: `A recovery phrase has ${PHRASE_WORDS} words, and this has ${typed.length}.` };
  const unknown = typed.find((word) => !WORDS.has(stemOf(word)));
  if (unknown) return { problem: `No recovery phrase has the word “${unknown}”. Check its spelling.` };
  return { phrase: typed.map((word) => WORDS.get(stemOf(word))).join(' ') };
}

/** Slow, against somebody who has a copy of the database. The salt is fixed because the hash is looked up. */
export const hashOfPhrase = (phrase: string): Promise<string> =>
  new Promise((resolve, reject) =>
    scrypt(phrase, 'monster-trainer recovery phrase', 32, (error, key) =>
      error ? reject(error) : resolve(key.toString('hex')),
    ),
  );
