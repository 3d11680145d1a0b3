import { expect, test } from 'vitest';
import { readAddress, readDiscordId } from './alerts-address.ts';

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
  ...['ptb.discord', 'canary.discordapp', 'discordapp', 'www.discord'].map((host) => HOOK.replace('discord', host)),
  HOOK.replace('https', 'http'),
  `${HOOK.replace('api', 'api/v10')}/`,
])('%j is read as the address in it', (typed) => {
  expect(readAddress(typed)).toBe(HOOK);
});

test.each(['', '  ', 'my webhook', 'ftp://discord.com/a', 'https://', 'javascript:alert(1)', HOOK + 'a'.repeat(2000)])(
  '%j is no address',
  (typed) => expect(readAddress(typed)).toBeNull(),
);

test.each([`${HOOK}?thread_id=3`, `${HOOK}/github`, HOOK.replace('.com', '.com.example')])(
  '%s is left as it is',
  (typed) => expect(readAddress(typed)).toBe(typed),
);

const ID = '123456789012345678';

test('a user’s id is read alone or as a mention, and a role’s or a channel’s is not', () => {
  expect([` ${ID}\n`, `<@${ID}>`, `<@!${ID}>`, `\\<@${ID}>`, `\`${ID}\``].map(readDiscordId)).toEqual(
    Array(5).fill(ID),
  );
  expect([`<@&${ID}>`, `<#${ID}>`, '@ann', '123'].map(readDiscordId)).toEqual(Array(4).fill(null));
});
