import { expect, test } from 'vitest';
import { networkOf } from './network.ts';

test.each([
  ['192.0.2.7', '::ffff:192.0.2.7'],
  ['192.0.2.7', '0:0:0:0:0:FFFF:c000:207'],
  ['2001:db8:0:1200::1', '2001:0DB8:0000:12ff:aaaa:bbbb:cccc:dddd'],
  ['fe80::1%eth0', 'fe80::'],
])('%s and %s count as one address', (a, b) => {
  expect(networkOf(a)).toBe(networkOf(b));
});

test.each([
  ['::ffff:192.0.2.7', '::ffff:192.0.2.8'],
  ['2001:db8:0:1200::1', '2001:db8:0:1300::1'],
])('%s and %s count as two', (a, b) => {
  expect(networkOf(a)).not.toBe(networkOf(b));
});
