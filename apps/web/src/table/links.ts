// The links that people are sent, and how far they reach.
import { site } from '@monster-trainer/client/core';
import type { Site } from '@monster-trainer/protocol/table';
import { useEffect, useState } from 'preact/hooks';
import { remembered } from '../browser/remembered.ts';
import { BASE } from '../route.ts';
import { useLoaded } from '../ui/loading.tsx';
import { reachOf } from './reach.ts';

/** A tunnel that starts again has another address, which a page on the server's own computer then learns. */
const TEMPORARY_REFRESH_MS = 10_000;

/** The host's choice among the server's addresses on its own networks. Every link that is shared follows it. */
export const chosenLanUrl = remembered<string | null>('lanUrl', null);

/** The site's address as others can open it: the public one, or failing that the best there is. */
export function useSiteAddress(): { base: string; choices: Site['lanUrls']; temporary: boolean } {
  const [tick, setTick] = useState(0);
  const { value } = useLoaded<Site>(() => site(BASE), [tick]);
  const temporary = value?.temporary ?? false;
  useEffect(() => {
    if (!temporary) return;
    const timer = setTimeout(() => setTick(tick + 1), TEMPORARY_REFRESH_MS);
    return () => clearTimeout(timer);
  }, [temporary, tick]);
  const choices = (!value?.publicUrl && reachOf(BASE) === 'computer' && value?.lanUrls) || [];
  const chosen = choices.find(({ url }) => url === chosenLanUrl.value) ?? choices[0];
  return { base: value?.publicUrl ?? chosen?.url ?? BASE, choices, temporary };
}

export const useSiteUrl = (): string => useSiteAddress().base;

export const useTableUrl = (code: string): string => `${useSiteUrl()}g/${code}`;
