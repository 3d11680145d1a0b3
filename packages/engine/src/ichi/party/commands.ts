// Parties: what a player may do, why they may not, and what is told of it.

import type { Declared } from '../../core/fields.ts';
import type { SeatId } from '../../core/ruleset.ts';
import type { Roll } from '../events.ts';
import type { ExpeditionCommand } from '../expedition/commands.ts';
import type { StuckCause } from '../expedition/expedition.ts';
import type { IchiFields } from '../fields.ts';
import { PARTS, TERM_CHOICES } from './party.ts';

const PLAN_LENGTH = 240;

export const partyCommands = ({ command, string, boolean, oneOf, id }: IchiFields) => [
  command('setOutTogether'),
  // Free for the one who is carried.
  command('carryHome'),
  // The rest are free. `plan` is a `planKey`.
  command('invite', { to: id, plan: string.max(PLAN_LENGTH) }),
  command('joinParty', { party: id, follow: boolean }),
  command('declineParty', { party: id }),
  command('leaveParty'),
  command('takePart', { part: oneOf(PARTS) }),
  command('leadOn'),
  command('setTerms', {
    fights: oneOf(TERM_CHOICES.fights),
    wild: oneOf(TERM_CHOICES.wild),
    food: oneOf(TERM_CHOICES.food),
    joins: oneOf(TERM_CHOICES.joins),
  }),
];

export type PartyCommand = Declared<typeof partyCommands>;

/** A decision on the trail that a party takes as one. */
export type Vote =
  | Extract<
      ExpeditionCommand,
      { type: 'pressOn' | 'turnBack' | 'approach' | 'approachWith' | 'killWeeds' | 'camp' | 'blowHorn' }
    >
  | { type: 'carryHome' };

export type PartyRefusal = { code: 'actionSpent' | 'partyFull' | 'partyBusy' | 'nobodyJoined' | 'carrying' };

/** None is public. */
export type PartyEvent = { seat: SeatId } & (
  | { type: 'invited'; to: SeatId; towards: string }
  | { type: 'partyJoined' | 'partyDeclined'; to: SeatId }
  /** `home`: too tired to risk another night, they went home, as their terms ask. */
  | { type: 'partyLeft'; how: 'town' | 'alone' | 'home' }
  | { type: 'partyDisbanded' }
  /** The members differed, and `seat` had their way. `roll` broke a tie. */
  | { type: 'partyChose'; roll: Roll | null }
  | { type: 'partyWentOn' }
  | { type: 'fell'; cause: StuckCause }
  | { type: 'backAfoot' | 'carriedHome' }
  | { type: 'foodShared'; to: SeatId }
);
