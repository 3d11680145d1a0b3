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

// These only compare text. No test sends to these hosts, or looks them up.
test.each([
  ['https://discord.com/api/webhooks/12/aB-c_?thread_id=3', true],
  ['https://canary.discord.com/api/v10/webhooks/12/a', true],
  ['https://discordapp.com/api/webhooks/12/a', true],
  ['https://fcm.googleapis.com/fcm/send/a', true],
  ['https://updates.push.services.mozilla.com/wpush/v2/a', true],
  ['https://web.push.apple.com/a', true],
  ['https://wns2-am3p.notify.windows.com/w/?token=a', true],
  ['https://discord.com/channels/1/2', false],
  ['https://discord.com/api/webhooks/12/a/../../../users', false],
  ['http://discord.com/api/webhooks/12/a', false],
  ['https://discord.com.other.example/api/webhooks/12/a', false],
  ['https://storage.googleapis.com/a', false],
  ['https://chat.example/a', false],
])('with no setting, %s is allowed: %s', (address, allowed) => {
  expect(isAllowed(address, readSettings({}).ALERT_HOSTS)).toBe(allowed);
});

test('the operator’s hosts are added to the usual ones, unless they say none', () => {
  expect(ALERT_HOSTS).toEqual(expect.arrayContaining(readSettings({}).ALERT_HOSTS));
  expect(readSettings({ ALERT_HOSTS: 'none' }).ALERT_HOSTS).toEqual([]);
});

test.each(['*', 'chat.example/api', 'a.*.example', 'ftp://chat.example'])('the entry %s is explained', (entry) =>
  expect(() => readSettings({ ALERT_HOSTS: entry })).toThrow(`"${entry}" is not a host`),
);
