// An uploaded picture is known by the hash of the file that was sent, so an id tells nothing and cannot be guessed.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';

export const PICTURE_ID = /^[0-9a-f]{32}$/;

export const pictureIdOf = (bytes: Uint8Array): string => bytesToHex(sha256(bytes)).slice(0, 32);
