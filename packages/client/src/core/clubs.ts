// The routes of clubs. They go by a browser's profile.
import type {
  Club,
  ClubChange,
  ClubDoor,
  ClubListing,
  GameRecords,
  MemberStyle,
  PastGames,
  TableClub,
} from '@monster-trainer/protocol/table';
import { call, gamePath } from './api.ts';

const clubPath = (id: string): string => `clubs/${encodeURIComponent(id)}`;

/** With the clubs to which the profile is invited. */
export const myClubs = (base: string) => call<ClubListing[]>(base, 'clubs');
export const createClub = (base: string, name: string, me: MemberStyle) =>
  call<{ id: string }>(base, 'clubs', { name, me });
/** For members. Anybody else is told `noSuchClub`. */
export const fetchClub = (base: string, id: string) => call<Club>(base, clubPath(id));
/** For whoever has the key or an invitation. */
export const lookUpClub = (base: string, id: string, key?: string) =>
  call<ClubDoor>(base, `${clubPath(id)}/door`, { key });
export const joinClub = (base: string, id: string, me: MemberStyle, key?: string) =>
  call<object>(base, `${clubPath(id)}/join`, { key, me });
export const changeClub = (base: string, id: string, change: ClubChange) =>
  call<object>(base, `${clubPath(id)}/change`, change);
export const fetchClubRecords = (base: string, id: string) => call<GameRecords[]>(base, `${clubPath(id)}/records`);
export const fetchPastGames = (base: string, id: string, query: { before?: number; champions?: boolean } = {}) =>
  call<PastGames>(base, `${clubPath(id)}/games`, query);

/** Null if the table has none, or the profile has no place there. */
export const clubOfTable = (base: string, code: string) => call<TableClub | null>(base, `${gamePath(code)}/club`);
/** Adds a finished game to a club, and invites its players. */
export const bringToClub = (base: string, code: string, club: string) =>
  call<object>(base, `${gamePath(code)}/club`, { club });
