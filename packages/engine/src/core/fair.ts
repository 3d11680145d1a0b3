// Committed dice: every roll follows from a secret whose hash was published before the players added their salts.
import { chacha20 } from '@noble/ciphers/chacha.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { type Dice, HIDDEN_STREAM } from './dice.ts';

/** The secret and salts are hexadecimal text. Salts are in seat order. */
export interface Epoch {
  secret: string;
  salts: string[];
  /** The root of the chain of secrets, which keys the hidden stream. */
  root?: string;
}

/** The `index`th roll of its stream, counting from 0. */
export interface LoggedRoll {
  stream: string;
  index: number;
  sides: number;
  faces: number[];
}

export const commitmentOf = (secret: string): string => bytesToHex(sha256(utf8ToBytes(secret)));

/** The length of a chain of secrets. Its last epoch, whose secret is the root, lasts until the game ends. */
export const EPOCHS = 100;

/** Each epoch's secret is the hash of the next one's, so one gives away those before it and none after. Epoch 0's is the seal. */
export function secretOf(epoch: number, later: { epoch: number; secret: string }): string {
  let { secret } = later;
  for (let at = later.epoch; at > epoch; at--) secret = commitmentOf(secret);
  return secret;
}

const streamKey = ({ secret, salts, root = secret }: Epoch, stream: string): Uint8Array =>
  sha256(utf8ToBytes([stream === HIDDEN_STREAM ? root : secret, ...salts, stream].join(':')));

const WORDS_PER_BLOCK = 16;

function facesOf(key: Uint8Array, index: number, count: number, sides: number): number[] {
  const nonce = new Uint8Array(12);
  new DataView(nonce.buffer).setUint32(0, index, true);
  // Words at or past the last whole multiple of `sides` would favour the low faces.
  const limit = 2 ** 32 - (2 ** 32 % sides);
  const faces: number[] = [];
  for (let block = 0; faces.length < count; block++) {
    const words = new DataView(chacha20(key, nonce, new Uint8Array(WORDS_PER_BLOCK * 4), undefined, block).buffer);
    for (let at = 0; at < WORDS_PER_BLOCK && faces.length < count; at++) {
      const word = words.getUint32(at * 4, true);
      if (word < limit) faces.push((word % sides) + 1);
    }
  }
  return faces;
}

export interface CommittedDice extends Dice {
  /** How many rolls each stream has made in all. */
  readonly counters: Record<string, number>;
  /** The rolls made through this object. */
  readonly log: LoggedRoll[];
}

/** Carries on an epoch's streams from `from`, which it leaves unchanged. */
export function committedDice(epoch: Epoch, from: Record<string, number> = {}): CommittedDice {
  const keys = new Map<string, Uint8Array>();
  const counters = { ...from };
  const log: LoggedRoll[] = [];
  return {
    counters,
    log,
    roll(stream, count, sides) {
      const key = keys.get(stream) ?? streamKey(epoch, stream);
      keys.set(stream, key);
      const index = counters[stream] ?? 0;
      counters[stream] = index + 1;
      const faces = facesOf(key, index, count, sides);
      log.push({ stream, index, sides, faces });
      return faces;
    },
  };
}
