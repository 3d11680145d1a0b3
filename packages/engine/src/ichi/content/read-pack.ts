// Reading a content pack: a YAML or JSON file that anybody may have written. See docs/packs.md.
import { ALMANAC } from './base-almanac.ts';
import { PACK_BYTES, PACK_FILE_BYTES } from './limits.ts';
import type { Pack } from './pack.ts';
import { assemble } from './packs/assemble.ts';
import { decode } from './packs/decode.ts';
import { readDocument } from './packs/document.ts';
import { liftPictures, type PackPicture } from './packs/pictures.ts';
import { wordProblems } from './packs/problems.ts';

export { PACK_BYTES, PACK_FILE_BYTES };

/** The pictures are as their author saved them. Whoever shows one to other people must clean it first. */
export type ReadPack = { pack: Pack; pictures: PackPicture[] };

export function readPack(bytes: Uint8Array): ReadPack | { problems: string[] } {
  if (bytes.length > PACK_FILE_BYTES) return { problems: [`The file is larger than ${PACK_FILE_BYTES / 2 ** 20} MB.`] };
  const decoded = decode(bytes);
  if ('problems' in decoded) return decoded;
  const { text, pictures, problems } = liftPictures(decoded.text);
  if (problems.length > 0) return { problems: wordProblems(problems) };
  const plain = pictures.length === 0;
  if ((plain ? bytes : new TextEncoder().encode(text)).length > PACK_BYTES)
    return { problems: [`The file${plain ? '' : ', without its pictures,'} is larger than ${PACK_BYTES / 1024} KB.`] };
  const document = readDocument(text);
  if (!('data' in document)) return { problems: wordProblems(document.problems) };
  if (document.data === undefined) return { problems: ['The file is empty.'] };

  const read = assemble(document.data, ALMANAC, pictures);
  if ('pack' in read && document.problems.length === 0) {
    const used = JSON.stringify(read.pack);
    return { pack: read.pack, pictures: pictures.filter(({ id }) => used.includes(id)) };
  }
  const flaws = 'flaws' in read ? read.flaws : [];
  const placed = flaws.map((flaw) => ({ ...flaw, line: document.lineOf(flaw.path) }));
  return { problems: wordProblems([...document.problems, ...placed]) };
}
