import { homedir } from 'node:os';
import { expect, test } from 'vitest';
import { readSettings } from './settings.ts';

test('a blank setting counts as not set, and spaces round a value do not count', () => {
  const settings = readSettings({ PORT: ' ', DATA_DIR: '', HOST: '""', LOG_LEVEL: ' INFO\r' });
  expect(settings).toEqual({ ...readSettings({}), PORT: 2567, DATA_DIR: './data', LOG_LEVEL: 'info' });
});

test.each([
  ['PUBLIC_URL', 'https://Games.Example.org', 'https://games.example.org/'],
  ['PUBLIC_URL', 'https://example.org/play//', 'https://example.org/play/'],
  ['PUBLIC_URL', 'http://user:password@example.org:8080/play?x#y', 'http://example.org:8080/play/'],
  ['PUBLIC_URL', '“HTTPS://bücher.example/Play”', 'https://xn--bcher-kva.example/Play/'],
  ['PORT', '"8080"\r', 8080],
  ['PORT', '８０８０', 8080],
  ['REQUESTS_PER_MINUTE', '12,000', 12_000],
  ['REQUESTS_PER_MINUTE', '1_000_000', 1_000_000],
  ['REQUESTS_PER_MINUTE', '12\u202f000', 12_000],
  ['HOST_GRACE_SECONDS', '0.5', 0.5],
  ['HOST', '[::1]', '::1'],
  ['HOST', 'LocalHost', 'localhost'],
  ['DATA_DIR', '~/My Games', `${homedir()}/My Games`],
  ['DATA_DIR', "'~ada’s Ｇames'", '~ada’s Ｇames'],
  ['LOG_LEVEL', 'Warning', 'warn'],
  ['TRUST_PROXY', 'False', '0'],
  ['TRUST_PROXY', 'Loopback, 10.0.0.0/8', 'loopback, 10.0.0.0/8'],
  ['ALERT_HOSTS', 'None, a.example; B.example', ['https://a.example', 'https://b.example']],
  ['ALERT_CONTACT', 'ada@example.org', 'mailto:ada@example.org'],
  ['ALERT_CONTACT', 'Mailto: ada@example.org', 'mailto:ada@example.org'],
  ['ALERT_CONTACT', 'https://example.org/@ada', 'https://example.org/@ada'],
  ['DATABASE_URL', 'PostgreSQL://Ada:Secret@db/Games', 'postgresql://Ada:Secret@db/Games'],
  ['DATABASE_URL', 'postgres:///games?host=/run/postgresql', 'postgres:///games?host=/run/postgresql'],
])('%s=%s is read as %j', (name, value, read) => {
  expect(readSettings({ [name]: value })[name]).toEqual(read);
});

test.each([
  ['PUBLIC_URL', 'games.example.org', 'begins with https://'],
  ['PUBLIC_URL', 'localhost:2567', 'begins with https://'],
  ['PUBLIC_URL', 'ftp://example.org', 'begins with https://'],
  ['PORT', 'eighty', 'a whole number from 0 to 65535'],
  ['PORT', '70000', 'a whole number from 0 to 65535'],
  ['PORT', '0x50', 'a whole number'],
  ['PORT', '80,81', 'a whole number'],
  ['HOST', 'localhost:2567', 'no port'],
  ['LOG_LEVEL', 'loud', 'one of debug, info'],
  ['GAMES_PER_HOUR', '0', 'from 1 to'],
  ['GAMES_PER_HOUR', '1.000', 'a whole number'],
  ['HOST_GRACE_SECONDS', '5m', 'a number of seconds'],
  ['TRUST_PROXY', 'true', 'a number of proxies'],
  ['ALERT_CONTACT', 'mailto:', 'an email address'],
  ['REDIS_URL', 'redis:6379', 'redis://host:6379'],
])('%s=%s is refused by name, with what was expected', (name, value, expected) => {
  expect(() => readSettings({ [name]: value })).toThrow(new RegExp(`^${name}=${value}: expected [^\n]*${expected}.*$`));
});

test('every bad setting is told at once', () => {
  expect(() => readSettings({ PORT: '-1', LOG_LEVEL: 'loud' })).toThrow(/^PORT=-1: .*\nLOG_LEVEL=loud: .*$/);
});

test.each([
  ['DATABASE_URL', 'postgres://ada:hunter/2@db/games'],
  ['DATABASE_URL', 'postgres://ada:12#hunter@2@db/games'],
  ['DATABASE_URL', 'ada:hunter2@db/games'],
  ['DATABASE_URL', 'host=db password=hunter2'],
  ['REDIS_URL', 'http://:hunter2@cache'],
  ['METRICS_TOKEN', 'hunter2'],
])('the refusal of %s=%s does not repeat the secret', (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(new RegExp(`^${name}=(?!.*hunter)`));
});
