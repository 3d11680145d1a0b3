import { expect, test } from 'vitest';
import { readSettings } from '../settings.ts';
import { isAllowed } from './hosts.ts';

const { ALERT_HOSTS } = readSettings({ ALERT_HOSTS: ' Chat.example, *.push.example\nhttp://relay.example:8080/ ' });

test.each([
  ['https://chat.example/api/webhooks/1/x', true],
  ['HTTPS://CHAT.EXAMPLE:443/x', true],
  ['https://eu.push.example/x', true],
  ['http://relay.example:8080/x', true],
  ['http://chat.example/x', false],
  ['https://chat.example:8443/x', false],
  ['https://chat.example.other.example/x', false],
  ['https://chat.example@other.example/x', false],
  ['https://name@chat.example/x', false],
  ['https://notpush.example/x', false],
  ['http://relay.example/x', false],
])('%s is allowed: %s', (address, allowed) => expect(isAllowed(address, ALERT_HOSTS)).toBe(allowed));

test('no host is allowed unless the operator names it', () => expect(readSettings({}).ALERT_HOSTS).toEqual([]));

test.each(['*', 'chat.example/api', 'a.*.example', 'ftp://chat.example'])('the entry %s is explained', (entry) =>
  expect(() => readSettings({ ALERT_HOSTS: entry })).toThrow(`"${entry}" is not a host`),
);
