import { expect, test } from 'vitest';
import { readPrivateLink } from './private-link.ts';

const secret = '0123456789abcdef'.repeat(4);

test.each(['seat', 'claim', 'device'])('a %s link that is cut anywhere is known to be cut', (kind) => {
  const hash = `${kind}=${secret}`;
  expect(readPrivateLink(hash)).toEqual({ kind, secret });
  for (let length = 1; length < hash.length; length++)
    expect(readPrivateLink(hash.slice(0, length))).toEqual({ kind, secret: null });
});

test.each([
  `SEAT=${secret.toUpperCase()}`,
  `seat=${secret}).`,
  `seat%3D${secret}`,
  `seat=${secret.slice(0, 30)}%0D%0A%20${secret.slice(30)}`,
])('a link is read as other apps pass it on: %s', (hash) => {
  expect(readPrivateLink(hash)).toEqual({ kind: 'seat', secret });
});

test.each(['', 'battle', 'seating', '12'])('"#%s" is not a private link', (hash) => {
  expect(readPrivateLink(hash)).toBeNull();
});
