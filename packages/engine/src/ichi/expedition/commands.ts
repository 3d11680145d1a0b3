// Setting out, the trail and rescue: what a player may do, why they may not, and what is told of it.
import type { SeatId } from '../../core/ruleset.ts';
import type { Weather } from '../calendar.ts';
import type { Place } from '../campaign.ts';
import type { RolledCheck } from '../check.ts';
import type { SpeciesId, Stat } from '../content/almanac.ts';
import type { Passage } from '../content/lore.ts';
import type { Roll } from '../events.ts';
import type { Thing } from '../items.ts';
import type { Goal, Meeting, StuckCause } from './expedition.ts';

export type ExpeditionCommand =
  | { type: 'travel'; route: string }
  | { type: 'visitRuin'; ruin: Place }
  | { type: 'track'; route: string; species: SpeciesId }
  | { type: 'rescue'; beacon: string }
  | { type: 'answerCall'; call: string }
  | { type: 'pressOn' | 'turnBack' }
  | { type: 'approach'; index: number }
  | { type: 'killWeeds' }
  | { type: 'engage' | 'passBy' }
  /** `eat`: a Kebble, or else forage. `fire`: light one for a warm meal. */
  | { type: 'camp'; eat: boolean; fire: boolean }
  | { type: 'blowHorn' }
  /** Free. */
  | { type: 'useRepel' }
  | { type: 'sendBeacon' | 'giveUp' };

export type ExpeditionRefusal = {
  code: 'notFromHere' | 'notTravelled' | 'answeredAlready' | 'hornBlown' | 'repelActive' | 'needsType' | 'nothingLeft';
};

export const AFTERMATHS = ['strengthened', 'hardship', 'scar', 'lingering', 'fallingOut', 'parted'] as const;
export type Aftermath = (typeof AFTERMATHS)[number];

export type ExpeditionEvent = {
  seat: SeatId;
} /** Public. `towards` names the settlement, ruin or person that it is for, and is blank for tracking. */ & (
  | { type: 'setOut'; kind: Goal['kind']; towards: string }
  | { type: 'dayBroke'; day: number; weather: Weather; roll: Roll }
  | { type: 'descended'; depth: number; dark: boolean }
  | { type: 'met'; kind: Meeting['kind']; title: string; text: string }
  | { type: 'sighted'; species: SpeciesId; level: number; angry: boolean }
  | { type: 'passedBy' | 'turnedBack' | 'hornBlown' | 'repelUsed' | 'weedsKilled' | 'delayed' | 'shortcut' }
  | { type: 'approached'; label: string; check: RolledCheck | null; text: string }
  | { type: 'checked'; purpose: 'tracking' | 'searching' | 'climbingOut' | 'forage' | 'shelter'; check: RolledCheck }
  | { type: 'befell'; name: string; what: 'poison' | 'bond' | 'heal' | 'hurt'; amount: number }
  | { type: 'camped'; fed: boolean; sheltered: boolean; warm: boolean; rested: boolean }
  | { type: 'landmark' | 'remnant' | 'secret' | 'answer'; passage: Passage }
  /** Public, as are all that follow. */
  | { type: 'returned'; place: Place; kind: Goal['kind']; achieved: boolean }
  | { type: 'charted'; route: string; name: string }
  | { type: 'delved'; ruin: Place; name: string; secret: boolean }
  | { type: 'befriended'; name: string }
  | { type: 'stuck'; cause: StuckCause }
  | { type: 'beaconSent'; place: Place }
  /** `seat` is the rescuer, and `whom` null for a generated beacon. */
  | { type: 'answeredBeacon'; whom: SeatId | null; name: string }
  | { type: 'rangerSought'; roll: Roll | null; ranger: string | null; line: string }
  | { type: 'aftermath'; roll: Roll; aftermath: Aftermath; name: string | null; stat: Stat | null; lost: Thing[] }
  /** If `name` is blank, the letter keeps `{name}` for the player's own. */
  | { type: 'lost'; name: string; letter: string }
  | { type: 'reunited'; name: string }
);
