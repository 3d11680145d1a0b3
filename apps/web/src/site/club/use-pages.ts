// A club's past games, a page at a time.
import { fetchPastGames } from '@monster-trainer/client/core';
import type { Club, PastGame } from '@monster-trainer/protocol/table';
import { useRef, useState } from 'preact/hooks';
import { BASE } from '../../route.ts';
import { useLoaded } from '../../ui/loading.tsx';
import type { PagerProps } from '../../ui/Pager.tsx';

export interface Pages extends Omit<PagerProps, 'of'> {
  /** Undefined until the first page has come. */
  games?: PastGame[];
  /** The first game of the first page. */
  latest?: PastGame;
}

export function usePages({ id, edition }: Club, champions: boolean): Pages {
  const [befores, setBefores] = useState<number[]>([]);
  const before = befores.at(-1);
  const load = async () => ({ ...(await fetchPastGames(BASE, id, { before, champions })), before });
  const { value, error } = useLoaded(load, [edition, before]);
  const latest = useRef<PastGame>(undefined);
  if (value && value.before === undefined) latest.current = value.games[0];
  const last = value?.more ? value.games.at(-1) : undefined;
  return {
    games: value?.games,
    latest: latest.current,
    error,
    newer: befores.length > 0 ? () => setBefores(befores.slice(0, -1)) : undefined,
    older: last && (() => last.number === before || setBefores([...befores, last.number])),
  };
}
