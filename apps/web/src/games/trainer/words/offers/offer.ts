// A choice as a player sees it: what it is called, its pool, its exact chance and what to expect of it.
import type { SeatId } from '@monster-trainer/engine/core';
import type { Command, Fighter, Game, Monster, Rival, Rulings, Side } from '@monster-trainer/engine/trainer';
import type { IconName } from '../../../../ui/icon-names.ts';

/** A battle that may be fought. The away side sends whichever of its fighters suits it best. */
export interface Prospect {
  rulings: Rulings;
  home: Fighter;
  away: Fighter[];
  /** The player's. */
  side: Side;
}

export interface Wording {
  label: string;
  icon?: IconName;
  /** A Monster that the choice is about, and its Trainer if it is a rival's. */
  subject?: { monster: Monster; rival?: Rival | null };
  /** The dice, explained. */
  pool?: string;
  effect?: string;
  /** A turn option's dice and effect in a few words, for a phone, where the options are tiles. */
  brief?: { dice?: string; text: string };
  /** The exact mean of what a roll gives, which `effect` rounds. */
  expected?: number;
  /** The player's own descriptor for what is rolled. */
  flavour?: string;
  chance?: { of: string; is: number };
  /** In place of `chance`, for a battle: solving one takes too long for the page. */
  prospect?: Prospect;
  /** The Type match-up: +1 in the player's favour, −1 against. */
  edge?: number;
  /** The card that it takes the player to. */
  place?: number;
  /** What choosing it gives up. */
  warning?: string;
  /** The team that it would be against, of which the other player picks one. */
  opposing?: Monster[];
  /** One of many alike, which is shown small, with this for its label. */
  minor?: string;
}

export interface Offer extends Wording {
  command: Command;
  /** Why it cannot be chosen. */
  shut?: string;
}

/** Whose decision it is. */
export interface Deciding {
  game: Game;
  seat: SeatId;
  nameOf(seat: SeatId): string;
}
