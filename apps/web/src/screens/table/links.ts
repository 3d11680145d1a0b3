// The links that people are sent, and how far they reach.
import { site } from '@monster-trainer/client';
import type { Site } from '@monster-trainer/protocol';
import { BASE } from '../../route.ts';
import { useLoaded } from '../../ui/loading.tsx';
import { reachOf } from './reach.ts';

/** An address for a table that others can open: the public one, or failing that the best there is. */
export function useTableUrl(code: string): string {
  const { value } = useLoaded<Site>(() => site(BASE), []);
  const base = value?.publicUrl ?? (reachOf(BASE) === 'computer' ? value?.lanUrl : null) ?? BASE;
  return `${base}g/${code}`;
}
