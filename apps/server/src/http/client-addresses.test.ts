import { afterEach, expect, test, vi } from 'vitest';
import { ClientAddresses, UNVOUCHED } from './client-addresses.ts';

afterEach(() => vi.useRealTimers());

const log = { warn: vi.fn() };
const request = (peer, forwarded) => ({ socket: { remoteAddress: peer }, headers: { 'x-forwarded-for': forwarded } });
const claims = (clientAddresses, count) =>
  new Set(Array.from({ length: count }, (_, n) => clientAddresses.addressOf(request('127.0.0.1', `198.51.100.${n}`))));

test('by default, a visitor who forges addresses through a raw tunnel gets only so many', () => {
  vi.useFakeTimers();
  const clientAddresses = new ClientAddresses(undefined, log);
  expect(claims(clientAddresses, 200).size).toBe(UNVOUCHED.addresses + 1);
  expect(log.warn).toHaveBeenCalledOnce();
  const from = (address) => clientAddresses.addressOf(request('127.0.0.1', address));
  expect([from('198.51.100.0'), from('192.0.2.1')]).toEqual(['198.51.100.0', '127.0.0.1']);
  vi.advanceTimersByTime(UNVOUCHED.keptMs);
  expect([from('192.0.2.1'), from('nonsense')]).toEqual(['192.0.2.1', '127.0.0.1']);
});

test.each([
  ['loopback', 200],
  ['1', 200],
  ['0', 1],
  ['10.0.0.0/8', 1],
])('with TRUST_PROXY=%s, 200 addresses forwarded from loopback count as %i', (setting, count) => {
  expect(claims(new ClientAddresses(setting, log), 200).size).toBe(count);
});

test('by default, another computer is not believed', () => {
  expect(new ClientAddresses(undefined, log).addressOf(request('192.168.1.9', '192.0.2.1'))).toBe('192.168.1.9');
});
