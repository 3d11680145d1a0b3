import { expect, test } from 'vitest';
import { clubAddress, readClubLink } from './link.ts';

const [id, key] = ['0123456789ab', 'abcdef0123456789abcdef01'];
const link = `https://example.org/play/${clubAddress(id, key)}`;

test.each([
  link,
  `${link}).`,
  `Our club: ${link} be there at 8`,
  link.toUpperCase(),
  `  ${link.slice(0, 50)}\r\n${link.slice(50)} `,
  link.replace('#', '?ref=chat#'),
])('a club’s link is read from %j', (text) => expect(readClubLink(text)).toEqual({ id, key }));

test('a link without its key still names the club, and a game’s link names none', () => {
  expect(readClubLink(clubAddress(id))).toEqual({ id, key: undefined });
  expect(readClubLink('https://example.org/g/KMR47X')).toBeNull();
});
