// The routes of what a profile keeps from its games.
import type { Album, Favourite, KeptTeams } from '@monster-trainer/protocol/table';
import { ask, call } from './api.ts';

export const fetchKeptTeams = (base: string, skip = 0) => call<KeptTeams>(base, 'profile/teams', { skip });
export const fetchAlbums = (base: string) => call<Album[]>(base, 'profile/species');

/** The latest first. */
export const fetchFavourites = (base: string) => call<Favourite[]>(base, 'profile/favourites');
export const addFavourite = (base: string, ruleset: string, build: object) =>
  call<Favourite>(base, 'profile/favourites', { ruleset, build });
export const removeFavourite = (base: string, id: string) =>
  ask(base, `profile/favourites/${encodeURIComponent(id)}`, { method: 'DELETE' });
