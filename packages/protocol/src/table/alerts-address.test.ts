import { expect, test } from 'vitest';
import { readAddress } from './alerts-address.ts';

const HOOK = 'https://discord.com/api/webhooks/12/aB-c_';

test.each([
  ` ${HOOK}\r\n`,
  `"${HOOK}"`,
  `' ${HOOK} ',`,
  `“${HOOK}”`,
  `<${HOOK}>`,
  `\`${HOOK}\``,
  `\u200b${HOOK}\u00a0`,
  HOOK.replace('/12', '/\n12'),
  HOOK.replace('https://', ''),
  HOOK.replace('https://discord', 'HTTPS://Discord'),
])('%j is read as the address in it', (typed) => {
  expect(readAddress(typed)).toBe(HOOK);
});

test.each(['', '  ', 'my webhook', 'ftp://discord.com/a', 'https://', 'javascript:alert(1)', HOOK + 'a'.repeat(2000)])(
  '%j is no address',
  (typed) => expect(readAddress(typed)).toBeNull(),
);
