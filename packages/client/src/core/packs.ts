// Loading a content pack into a lobby, as its host.

import { ApiError, ask, gamePath } from './api.ts';
import { UPLOAD_PATIENCE_MS } from './pictures.ts';

const askAsHost = (base: string, code: string, token: string | undefined, init: RequestInit) =>
  ask(
    base,
    `${gamePath(code)}/pack`,
    { ...init, headers: token ? { authorization: `Bearer ${token}` } : {} },
    UPLOAD_PATIENCE_MS,
  );

/** Returns what is wrong with the file, a sentence each: nothing, if it was loaded. */
export async function loadPack(
  base: string,
  code: string,
  token: string | undefined,
  bytes: Uint8Array,
): Promise<string[]> {
  try {
    await askAsHost(base, code, token, { method: 'PUT', body: new Uint8Array(bytes) });
    return [];
  } catch (error) {
    if (error instanceof ApiError && error.code === 'badPack') return error.problems;
    throw error;
  }
}

export async function removePack(base: string, code: string, token?: string): Promise<void> {
  await askAsHost(base, code, token, { method: 'DELETE' });
}
