import { expect, test } from 'vitest';
import { readSettings } from './settings.ts';

test('a blank setting counts as not set, and spaces round a value do not count', () => {
  const settings = readSettings({ PORT: ' ', DATA_DIR: '', LOG_LEVEL: ' INFO\r' });
  expect(settings).toMatchObject({ PORT: 2567, DATA_DIR: './data', LOG_LEVEL: 'info' });
});

test.each([
  ['https://Games.Example.org', 'https://games.example.org/'],
  ['https://example.org/play//', 'https://example.org/play/'],
  ['http://user:password@example.org:8080/play?x#y', 'http://example.org:8080/play/'],
])('PUBLIC_URL=%s is read as %s', (PUBLIC_URL, read) => {
  expect(readSettings({ PUBLIC_URL }).PUBLIC_URL).toBe(read);
});

test.each([
  ['PUBLIC_URL', 'games.example.org'],
  ['PUBLIC_URL', 'ftp://example.org'],
  ['PORT', 'eighty'],
  ['PORT', '70000'],
  ['LOG_LEVEL', 'loud'],
  ['GAMES_PER_HOUR', '0'],
])('%s=%s is refused by name', (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(`${name}=${value}: `);
});
