// The routes of clubs. They go by a browser's profile, and tell a stranger nothing.
import {
  bringBody,
  clubChangeBody,
  clubId,
  doorBody,
  joinClubBody,
  newClubBody,
  pastGamesBody,
} from '@monster-trainer/protocol/table';
import { type Request, Router } from 'express';
import { codeIn, known } from '../http/codes.ts';
import { RateLimit } from '../http/rate-limit.ts';
import { HttpRefusal } from '../http/refusal.ts';
import type { Callers } from '../profiles/callers.ts';
import type { Services } from '../services.ts';
import { bringGame, clubOfTable } from './bringing.ts';
import { changeClub } from './changes.ts';
import { countResults } from './counting.ts';
import { doorOf, foundClub, joinClub } from './joining.ts';
import { memberAt } from './members.ts';
import { clubFor, clubRecords, clubsOf, pastGames } from './reading.ts';

/** For each address: founding clubs, joining them and adding games to them, together. */
export const CLUB_WRITES_PER_HOUR = 300;

export function clubIn(request: Request): string {
  const { data } = clubId.safeParse(String(request.params.id).toLowerCase());
  if (!data) throw new HttpRefusal('noSuchClub');
  return data;
}

export function clubRoutes(services: Services, callers: Callers): Router {
  const { store } = services;
  const { db } = store;
  const writes = new RateLimit(CLUB_WRITES_PER_HOUR, 3600, 'tooManyClubs');
  const router = Router();

  const profileOf = async (request: Request) => known(await callers.sessionOf(request)).profile;

  /** The member who asks, once every result is in the club's books. */
  async function reader(request: Request) {
    const profile = await profileOf(request);
    const me = await memberAt(db, profile, clubIn(request));
    await countResults(db, me.club);
    return { profile, me };
  }

  /** A wrong code gets the same answer as somebody else's table, so it does not count as a guess. */
  async function ownTable(request: Request, profile: string) {
    const [game] = await store.summariesOf([codeIn(request)]);
    const persons: string[] = game ? await callers.personsOf(profile, game) : [];
    return game?.people.some((person) => persons.includes(person)) ? game : null;
  }

  router.get('/clubs', async (request, response) => {
    const session = await callers.sessionOf(request);
    response.json(session ? await clubsOf(db, session.profile) : []);
  });

  router.post('/clubs', async (request, response) => {
    const profile = await profileOf(request);
    const { name, me } = newClubBody.parse(request.body);
    await writes.spend(request);
    response.status(201).json({ id: await foundClub(db, profile, name, me) });
  });

  router.get('/clubs/:id', async (request, response) => {
    const { profile, me } = await reader(request);
    response.json(await clubFor(store, profile, me));
  });

  router.get('/clubs/:id/records', async (request, response) => {
    response.json(await clubRecords(db, (await reader(request)).me.club));
  });

  router.post('/clubs/:id/games', async (request, response) => {
    const { profile, me } = await reader(request);
    response.json(await pastGames(store, profile, me.club, pastGamesBody.parse(request.body ?? {})));
  });

  router.post('/clubs/:id/door', async (request, response) => {
    const { key } = doorBody.parse(request.body ?? {});
    response.json(await doorOf(db, clubIn(request), (await callers.sessionOf(request))?.profile, key));
  });

  router.post('/clubs/:id/join', async (request, response) => {
    const profile = await profileOf(request);
    const { key, me } = joinClubBody.parse(request.body);
    await writes.spend(request);
    await joinClub(db, clubIn(request), profile, me, key);
    response.json({});
  });

  router.post('/clubs/:id/change', async (request, response) => {
    await changeClub(db, await profileOf(request), clubIn(request), clubChangeBody.parse(request.body));
    response.json({});
  });

  router.get('/games/:code/club', async (request, response) => {
    const session = await callers.sessionOf(request);
    const game = session && (await ownTable(request, session.profile));
    response.json(session && game && (await clubOfTable(db, session.profile, game)));
  });

  router.post('/games/:code/club', async (request, response) => {
    const profile = await profileOf(request);
    const { club } = bringBody.parse(request.body);
    await writes.spend(request);
    const game = await ownTable(request, profile);
    if (!game) throw new HttpRefusal('badRequest', 'Only its own players can add a game to a club.');
    await bringGame(services, profile, club, game);
    response.json({});
  });

  return router;
}
