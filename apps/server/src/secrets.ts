// Secrets, codes, and the hashes that stand in for tokens.
import { createHash, randomBytes, randomInt } from 'node:crypto';
import { CODE_ALPHABET, CODE_LENGTH, type Person } from '@monster-trainer/protocol/table';

/** What a new table needs that a pure function cannot make. */
export interface Fresh {
  code: string;
  secret: string;
}

export const fresh = (): Fresh => ({
  code: Array.from({ length: CODE_LENGTH }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join(''),
  secret: randomBytes(32).toString('hex'),
});

/** For a random secret, which is too long to guess and so needs no slow hash. */
export const hashOf = (secret: string): string => createHash('sha256').update(secret).digest('hex');

/** Only this hash is ever stored or shown. */
export const personOf = (token: string): Person => hashOf(token).slice(0, 32);
