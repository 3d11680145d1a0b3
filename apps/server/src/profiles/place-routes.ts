// The routes about a profile's places: taking in a browser's tokens, and choosing between two places at one table.
import {
  type Person,
  type Place,
  placeBody,
  seatById,
  seatOf,
  tokenBody,
  tokensBody,
} from '@monster-trainer/protocol/table';
import { type Request, Router } from 'express';
import { adoptSubscriptions } from '../alerts/subscriptions.ts';
import { codeIn, known } from '../http/codes.ts';
import { RateLimit } from '../http/rate-limit.ts';
import { tableForAccess } from '../http/reads.ts';
import { HttpRefusal } from '../http/refusal.ts';
import type { Rooms } from '../rooms/rooms.ts';
import { personOf } from '../secrets.ts';
import type { Services } from '../services.ts';
import type { Listed } from '../store/store.ts';
import { type Callers, seriesOf } from './callers.ts';

/** Requests of up to `LIMITS.myGames` tokens each, for each address. */
const TOKEN_BATCHES_PER_HOUR = 300;

export function placeRoutes(services: Services, rooms: Rooms, callers: Callers): Router {
  const { store } = services;
  const { places } = callers;
  const batches = new RateLimit(TOKEN_BATCHES_PER_HOUR, 3600, 'tooManyProfiles');
  // Counted apart from other guesses, so that a browser's deleted lobbies do not block its whole address.
  const guesses = new RateLimit(services.settings.GUESSES_PER_HOUR, 3600, 'tooManyGuesses');
  const router = Router();

  const gameIn = async (request: Request) => (await store.summariesOf([codeIn(request)]))[0];
  const holders = (persons: Person[], game: Listed) => persons.filter((person) => game.people.includes(person));

  router.post('/profile/tokens', async (request, response) => {
    const { profile, device } = known(await callers.sessionOf(request));
    const { games } = tokensBody.parse(request.body);
    await batches.spend(request);
    const tokens = new Map(games.map(({ code, token }) => [code, token]));
    const visited = new Set(await places.codes(profile));
    const found = await store.summariesOf([...tokens.keys()]);
    await guesses.spend(request, tokens.size - found.length);
    const added = found
      .flatMap((game) => {
        const token = tokens.get(game.code);
        return token ? { game, person: personOf(token) } : [];
      })
      // A spectator's token may be admitted or barred, so one is taken for each table. Any token is a valid
      // spectator's.
      .filter(({ game, person }) => game.people.includes(person) || !visited.has(game.code))
      .map(({ game, person }) => ({ code: game.code, series: seriesOf(game), person }));
    await places.add(profile, added);
    await adoptSubscriptions(store.db, added, device);
    response.json({ taken: found.map(({ code }) => code) });
  });

  // These two answer a wrong code as they do somebody else's table, so neither counts as a guess.
  router.post('/games/:code/places', async (request, response) => {
    const { token } = tokenBody.parse(request.body);
    const session = token ? null : await callers.sessionOf(request);
    const game = await gameIn(request);
    const persons = token ? [personOf(token)] : session && game ? await callers.personsOf(session.profile, game) : [];
    const held = game ? holders(persons, game) : [];
    if (!game || held.length === 0) return void response.json([]);
    const table = await tableForAccess(services, rooms, request, game.code);
    const placeOf = (person: Person): Place => ({
      person,
      name: seatById(table, seatOf(table, person))?.name ?? null,
      host: table.host === person,
      referee: table.referee === person,
    });
    response.json(held.map(placeOf));
  });

  router.post('/games/:code/place', async (request, response) => {
    const { profile } = known(await callers.sessionOf(request));
    const { person } = placeBody.parse(request.body);
    const game = await gameIn(request);
    if (!game || !holders(await callers.personsOf(profile, game), game).includes(person))
      throw new HttpRefusal('badRequest', 'Your profile has no such place at this table.');
    await places.choose(profile, { code: game.code, series: seriesOf(game), person });
    response.json({});
  });

  return router;
}
