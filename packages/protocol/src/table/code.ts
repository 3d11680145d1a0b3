// A game's short code, as it is made, shown and typed back in.

/** No vowels, so it spells nothing, and few of the letters and digits that look or sound alike. */
export const CODE_ALPHABET = 'CFHKLMQRWXY2345679';
export const CODE_LENGTH = 6;

export type TypedCode =
  { code: string } | { problem: 'length'; length: number } | { problem: 'character'; character: string };

/** Reads a code or a whole invite link, in any letter case and with any spacing. */
export function readCode(typed: string): TypedCode {
  const text = typed.normalize('NFKC');
  const code = (/\/g\/([^/?#\s]*)/i.exec(text)?.[1] ?? text).replace(/[\s\p{P}\p{Cf}]/gu, '').toUpperCase();
  const character = [...code].find((letter) => !CODE_ALPHABET.includes(letter));
  if (character) return { problem: 'character', character };
  return code.length === CODE_LENGTH ? { code } : { problem: 'length', length: code.length };
}

export const spokenCode = (code: string): string => `${code.slice(0, 3)} ${code.slice(3)}`;
