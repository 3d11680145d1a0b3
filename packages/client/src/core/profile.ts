// The routes of a browser's profile. They go by its cookie, so a program has no use for them.
import type { Person, Place, Profile, SignIn } from '@monster-trainer/protocol/table';
import { ask, call, gamePath } from './api.ts';

/** Null if the browser has none. It also renews the cookie. */
export const fetchProfile = (base: string) => call<Profile | null>(base, 'profile');
export const createProfile = (base: string) => call<Profile>(base, 'profile', {});
export const deleteProfile = (base: string) => ask(base, 'profile', { method: 'DELETE' });
export const saveFace = (base: string, face: number) => call<object>(base, 'profile/face', { face });

/** The last one stops working. */
export const newPhrase = (base: string) => call<{ phrase: string }>(base, 'profile/phrase', {});
export const newDeviceLink = (base: string) => call<{ link: string }>(base, 'profile/link', {});
export const signIn = (base: string, proof: SignIn) => call<Profile>(base, 'sign-in', proof);
export const signOut = (base: string, device: string) => call<object>(base, 'sign-out', { device });

/** Gives the profile the places that these tokens hold. They go on working. `taken` leaves out unknown codes. */
export const addTokens = (base: string, games: { code: string; token: string }[]) =>
  call<{ taken: string[] }>(base, 'profile/tokens', { games });

/** The seats and offices that the token, or else the profile, holds at a table. The one that plays is first. */
export const placesAt = (base: string, code: string, token?: string) =>
  call<Place[]>(base, `${gamePath(code)}/places`, { token });
export const choosePlace = (base: string, code: string, person: Person) =>
  call<object>(base, `${gamePath(code)}/place`, { person });
