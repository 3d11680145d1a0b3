// The routes under /api.

import { createBody, joinBody, journalBody, LIMITS, lookUpBody, tokenBody } from '@monster-trainer/protocol/table';
import express, { type Request, type Response, Router } from 'express';
import type { AlertDispatcher } from '../alerts/dispatcher.ts';
import { alertRoutes } from '../alerts/route.ts';
import { clubRoutes } from '../clubs/routes.ts';
import { allowTable } from '../clubs/tables.ts';
import { pictureRoutes } from '../pictures/routes.ts';
import type { Callers } from '../profiles/callers.ts';
import { keepsakeRoutes } from '../profiles/keepsake-routes.ts';
import { placeRoutes } from '../profiles/place-routes.ts';
import { ownPerson } from '../profiles/places.ts';
import { profileRoutes } from '../profiles/routes.ts';
import { gameOrDefault } from '../registry.ts';
import { redeemReissues } from '../reissue/redeem.ts';
import type { Rooms } from '../rooms/rooms.ts';
import { fresh, personOf } from '../secrets.ts';
import type { Services } from '../services.ts';
import { creationOf } from '../store/records.ts';
import { defaultSettings, newTable, viewerOf } from '../table/table.ts';
import { MANIFEST, manifestWithProfile } from './app-manifest.ts';
import { askRoute } from './asks.ts';
import { type Codes, known, letIn } from './codes.ts';
import { listingOf, listings } from './listings.ts';
import { networkOf } from './network.ts';
import { packs } from './packs.ts';
import { RateLimit } from './rate-limit.ts';
import { sendJournal, sendReplay, tableForAccess } from './reads.ts';
import { HttpRefusal } from './refusal.ts';
import { siteFor } from './site.ts';
import { Uploads } from './uploads.ts';

/** A new code is taken already about once in 340 tries when 100,000 games are stored. */
const CODE_TRIES = 3;
export const REPLAYS_PER_MINUTE = 60;

async function createGame({ registry, store }: Services, callers: Callers, request: Request): Promise<string> {
  const { token, ruleset, options, settings, club } = createBody.parse(request.body);
  const game = gameOrDefault(registry, ruleset);
  if (!game) throw new HttpRefusal('badRequest', `ruleset: expected one of ${[...registry.keys()].join(', ')}`);
  const terms = {
    ruleset: game.ruleset.id,
    options: game.requests.options.parse({ ...game.defaults, ...options }),
    settings: { ...defaultSettings(game.ruleset), ...settings },
  };
  const profile = token ? '' : known(await callers.sessionOf(request)).profile;
  if (club) await allowTable(store.db, profile, club);
  for (let tries = 1; ; tries++) {
    const made = fresh();
    const table = newTable(made, { ...terms, host: token ? personOf(token) : ownPerson(profile, made.code) });
    try {
      await store.commit([{ ...creationOf(table, Date.now(), game.ruleset), club }]);
    } catch (error) {
      if (tries < CODE_TRIES) continue;
      throw error;
    }
    if (profile) await callers.places.choose(profile, { code: table.code, series: table.series, person: table.host });
    return table.code;
  }
}

export function api(
  services: Services,
  rooms: Rooms,
  dispatcher: AlertDispatcher,
  callers: Callers,
  codes: Codes,
): Router {
  const { settings } = services;
  const requestsMade = new RateLimit(settings.REQUESTS_PER_MINUTE, 60, 'tooManyRequests');
  const gamesMade = new RateLimit(settings.GAMES_PER_HOUR, 3600, 'tooManyGames');
  const replaysFetched = new RateLimit(REPLAYS_PER_MINUTE, 60, 'tooManyRequests');
  const router = Router();

  /** The request's table, if the caller may read it, and whose private events they hear. */
  const readable = (request: Request, token?: string) =>
    codes.asCaller(request, token, async (code, caller) => {
      const table = letIn(await tableForAccess(services, rooms, request, code), caller);
      return { table, viewer: viewerOf(table, caller?.person ?? null) };
    });

  async function lookUp(request: Request, response: Response): Promise<void> {
    const { token, ticket } = lookUpBody.parse(request.body ?? {});
    const game = await codes.asCaller(request, token, async (code, caller) => {
      const game = await callers.summary(code);
      const belongs = caller && game.people.includes(caller.person);
      if (!belongs) letIn(await tableForAccess(services, rooms, request, code), caller, ticket);
      return game;
    });
    response.json(listingOf(game));
  }

  async function replay(request: Request, response: Response): Promise<void> {
    await replaysFetched.spend(request);
    const { table, viewer } = await readable(request, tokenBody.parse(request.body ?? {}).token);
    await sendReplay(services, request, response, table, viewer);
  }

  router.use(async (request, response, next) => {
    response.set('Cache-Control', 'no-store');
    await requestsMade.spend(request);
    next();
  });
  // Ahead of the JSON parser, since a pack may be JSON too.
  const uploads = new Uploads(rooms.quota);
  router.use(packs(services, codes, rooms, uploads), pictureRoutes(services, codes, rooms, uploads));
  router.use(express.json({ limit: LIMITS.bodyBytes }));

  router.get('/site', async (request, response) => void response.json(await siteFor(services, request)));
  router.get(`/${MANIFEST}`, manifestWithProfile(callers.profiles));

  router.use('/games/:code', redeemReissues(services, rooms));
  router.use(listings(services, rooms, callers));
  router.use(profileRoutes(services, rooms, callers), placeRoutes(services, rooms, callers));

  router.use(clubRoutes(services, callers), keepsakeRoutes(services, callers));

  router.post('/games', async (request, response) => {
    await gamesMade.spend(request);
    response.status(201).json({ code: await createGame(services, callers, request) });
  });

  router.route('/games/:code').get(lookUp).post(lookUp);

  router.post('/games/:code/join', async (request, response) => {
    const { token, ticket, ruleset, ...rest } = joinBody.parse(request.body);
    const reservation = await codes.asCaller(request, token, async (code, caller) => {
      const { person, device, profile, place } = known(caller);
      // First, since signing a device out looks for its sockets at the profile's places.
      if (profile && place) await callers.places.choose(profile, place);
      const joinOptions = { ...rest, person, device, network: networkOf(request.ip) };
      const reserved = await rooms.run(code, { is: 'reserve', joinOptions, ticket, ruleset });
      // It may have been signed out meanwhile, too early for the room to cancel this reservation.
      if (device) known(await callers.sessionOf(request));
      return reserved;
    });
    response.json(reservation);
  });

  router.route('/games/:code/replay').get(replay).post(replay);

  router.post('/games/:code/journal', async (request, response) => {
    const { token, ...query } = journalBody.parse(request.body);
    const { table, viewer } = await readable(request, token);
    await sendJournal(services, request, response, table, viewer, query);
  });

  router.post('/games/:code/ask', askRoute(rooms, codes));
  router.use(alertRoutes(services, rooms, dispatcher, callers, codes));

  return router;
}
