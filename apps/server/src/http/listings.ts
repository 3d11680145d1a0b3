// The routes that list games: the public ones, and somebody's own.

import { type Listing, type MyListing, myGamesBody, type Person } from '@monster-trainer/protocol/table';
import { type Request, Router } from 'express';
import type { Callers } from '../profiles/callers.ts';
import type { Rooms } from '../rooms/rooms.ts';
import { personOf } from '../secrets.ts';
import type { Services } from '../services.ts';
import type { Listed } from '../store/store.ts';
import { tablesWithUnread } from '../threads/mentions.ts';
import { isOutdated, renewed } from './old-summaries.ts';
import { RateLimit } from './rate-limit.ts';
import { tableForAccess } from './reads.ts';

/** A public game that has not moved for this long leaves the home page until it moves again. */
const LISTED_FOR_MS = { live: 6 * 3600 * 1000, byPost: 7 * 24 * 3600 * 1000 };

/** Each means loading a game, so any more wait for the page's next request. */
const RENEWED_AT_ONCE = 10;

export const listingOf = ({ code, ruleset, phase, players, open, updatedAt }: Listed): Listing => ({
  code,
  ruleset,
  phase,
  players,
  open,
  updatedAt,
});

export function listings(services: Services, rooms: Rooms, callers: Callers): Router {
  const { settings, store } = services;
  // Counted apart from other guesses, so that a program polling a deleted lobby does not block its whole address.
  const guesses = new RateLimit(settings.GUESSES_PER_HOUR, 3600, 'tooManyGuesses');
  const router = Router();

  /** A summary from before locks were summarized does not say. */
  const isLocked = async (request: Request, { code, locked }: Listed & { locked?: boolean }) =>
    locked ?? (await tableForAccess(services, rooms, request, code)).settings.locked;

  router.get('/games', async (_request, response) => {
    const now = Date.now();
    response.json((await store.listed(now - LISTED_FOR_MS.live, now - LISTED_FOR_MS.byPost)).map(listingOf));
  });

  router.post('/my-games', async (request, response) => {
    const { games: asked } = myGamesBody.parse(request.body);
    const session = await callers.sessionOf(request);
    const proved: { code: string; person: Person }[] = [
      ...(session ? await callers.places.held(session.profile) : []),
      ...asked.flatMap((game) => ('token' in game ? { code: game.code, person: personOf(game.token) } : [])),
    ];
    // Anybody who has seen a table knows its persons, so one proves nothing and is told only what a stranger would be.
    const claimed = asked.flatMap((game) => ('person' in game ? game : []));
    const games = await store.summariesOf([...proved, ...claimed].map(({ code }) => code));
    const wrong = claimed.filter(({ code }) => !games.some((game) => game.code === code));
    if (claimed.length > 0) await guesses.spend(request, wrong.length);

    const unread = await tablesWithUnread(
      store.db,
      proved.filter(({ code }) => games.some((game) => game.code === code)),
    );
    const mine: MyListing[] = [];
    let renewals = 0;
    for (const game of games) {
      const among = (places: typeof proved) =>
        places.flatMap(({ code, person }) => (code === game.code && game.people.includes(person) ? person : []));
      const me = among(proved);
      if (among(claimed).length > 0 && !(await isLocked(request, game))) me.push(...among(claimed));
      if (me.length === 0) continue;
      const outdated = game.phase === 'playing' && isOutdated(game) && renewals++ < RENEWED_AT_ONCE;
      const { period, closes, waitingOn } = outdated ? await renewed(services, request, game).catch(() => game) : game;
      // A sleeping game is given back the time of an outage only when it wakes.
      const { lost } = rooms.uptime;
      const msLeft = closes && Math.max(0, closes.at + lost - (closes.lost ?? lost) - Date.now());
      mine.push({
        ...listingOf(game),
        myMove: me.some((person) => waitingOn.includes(person)),
        period,
        msLeft,
        ...(unread.includes(game.code) && { unread: true }),
      });
    }
    response.json(mine);
  });

  return router;
}
