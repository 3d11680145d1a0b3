import { createCipheriv, createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { commitmentOf, committedDice } from './fair.ts';

const epoch = { secret: 'c0ffee', salts: ['01', '02'] };
const first = (from, stream = 'ann') => committedDice(from).roll(stream, 40, 6);

test.each([6, 10, 3 * 2 ** 30])("a d%i matches Node's own ChaCha20 and SHA-256, skipping biased words", (sides) => {
  const key = createHash('sha256').update('c0ffee:01:02:ann').digest();
  // OpenSSL takes the block counter and then the nonce, whose first word is the roll's number.
  const iv = Buffer.alloc(16);
  iv.writeUInt32LE(5, 4);
  const bytes = createCipheriv('chacha20', key, iv).update(Buffer.alloc(400));
  const words = Array.from({ length: 100 }, (_, at) => bytes.readUInt32LE(at * 4));
  const faces = words.filter((word) => word < Math.floor(2 ** 32 / sides) * sides).map((word) => (word % sides) + 1);
  expect(committedDice(epoch, { ann: 5 }).roll('ann', 40, sides)).toEqual(faces.slice(0, 40));
});

test('the commitment is the SHA-256 of the secret', () => {
  expect(commitmentOf('c0ffee')).toBe(createHash('sha256').update('c0ffee').digest('hex'));
});

test('the same epoch gives the same rolls, and the secret, each salt and the stream all matter', () => {
  expect(first(epoch)).toEqual(first({ ...epoch }));
  const changes = [{ secret: 'c0ffef' }, { salts: ['01', '03'] }, { salts: ['02', '01'] }, { salts: ['0102'] }];
  for (const change of changes) expect(first({ ...epoch, ...change })).not.toEqual(first(epoch));
  expect(first(epoch, 'bob')).not.toEqual(first(epoch));
});

test("one stream's rolls do not move another's, and a stream carries on from its counter", () => {
  const dice = committedDice(epoch);
  dice.roll('bob', 3, 6);
  expect(dice.roll('ann', 40, 6)).toEqual(first(epoch));
  const saved = Object.freeze({ ...dice.counters });
  const faces = dice.roll('ann', 40, 6);
  expect(faces).not.toEqual(first(epoch));
  expect(committedDice(epoch, saved).roll('ann', 40, 6)).toEqual(faces);
  expect(dice.log.at(-1)).toEqual({ stream: 'ann', index: 1, sides: 6, faces });
});

test('every face is as likely as any other', () => {
  const faces = committedDice(epoch).roll('ann', 30_000, 6);
  const counts = [1, 2, 3, 4, 5, 6].map((face) => faces.filter((shown) => shown === face).length);
  // Chi-squared with 5 degrees of freedom, at 1 in 1,000.
  expect(counts.reduce((sum, count) => sum + (count - 5000) ** 2 / 5000, 0)).toBeLessThan(20.5);
});
