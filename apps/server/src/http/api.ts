// The routes under /api.
import type { SeatId } from '@monster-trainer/engine/core';
import {
  createBody,
  joinBody,
  journalBody,
  LIMITS,
  type Listing,
  lookUpQuery,
  type MyListing,
  myGamesBody,
  type Person,
  replayBody,
  type Site,
} from '@monster-trainer/protocol';
import express, { type Request, type Response, Router } from 'express';
import { lanUrls } from '../addresses.ts';
import type { Courier } from '../alerts/courier.ts';
import { alertsRoute } from '../alerts/route.ts';
import { exportReplay } from '../replay/export.ts';
import { gameOf, type Rooms } from '../rooms/rooms.ts';
import { fresh, personOf } from '../secrets.ts';
import type { Services } from '../services.ts';
import { creationOf } from '../store/records.ts';
import type { Listed } from '../store/store.ts';
import { summaryOf } from '../table/summary.ts';
import { defaultSettings, newTable, viewerOf } from '../table/table.ts';
import { Allowance } from './allowance.ts';
import { Codes } from './codes.ts';
import { isLocal, networkOf } from './network.ts';
import { packs } from './packs.ts';
import { HttpRefusal } from './refusal.ts';

/** A public game that has not moved for this long leaves the home page until it moves again. */
const LISTED_FOR_MS = { live: 6 * 3600 * 1000, byPost: 7 * 24 * 3600 * 1000 };
/** A new code is taken already about once in 340 tries when 100,000 games are stored. */
const CODE_TRIES = 3;
export const REPLAYS_PER_MINUTE = 60;

const listingOf = ({ code, ruleset, phase, players, open, updatedAt }: Listed): Listing => ({
  code,
  ruleset,
  phase,
  players,
  open,
  updatedAt,
});

async function createGame({ catalogue, store }: Services, body: unknown): Promise<string> {
  const { token, ruleset, options, settings } = createBody.parse(body);
  const game = catalogue.get(ruleset);
  if (!game) throw new HttpRefusal('badRequest', `ruleset: expected one of ${[...catalogue.keys()].join(', ')}`);
  const terms = {
    ruleset,
    host: personOf(token),
    options: game.requests.options.parse({ ...game.defaults, ...options }),
    settings: { ...defaultSettings(game.ruleset), ...settings },
  };
  for (let tries = 1; ; tries++) {
    const table = newTable(fresh(), terms);
    try {
      await store.commit([creationOf(table, Date.now(), game.ruleset)]);
      return table.code;
    } catch (error) {
      if (tries === CODE_TRIES) throw error;
    }
  }
}

export function api(services: Services, rooms: Rooms, courier: Courier): Router {
  const { settings, store } = services;
  const requestsMade = new Allowance(settings.REQUESTS_PER_MINUTE, 60, 'tooManyRequests');
  const gamesMade = new Allowance(settings.GAMES_PER_HOUR, 3600, 'tooManyGames');
  const replaysFetched = new Allowance(REPLAYS_PER_MINUTE, 60, 'tooManyRequests');
  const codes = new Codes(services);
  const router = Router();

  async function listed(code: string): Promise<Listed> {
    const [game] = await store.summariesOf([code]);
    if (game) return game;
    // A summary that cannot be read is written again at the next move.
    const table = await rooms.tableOf(code);
    return { ...summaryOf(table, gameOf(services.catalogue, table).ruleset), updatedAt: Date.now() };
  }

  async function viewerAt(code: string, person?: Person): Promise<SeatId | null> {
    return viewerOf(await rooms.tableOf(code), person ?? null);
  }

  async function sendReplay(request: Request, response: Response): Promise<void> {
    await replaysFetched.spend(request);
    const { token } = replayBody.parse(request.body ?? {});
    const person = token && personOf(token);
    const replay = async (code: string) => exportReplay(services, code, person ? await viewerAt(code, person) : null);
    response.json(await codes.lookUp(request, replay, person));
  }

  router.use(async (request, response, next) => {
    response.set('Cache-Control', 'no-store');
    await requestsMade.spend(request);
    next();
  });
  // Ahead of the JSON parser, since a pack may be JSON too.
  router.use(packs(services, codes, rooms));
  router.use(express.json({ limit: LIMITS.bodyBytes }));

  router.get('/site', (request, response) => {
    const lanUrl = isLocal(request) ? lanUrls(settings.HOST, request.socket.localPort ?? settings.PORT)[0] : null;
    response.json({ publicUrl: settings.PUBLIC_URL ?? null, lanUrl: lanUrl ?? null } satisfies Site);
  });

  router.get('/games', async (_request, response) => {
    const now = Date.now();
    response.json((await store.listed(now - LISTED_FOR_MS.live, now - LISTED_FOR_MS.byPost)).map(listingOf));
  });

  router.post('/games', async (request, response) => {
    await gamesMade.spend(request);
    response.status(201).json({ code: await createGame(services, request.body) });
  });

  router.post('/my-games', async (request, response) => {
    const asked = new Map(myGamesBody.parse(request.body).games.map(({ code, person }) => [code, person]));
    const mine = (await store.summariesOf([...asked.keys()])).flatMap((game): MyListing[] => {
      const person = asked.get(game.code) ?? '';
      return game.people.includes(person) ? [{ ...listingOf(game), myMove: game.waitingOn.includes(person) }] : [];
    });
    response.json(mine);
  });

  router.get('/games/:code', async (request, response) => {
    const { person } = lookUpQuery.parse(request.query);
    response.json(listingOf(await codes.lookUp(request, listed, person)));
  });

  router.post('/games/:code/join', async (request, response) => {
    const { token, ticket, ruleset, ...rest } = joinBody.parse(request.body);
    const knock = { ...rest, person: personOf(token), network: networkOf(request.ip) };
    const reserve = (code: string) => rooms.run(code, { is: 'reserve', knock, ticket, ruleset });
    response.json(await codes.lookUp(request, reserve, knock.person));
  });

  router.route('/games/:code/replay').get(sendReplay).post(sendReplay);

  router.post('/games/:code/journal', async (request, response) => {
    const { token, ...query } = journalBody.parse(request.body);
    const person = token && personOf(token);
    const page = async (code: string) => store.journal(code, await viewerAt(code, person), query);
    response.json(await codes.lookUp(request, page, person));
  });

  router.post('/games/:code/alerts', alertsRoute(services, courier, codes));

  return router;
}
