import { vi } from 'vitest';

/** Tries `check` until it stops throwing, with patience enough for a loaded machine. */
export const eventually = <T>(check: () => T | Promise<T>): Promise<T> =>
  vi.waitFor(check, { timeout: 50_000, interval: 10 });
