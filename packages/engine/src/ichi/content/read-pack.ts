// Reading a content pack: a YAML or JSON file that anybody may have written. See docs/packs.md.
import { ALMANAC } from './base.ts';
import { PACK_BYTES } from './limits.ts';
import type { Pack } from './pack.ts';
import { assemble } from './packs/assemble.ts';
import { decode } from './packs/decode.ts';
import { readDocument } from './packs/document.ts';
import { wordProblems } from './packs/problems.ts';

export { PACK_BYTES };

export function readPack(bytes: Uint8Array): { pack: Pack } | { problems: string[] } {
  if (bytes.length > PACK_BYTES) return { problems: [`The file is larger than ${PACK_BYTES / 1024} KB.`] };
  const decoded = decode(bytes);
  if ('problems' in decoded) return decoded;
  const document = readDocument(decoded.text);
  if (!('data' in document)) return { problems: wordProblems(document.problems) };
  if (document.data === undefined) return { problems: ['The file is empty.'] };

  const read = assemble(document.data, ALMANAC);
  if ('pack' in read && document.problems.length === 0) return read;
  const flaws = 'flaws' in read ? read.flaws : [];
  const placed = flaws.map((flaw) => ({ ...flaw, line: document.lineOf(flaw.path) }));
  return { problems: wordProblems([...document.problems, ...placed]) };
}
