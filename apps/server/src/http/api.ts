// The routes under /api.
import {
  createBody,
  joinBody,
  LIMITS,
  type Listing,
  type MyListing,
  myGamesBody,
  type Site,
} from '@monster-trainer/protocol';
import express, { type Request, Router } from 'express';
import { lanUrls } from '../addresses.ts';
import { exportReplay } from '../replay/export.ts';
import type { Rooms } from '../rooms/rooms.ts';
import { fresh, personOf } from '../secrets.ts';
import type { Services } from '../services.ts';
import { creationOf } from '../store/records.ts';
import type { Listed } from '../store/store.ts';
import { DEFAULT_SETTINGS, newTable } from '../table/table.ts';
import { Allowance } from './allowance.ts';
import { Codes } from './codes.ts';
import { networkOf } from './network.ts';
import { HttpRefusal } from './refusal.ts';

/** A public game that has not moved for this long leaves the home page until it moves again. */
const LISTED_FOR_MS = 6 * 3600 * 1000;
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

const isLocal = ({ ip = '' }: Request): boolean => /^(::1$|(::ffff:)?127\.)/.test(ip);

async function createGame({ catalogue, store }: Services, body: unknown): Promise<string> {
  const { token, ruleset, options, settings } = createBody.parse(body);
  const game = catalogue.get(ruleset);
  if (!game) throw new HttpRefusal('badRequest', `ruleset: expected one of ${[...catalogue.keys()].join(', ')}`);
  const terms = {
    ruleset,
    host: personOf(token),
    options: game.requests.options.parse({ ...game.defaults, ...options }),
    settings: { ...DEFAULT_SETTINGS, ...settings },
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

export function api(services: Services, rooms: Rooms): Router {
  const { settings, store } = services;
  const requestsMade = new Allowance(settings.REQUESTS_PER_MINUTE, 60, 'tooManyRequests');
  const gamesMade = new Allowance(settings.GAMES_PER_HOUR, 3600, 'tooManyGames');
  const replaysFetched = new Allowance(REPLAYS_PER_MINUTE, 60, 'tooManyRequests');
  const codes = new Codes(services);
  const router = Router();
  router.use(async (request, response, next) => {
    response.set('Cache-Control', 'no-store');
    await requestsMade.spend(request);
    next();
  });
  router.use(express.json({ limit: LIMITS.bodyBytes }));

  router.get('/site', (request, response) => {
    const lanUrl = isLocal(request) ? lanUrls(settings.HOST, request.socket.localPort ?? settings.PORT)[0] : null;
    response.json({ publicUrl: settings.PUBLIC_URL ?? null, lanUrl: lanUrl ?? null } satisfies Site);
  });

  router.get('/games', async (_request, response) => {
    response.json((await store.listed(Date.now() - LISTED_FOR_MS)).map(listingOf));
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

  router.post('/games/:code/join', async (request, response) => {
    const { token, ticket, ...rest } = joinBody.parse(request.body);
    const knock = { ...rest, person: personOf(token), network: networkOf(request.ip) };
    response.json(await codes.lookUp(request, (code) => rooms.reserve(code, knock, ticket), knock.person));
  });

  router.get('/games/:code/replay', async (request, response) => {
    await replaysFetched.spend(request);
    response.json(await codes.lookUp(request, (code) => exportReplay(services, code)));
  });

  return router;
}
