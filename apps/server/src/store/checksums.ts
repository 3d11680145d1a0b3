// Checksums, which show that a row has changed since it was stored. They catch damage, and do not stop forgery.
import { createHash } from 'node:crypto';
import { crc32 } from 'node:zlib';

/** It covers the row's key too, so that a sound row in the wrong place fails. */
export const rowChecksum = (key: (string | number)[], text: string | Uint8Array): number =>
  crc32(text, crc32(key.join(' ')));

/** A row from before there were checksums has none. */
export const isIntact = (checksum: number | null, key: (string | number)[], text: string | Uint8Array): boolean =>
  checksum === null || checksum === rowChecksum(key, text);

/** Snapshots were at first summed without their format. */
export const snapshotChecksum = (json: string, format: number | '' = ''): string =>
  createHash('sha256').update(`${format}`).update(json).digest('hex');
