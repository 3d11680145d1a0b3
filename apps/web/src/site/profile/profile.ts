// This browser's profile. The cookie is out of a script's reach, so only the server can say whether there is one.
import {
  ApiError,
  addTokens,
  createProfile,
  fetchProfile,
  newToken,
  saveFace,
  signIn,
} from '@monster-trainer/client/core';
import { LIMITS, type Profile, type SignIn } from '@monster-trainer/protocol/table';
import { signal } from '@preact/signals';
import { BASE } from '../../route.ts';
import {
  allCredentials,
  changeCredentials,
  credentialsFor,
  forgetCredentials,
  myFace,
  saveCredentials,
} from '../../table/credentials.ts';

/** As the server last told it. */
export const profile = signal<Profile | null>(null);

/** The tokens that this browser holds for this site. That of the table `at` is tried even if it was unknown before. */
export const heldTokens = (at?: string): { code: string; token: string }[] =>
  allCredentials().flatMap(({ code, token, unknownAt }) =>
    token && (unknownAt !== BASE || code === at) ? { code, token } : [],
  );

/** A token that stayed here would go on working after this device was signed out. */
async function handOverTokens(at?: string): Promise<void> {
  const tokens = heldTokens(at);
  for (let from = 0; from < tokens.length; from += LIMITS.myGames) {
    const batch = tokens.slice(from, from + LIMITS.myGames);
    const { taken } = await addTokens(BASE, batch);
    for (const { code } of batch)
      changeCredentials(code, taken.includes(code) ? { token: undefined } : { unknownAt: BASE });
  }
}

/** What was noted of the last profile's tables is not true of the next. The dice's seals stay true. */
function forgetVisits(): void {
  for (const { code, token, person, commitment } of allCredentials())
    if (person && !token) saveCredentials(code, { commitment });
}

/** A refusal leaves the browser to its tokens, which work as well for as long as they are kept. */
function carryOn(error: unknown): void {
  if (!(error instanceof ApiError)) throw error;
}

/** The profile's face is the player's on every device. A profile that has none takes this browser's. */
async function agreeOnFace({ face }: Profile): Promise<void> {
  const own = myFace.peek();
  if (face !== null) myFace.value = face;
  else if (own !== null) await saveFace(BASE, own).catch(carryOn);
}

/**
 * Asks the server, and hands it this browser's tokens. A profile is made only if it is `wanted` or there are tokens.
 * Null if the browser has none or can keep none. It throws if the server cannot say.
 */
export async function syncProfile({ wanted = false, at }: { wanted?: boolean; at?: string } = {}) {
  let found = await fetchProfile(BASE);
  if (!found) forgetVisits();
  const hasTokens = heldTokens(at).length > 0;
  if (!found && (wanted || hasTokens) && navigator.cookieEnabled) {
    await createProfile(BASE).catch(carryOn);
    // Only the next request shows whether the cookie was kept.
    found = await fetchProfile(BASE);
  }
  if (found && hasTokens) {
    await handOverTokens(at).catch(carryOn);
    found = await fetchProfile(BASE);
  }
  if (found) await agreeOnFace(found);
  profile.value = found;
  return found;
}

/** Makes this browser somebody at a table: by its profile, or failing that by a token. */
export async function identifyAt(code: string): Promise<void> {
  if (profile.peek() && !credentialsFor(code).token) return;
  const found = await syncProfile({ wanted: true, at: code });
  if (!found && !credentialsFor(code).token) changeCredentials(code, { token: newToken() });
}

/** False if the proof was good, but the browser would not keep the cookie. */
export async function switchProfile(proof: SignIn): Promise<boolean> {
  if (!navigator.cookieEnabled) return false;
  await syncProfile();
  await signIn(BASE, proof);
  if (proof.merge === false) {
    forgetVisits();
    myFace.value = null;
  }
  return (await syncProfile()) !== null;
}

/** After signing out, so that the next person at this browser finds no table's code in it. */
export function leaveProfile(): void {
  for (const { code, token } of allCredentials()) if (!token) forgetCredentials(code);
  profile.value = null;
  myFace.value = null;
}
