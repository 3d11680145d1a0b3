import type { Bytes } from './database.ts';

/** A column's bytes, in whichever form its database gives them. Only text is copied. */
export const bufferOf = (bytes: Bytes): Buffer =>
  Buffer.isBuffer(bytes) ? bytes : typeof bytes === 'string' ? Buffer.from(bytes) : Buffer.from(bytes as ArrayBuffer);
