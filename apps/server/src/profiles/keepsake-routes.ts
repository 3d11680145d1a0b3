// The routes of what a profile keeps: its teams, the species that it has met, and its favourite builds.
import { favouriteBody, hex, type KeptTeams, keptTeamsBody } from '@monster-trainer/protocol/table';
import { type Request, Router } from 'express';
import { known } from '../http/codes.ts';
import { RateLimit } from '../http/rate-limit.ts';
import { HttpRefusal } from '../http/refusal.ts';
import { backfillProfile } from '../results/backfill.ts';
import type { Services } from '../services.ts';
import type { Callers } from './callers.ts';
import { addFavourite, favouritesOf, removeFavourite } from './favourites.ts';
import { albumsOf, keptTeams } from './keepsakes.ts';

/** For each address. */
const FAVOURITES_PER_HOUR = 300;

export function keepsakeRoutes(services: Services, callers: Callers): Router {
  const { registry } = services;
  const { db } = services.store;
  const kept = new RateLimit(FAVOURITES_PER_HOUR, 3600, 'tooManyProfiles');
  const router = Router();

  const profileOf = async (request: Request) => known(await callers.sessionOf(request)).profile;

  router.post('/profile/teams', async (request, response) => {
    const profile = await profileOf(request);
    const { skip } = keptTeamsBody.parse(request.body ?? {});
    const reading = await backfillProfile(services, profile);
    response.json({ ...(await keptTeams(db, profile, skip)), reading } satisfies KeptTeams);
  });

  router.get('/profile/species', async (request, response) => {
    response.json(await albumsOf(db, registry, await profileOf(request)));
  });

  router.get('/profile/favourites', async (request, response) => {
    const session = await callers.sessionOf(request);
    response.json(session ? await favouritesOf(db, session.profile) : []);
  });

  router.post('/profile/favourites', async (request, response) => {
    const profile = await profileOf(request);
    const { ruleset, build: given } = favouriteBody.parse(request.body);
    const game = registry.get(ruleset);
    const command = game?.requests.command.parse(given);
    const build = command && game?.favourite?.(command);
    if (!build) throw new HttpRefusal('badRequest', 'That is not a build that can be kept.');
    await kept.spend(request);
    response.status(201).json(await addFavourite(db, profile, ruleset, build));
  });

  router.delete('/profile/favourites/:id', async (request, response) => {
    await removeFavourite(db, await profileOf(request), hex(16).parse(request.params.id));
    response.json({});
  });

  return router;
}
