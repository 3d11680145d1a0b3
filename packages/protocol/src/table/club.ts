// A club, as its members are told of it. Nothing here holds a person's id at a table.
import type { Counter } from '@monster-trainer/engine/core';
import type { Listing } from './http.ts';

export const CLUB_LIMITS = {
  name: 40,
  members: 50,
  /** With those who have left or been removed, whose results stay. */
  membersEver: 500,
  perProfile: 20,
  openTables: 20,
  games: 5000,
  /** How many past games or champions a page holds. */
  page: 12,
  invitationDays: 30,
} as const;

/** Until this many rated games, a rating is shown as provisional. */
export const SETTLED_AFTER = 5;

/** Who somebody is in one club. */
export type MemberId = string;

export interface Member {
  id: MemberId;
  name: string;
  counter: Counter;
  /** Their profile's, if it has one. */
  face?: number;
}

/** A table that has not ended. Of a locked one, a member who has no place there is told only its game and phase. */
export interface ClubTable extends Omit<Listing, 'code'> {
  /** Names it within the club. */
  id: string;
  code: string | null;
  locked: boolean;
  /** The member has a seat or an office there. */
  mine: boolean;
  myMove: boolean;
}

export interface Club {
  id: string;
  name: string;
  /** The secret part of its link. */
  key: string;
  me: MemberId;
  owner: MemberId;
  /** The longest-standing first. */
  members: Member[];
  /** Told to the owner alone. */
  removed: Member[];
  tables: ClubTable[];
  /** How many games it has finished. */
  games: number;
  /** Changes whenever its records, past games or champions do. */
  edition: number;
}

/** What somebody who may join a club is told of it. */
export interface ClubDoor {
  id: string;
  name: string;
  members: Omit<Member, 'id'>[];
}

export interface ClubListing extends ClubDoor {
  /** The profile is not a member yet, and may join without the link. */
  invited: boolean;
  openTables: number;
}

/** A table's club, as somebody with a place at that table is told of it. */
export interface TableClub {
  name: string;
  standing: 'member' | 'invited' | 'guest';
  /** Null for a guest. */
  id: string | null;
  /** For a member, once the game is over: some of its players are neither members nor invited. */
  uninvited: boolean;
}

/** A Monster, a legamon or a species. Only its game can read `picture`. */
export interface Creature {
  name: string;
  /** A few words, such as "Level 7 Cinderpup". */
  about: string;
  picture: object;
}

export interface Finisher {
  name: string;
  counter: Counter;
  face?: number;
  bot: boolean;
  /** Equals share a place. */
  place: number;
  won: boolean;
  resigned: boolean;
  /** How far they got, such as "Rank 12". */
  note: string;
}

export interface PastPlayer extends Finisher {
  /** Null for a guest or a bot. */
  member: MemberId | null;
  /** What the game did to their rating, or null if it was not rated for them. */
  change: number | null;
  /** A winner's. */
  team: Creature[];
}

export interface PastGame {
  /** Its place among the club's games, from 1. */
  number: number;
  /** Null if the table is locked, and the member had no place there. */
  code: string | null;
  ruleset: string;
  endedAt: number;
  /** Best first. */
  players: PastPlayer[];
}

/** The latest first. */
export interface PastGames {
  games: PastGame[];
  more: boolean;
}

export interface Standing {
  member: MemberId;
  /** Null until they have finished a game against another member. */
  rating: number | null;
  /** Their latest ratings, oldest first. */
  trend: number[];
  rated: number;
  played: number;
  wins: number;
}

/** How often `one` finished ahead of `other`, behind, and level. */
export interface HeadToHead {
  one: MemberId;
  other: MemberId;
  ahead: number;
  behind: number;
  level: number;
}

export interface GameRecords {
  ruleset: string;
  games: number;
  /** Best first. */
  standings: Standing[];
  pairs: HeadToHead[];
}
