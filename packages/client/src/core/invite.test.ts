import { expect, test } from 'vitest';
import { readInvite } from './invite.ts';

test.each([
  ['http://localhost:2567/g/CFHK23', 'http://localhost:2567/'],
  [' HTTPS://Games.example.org/g/play/G/cfhk23/?watch#top\r\n', 'https://games.example.org/g/play/'],
  ['<http://[::1]:2567/g/CFH-K23>', 'http://[::1]:2567/'],
  ['192.168.1.5:2567/g/CFHK23.', 'http://192.168.1.5:2567/'],
])('%j is an invite to %s', (socket, site) => {
  expect(readInvite(socket)).toEqual({ site, code: 'CFHK23' });
});

test.each([
  ['', 'not an invite link'],
  ['CFHK23', 'not an invite link'],
  ['http://localhost:port/g/CFHK23', 'not an invite link'],
  ['http://localhost:2567/g/CFHK2', 'has 5 characters'],
  ['http://localhost:2567/g/CODE23', 'has a "O"'],
])('%j is refused with the reason', (socket, reason) => {
  expect(() => readInvite(socket)).toThrow(reason);
});
