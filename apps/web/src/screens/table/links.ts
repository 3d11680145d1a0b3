// The links that people are sent, and how far they reach.
import { site } from '@monster-trainer/client';
import type { Site } from '@monster-trainer/protocol';
import { BASE } from '../../route.ts';
import { useLoaded } from '../../ui/loading.tsx';
import { reachOf } from './reach.ts';

/** The site's address as others can open: the public one, or failing that the best there is. */
export function useSiteUrl(): string {
  const { value } = useLoaded<Site>(() => site(BASE), []);
  return value?.publicUrl ?? (reachOf(BASE) === 'computer' ? value?.lanUrl : null) ?? BASE;
}

export const useTableUrl = (code: string): string => `${useSiteUrl()}g/${code}`;
