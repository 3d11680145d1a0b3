// Signals that this browser keeps between visits.
import { type Signal, signal } from '@preact/signals';

const PREFIX = 'monster-trainer:';

/** Storage may be blocked, full or damaged. The value then lasts only as long as the page. */
export function recall<T>(key: string, fallback: T): T {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? 'null') ?? fallback;
  } catch {
    return fallback;
  }
}

/** False if it could not be stored. */
export function remember(key: string, value: unknown): boolean {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function forget(key: string): void {
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {}
}

export function remembered<T>(key: string, fallback: T): Signal<T> {
  const value = signal(recall(key, fallback));
  value.subscribe((latest) => void remember(key, latest));
  return value;
}

/** What follows `start` in each stored key that begins with it. */
export function rememberedKeys(start: string): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
    return keys.map((key) => key.slice((PREFIX + start).length));
  } catch {
    return [];
  }
}
