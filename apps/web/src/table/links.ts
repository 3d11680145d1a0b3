// The links that people are sent, and how far they reach.
import { site } from '@monster-trainer/client/core';
import type { Site } from '@monster-trainer/protocol/table';
import { remembered } from '../browser/remembered.ts';
import { BASE } from '../route.ts';
import { useLoaded } from '../ui/loading.tsx';
import { reachOf } from './reach.ts';

/** The host's choice among the server's addresses on its own networks. Every link that is shared follows it. */
export const chosenLanUrl = remembered<string | null>('lanUrl', null);

/** The site's address as others can open it: the public one, or failing that the best there is. */
export function useSiteAddress(): { base: string; choices: Site['lanUrls'] } {
  const { value } = useLoaded<Site>(() => site(BASE), []);
  const choices = (!value?.publicUrl && reachOf(BASE) === 'computer' && value?.lanUrls) || [];
  const chosen = choices.find(({ url }) => url === chosenLanUrl.value) ?? choices[0];
  return { base: value?.publicUrl ?? chosen?.url ?? BASE, choices };
}

export const useSiteUrl = (): string => useSiteAddress().base;

export const useTableUrl = (code: string): string => `${useSiteUrl()}g/${code}`;
