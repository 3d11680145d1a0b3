// The pauses between tries at a tunnel, with no program run and no time passing.
import { expect, test, vi } from 'vitest';
import { keepTunnel } from './tunnel.ts';

const { sleep, runCloudflared } = vi.hoisted(() => ({ sleep: vi.fn(), runCloudflared: vi.fn() }));
vi.mock('node:timers/promises', () => ({ setTimeout: sleep }));
vi.mock('./cloudflared.ts', () => ({ runCloudflared }));

test('pauses grow to five minutes, start afresh after a tunnel that lasted, and have no address', async () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  vi.spyOn(console, 'log').mockImplementation(() => {});
  const [address, stopping, pauses] = [{ url: undefined, temporary: true }, new AbortController(), []];
  runCloudflared.mockImplementation((_origin, { onAddress }) => {
    const lasts = pauses.length === 6 ? 61_000 : 10;
    const ended = Promise.resolve().then(() => {
      onAddress('https://stand-in.example/');
      vi.advanceTimersByTime(lasts);
      return {};
    });
    return { ended, stop() {} };
  });
  sleep.mockImplementation(async (ms) => {
    if (pauses.push([ms / 1000, address.url]) === 8) stopping.abort();
  });
  await keepTunnel('127.0.0.1', 2567, address, stopping.signal);
  expect(pauses).toEqual([1, 5, 15, 60, 300, 300, 1, 5].map((seconds) => [seconds, undefined]));
});
