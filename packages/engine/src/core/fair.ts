// Committed dice: every roll follows from a secret whose hash was published before the players added their salts.
import { chacha20 } from '@noble/ciphers/chacha.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, createView, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Dice } from './dice.ts';
import { isHiddenStream } from './streams.ts';

/** The secret and salts are hexadecimal text. Salts are in seat order. */
export interface Epoch {
  secret: string;
  salts: readonly string[];
  /** The root of the chain of secrets, which keys the hidden streams. */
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

/** By an epoch's salts, which a game keeps from move to move. Hashing a key costs more than a move's rules. */
const knownKeys = new WeakMap<Epoch['salts'], { secret: string; root: string; keys: Map<string, Uint8Array> }>();

function streamKey({ secret, salts, root = secret }: Epoch, stream: string): Uint8Array {
  let known = knownKeys.get(salts);
  if (known?.secret !== secret || known.root !== root) {
    known = { secret, root, keys: new Map() };
    knownKeys.set(salts, known);
  }
  const key =
    known.keys.get(stream) ?? sha256(utf8ToBytes([isHiddenStream(stream) ? root : secret, ...salts, stream].join(':')));
  known.keys.set(stream, key);
  return key;
}

const WORDS_PER_BLOCK = 16;

// Every roll uses the same few buffers, since making them takes longer than the cipher does.
const ZEROS = new Uint8Array(WORDS_PER_BLOCK * 4);
const nonce = new Uint8Array(12);
const output = new Uint8Array(ZEROS.length);
const nonceWords = /* @__PURE__ */ createView(nonce);
const words = /* @__PURE__ */ createView(output);

function facesOf(key: Uint8Array, index: number, count: number, sides: number): number[] {
  nonceWords.setUint32(0, index, true);
  // Words at or past the last whole multiple of `sides` would favour the low faces.
  const limit = 2 ** 32 - (2 ** 32 % sides);
  const faces: number[] = [];
  for (let block = 0; faces.length < count; block++) {
    chacha20(key, nonce, ZEROS, output, block);
    for (let at = 0; at < WORDS_PER_BLOCK && faces.length < count; at++) {
      const word = words.getUint32(at * 4, true);
      if (word < limit) faces.push(((word % sides) + 1) >>> 0);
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
  const counters = { ...from };
  const log: LoggedRoll[] = [];
  return {
    counters,
    log,
    roll(stream, count, sides) {
      const index = counters[stream] ?? 0;
      counters[stream] = index + 1;
      const faces = facesOf(streamKey(epoch, stream), index, count, sides);
      log.push({ stream, index, sides, faces });
      return faces;
    },
  };
}
