// Uploaded pictures.
import { ask, gamePath } from './api.ts';

/** A photograph takes a while to leave a phone. */
export const UPLOAD_PATIENCE_MS = 120_000;

export const pictureAddress = (base: string, id: string): string => new URL(`api/pictures/${id}`, base).href;

/** As the table's referee. Returns the id by which a creation names it. */
export async function uploadPicture(
  base: string,
  code: string,
  token: string | undefined,
  file: Blob,
): Promise<string> {
  const init = { method: 'POST', body: file, headers: token ? { authorization: `Bearer ${token}` } : undefined };
  const response = await ask(base, `${gamePath(code)}/pictures`, init, UPLOAD_PATIENCE_MS);
  return ((await response.json()) as { id: string }).id;
}

const bytesOf = async (response: Response) => new Uint8Array(await response.arrayBuffer());

/** The small WebP that the server would keep of a file. It keeps nothing. */
export const cleanPicture = async (base: string, file: Blob): Promise<Uint8Array> =>
  bytesOf(await ask(base, 'pictures', { method: 'POST', body: file }, UPLOAD_PATIENCE_MS));

export const fetchPicture = async (base: string, id: string): Promise<Uint8Array> =>
  bytesOf(await ask(base, `pictures/${id}`, {}));
