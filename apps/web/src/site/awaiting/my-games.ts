// This browser's games, and those of them that are waiting for it. Every page shows the count, so every page asks.
import { myGames } from '@monster-trainer/client/core';
import { LIMITS, type MyListing, readCode } from '@monster-trainer/protocol/table';
import { computed, signal } from '@preact/signals';
import { BASE, route } from '../../route.ts';
import { heldTokens } from '../profile/profile.ts';

/** A game against bots alone that has been left this long has been given up, and no longer counts as waiting. */
const ABANDONED_MS = 3 * 24 * 3_600_000;
/** Browsers run a hidden tab's timers no more often than this. */
const REFRESH_MS = 60_000;

/** Null until the server has answered. */
export const mine = signal<MyListing[] | null>(null);

let asked = 0;

/** If the server cannot say, the last answer stands until the next try. */
export async function refreshMine(): Promise<void> {
  const asking = ++asked;
  const games = await myGames(BASE, heldTokens().slice(0, LIMITS.myGames)).catch(() => null);
  if (games && asking === asked) mine.value = games;
}

const isAlone = ({ players }: MyListing): boolean => players.filter(({ bot }) => !bot).length < 2;
const isAbandoned = (game: MyListing): boolean =>
  isAlone(game) && game.msLeft === undefined && Date.now() - game.updatedAt > ABANDONED_MS;

/** The nearest deadline first, then games in which people are waiting, then whichever has waited longest. */
export const awaiting = computed(() =>
  (mine.value ?? [])
    .filter((game) => game.myMove && !isAbandoned(game))
    .sort(
      (a, b) =>
        (a.msLeft ?? Number.MAX_VALUE) - (b.msLeft ?? Number.MAX_VALUE) ||
        Number(isAlone(a)) - Number(isAlone(b)) ||
        a.updatedAt - b.updatedAt,
    ),
);

/** The code of the table that this tab is at. */
const here = computed(() => {
  const [page, typed = '', part] = route.value.path;
  const read = readCode(typed);
  return page?.toLowerCase() === 'g' && !part && 'code' in read ? read.code : null;
});

export const awaitingElsewhere = computed(() => awaiting.value.filter(({ code }) => code !== here.value));

/** The open table knows this sooner than the list does. */
export const decidingHere = signal(false);

export const awaitedCount = computed(() => awaitingElsewhere.value.length + Number(decidingHere.value));

export function followMyGames(): void {
  here.subscribe(refreshMine);
  document.addEventListener('visibilitychange', refreshMine);
  setInterval(() => mine.peek()?.every(({ phase }) => phase === 'over') || refreshMine(), REFRESH_MS);
}
