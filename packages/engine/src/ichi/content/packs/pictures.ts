// A pack's pictures, which it holds as `data:` addresses. They are lifted out first, so that the parser reads only text.
import { pictureIdOf } from '../../../core/pictures.ts';
import { LIMITS } from '../limits.ts';
import { fold, isKeyed, named } from './fields.ts';
import type { Problem } from './problems.ts';

export interface PackPicture {
  id: string;
  bytes: Uint8Array;
  line: number;
}

const ADDRESS = /data:image\/[a-z+]{1,12};base64,([A-Za-z0-9+/=]{24}[A-Za-z0-9+/=]*)/g;

/** Stands in the text for a picture that has been lifted out. */
const markOf = (id: string): string => `data:${id}`;

function bytesIn(base64: string): Uint8Array | null {
  try {
    const binary = atob(base64);
    const bytes = new Uint8Array(binary.length);
    for (let at = 0; at < binary.length; at++) bytes[at] = binary.charCodeAt(at);
    return bytes;
  } catch {
    return null;
  }
}

export function addressOf(bytes: Uint8Array, type = 'image/webp'): string {
  let binary = '';
  for (const byte of bytes) binary += String.fromCharCode(byte);
  return `data:${type};base64,${btoa(binary)}`;
}

export function liftPictures(whole: string): { text: string; pictures: PackPicture[]; problems: Problem[] } {
  const pictures = new Map<string, PackPicture>();
  const problems: Problem[] = [];
  let [line, counted, lifted] = [1, 0, 0];
  const text = whole.replace(ADDRESS, (_, base64: string, offset: number) => {
    if (lifted > LIMITS.entries) return '';
    for (; counted < offset; counted++) if (whole[counted] === '\n') line++;
    const bytes = ++lifted > LIMITS.entries ? null : bytesIn(base64);
    if (!bytes) {
      const cause =
        lifted > LIMITS.entries ? `a pack has at most ${LIMITS.entries} pictures` : 'this picture is cut short';
      problems.push({ line, path: [], cause });
      return '';
    }
    const id = pictureIdOf(bytes);
    pictures.set(id, { id, bytes, line });
    return markOf(id);
  });
  return { text, pictures: [...pictures.values()], problems };
}

/** A picture is given in place, or by the name that it has under `pictures`. */
export function pictureForm(pictures: PackPicture[], listed: unknown) {
  const ids = new Map(pictures.map(({ id }) => [fold(markOf(id)), id]));
  for (const [name, mark] of Object.entries(isKeyed(listed) ? listed : {})) {
    const id = typeof mark === 'string' && ids.get(fold(mark));
    if (id) ids.set(fold(name), id);
  }
  return named(ids, 'the name of a data:image address under “pictures”; the pack editor adds them for you').optional();
}

export type PictureForm = ReturnType<typeof pictureForm>;
