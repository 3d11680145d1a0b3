// The routes by which a browser makes, moves, recovers and deletes its profile.
import { faceBody, PROFILE_HEADER, type Profile, signInBody, signOutBody } from '@monster-trainer/protocol/table';
import { type Request, Router } from 'express';
import { known } from '../http/codes.ts';
import { RateLimit } from '../http/rate-limit.ts';
import { HttpRefusal } from '../http/refusal.ts';
import type { Rooms } from '../rooms/rooms.ts';
import type { Services } from '../services.ts';
import type { Callers } from './callers.ts';
import { clearCookie, setCookie } from './cookie.ts';
import { deviceLabel } from './device-label.ts';
import { keepFace, keptFace } from './faces.ts';
import { hashOfPhrase, newPhrase, readPhrase } from './phrase.ts';
import { MOST_DEVICES, type Session, type SignInProof } from './profiles.ts';
import { closeSockets } from './sockets.ts';

/** For each address. Signing in and making a phrase count as making a profile does. */
export const PROFILES_PER_HOUR = 300;
export const WRONG_PHRASES_PER_HOUR = 20;

/** Or a form on another site could sign its visitors in to a profile of its own. */
function refuseOtherSites(request: Request): void {
  if (request.get(PROFILE_HEADER) === undefined) throw new HttpRefusal('badRequest', `Expected ${PROFILE_HEADER}`);
}

function phraseIn(text: string): string {
  const read = readPhrase(text);
  if ('problem' in read) throw new HttpRefusal('badPhrase', read.problem);
  return read.phrase;
}

export function profileRoutes(services: Services, rooms: Rooms, callers: Callers): Router {
  const { profiles, places } = callers;
  const made = new RateLimit(PROFILES_PER_HOUR, 3600, 'tooManyProfiles');
  const wrongPhrases = new RateLimit(WRONG_PHRASES_PER_HOUR, 3600, 'tooManyPhrases');
  const router = Router();

  const signedIn = async (request: Request) => known(await callers.sessionOf(request));

  async function describe({ profile, device }: Session): Promise<Profile> {
    const devices = await profiles.devices(profile);
    const codes = (await places.held(profile)).map(({ code }) => code);
    return {
      hasPhrase: await profiles.hasPhrase(profile),
      face: await keptFace(services.store.db, profile),
      games: new Set(codes).size,
      doubled: [...new Set(codes.filter((code, index) => codes.indexOf(code) < index))],
      devices: devices.map((row) => ({ ...row, current: row.id === device })),
    };
  }

  async function signOut(profile: string, device: string): Promise<void> {
    const codes = await places.codes(profile);
    if (await profiles.signOut(profile, device)) await closeSockets(services, rooms, codes, [device]);
  }

  router.get('/profile', async (request, response) => {
    const session = await callers.sessionOf(request);
    if (session) setCookie(response, session);
    response.json(session && (await describe(session)));
  });

  router.post('/profile', async (request, response) => {
    refuseOtherSites(request);
    let session = await callers.sessionOf(request);
    if (!session) {
      await made.spend(request);
      session = await profiles.create(deviceLabel(request.get('user-agent')));
    }
    setCookie(response, session);
    response.json(await describe(session));
  });

  router.delete('/profile', async (request, response) => {
    const { profile, device } = await signedIn(request);
    const [codes, devices] = [await places.codes(profile), await profiles.devices(profile)];
    await profiles.delete(profile);
    const ids = devices.map(({ id }) => id);
    await closeSockets(services, rooms, codes, ids);
    clearCookie(response, device);
    response.json({});
  });

  router.post('/profile/face', async (request, response) => {
    const { profile } = await signedIn(request);
    await keepFace(services.store.db, profile, faceBody.parse(request.body).face);
    response.json({});
  });

  router.post('/profile/phrase', async (request, response) => {
    const { profile } = await signedIn(request);
    await made.spend(request);
    const phrase = newPhrase();
    await profiles.setPhrase(profile, await hashOfPhrase(phrase));
    response.json({ phrase });
  });

  router.post('/profile/link', async (request, response) => {
    response.json({ link: await profiles.offerLink((await signedIn(request)).device) });
  });

  router.post('/sign-in', async (request, response) => {
    refuseOtherSites(request);
    const { merge, ...given } = signInBody.parse(request.body);
    const proof: SignInProof = 'phrase' in given ? { phrase: phraseIn(given.phrase) } : given;
    // Spent first and given back on success, so that guesses sent together cannot slip under the limit.
    if ('phrase' in proof) await wrongPhrases.spend(request);
    await made.spend(request);
    if ('phrase' in proof) proof.phrase = await hashOfPhrase(proof.phrase);
    const from = await callers.sessionOf(request);
    const left = from && !merge ? await places.codes(from.profile) : [];
    const session = await profiles.signIn(proof, { label: deviceLabel(request.get('user-agent')), from, merge });
    if (!session) throw new HttpRefusal('phrase' in proof ? 'badPhrase' : 'badLink');
    if ('phrase' in proof) await wrongPhrases.refund(request);
    if (from && from.device !== session.device) {
      clearCookie(response, from.device);
      await closeSockets(services, rooms, left, [from.device]);
    }
    for (const { id } of (await profiles.devices(session.profile)).slice(MOST_DEVICES))
      await signOut(session.profile, id);
    setCookie(response, session);
    response.json(await describe(session));
  });

  router.post('/sign-out', async (request, response) => {
    const session = await signedIn(request);
    const { device } = signOutBody.parse(request.body);
    await signOut(session.profile, device);
    if (device === session.device) clearCookie(response, device);
    response.json({});
  });

  return router;
}
