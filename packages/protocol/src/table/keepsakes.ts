// What a profile keeps from its games. None of it is ever read by a game's rules.
import type { Creature, Finisher } from './club.ts';

export const KEEPSAKE_LIMITS = {
  /** How many games' teams a page holds. */
  page: 8,
  /** The most that are kept of one player's creatures in one game. */
  team: 24,
  species: 500,
  favourites: 24,
} as const;

export interface KeptTeam extends Pick<Finisher, 'place' | 'won' | 'resigned' | 'note'> {
  code: string;
  ruleset: string;
  endedAt: number;
  /** How many played, bots included. */
  field: number;
  team: Creature[];
}

/** The latest first. */
export interface KeptTeams {
  teams: KeptTeam[];
  more: boolean;
  /** Games that ended under an earlier release are still being read. Asking again reads more of them. */
  reading: boolean;
}

export interface Album {
  ruleset: string;
  /** How many species the game has without any pack, and how many of those have been met. */
  total: number;
  met: number;
  species: Creature[];
}

/** A command that makes a character, to start from in a game's builder. */
export interface Favourite {
  id: string;
  ruleset: string;
  build: object;
}
