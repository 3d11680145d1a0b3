// Setting out, the trail and rescue: what a player may do, why they may not, and what is told of it.
import type { Declared } from '../../core/fields.ts';
import type { SeatId } from '../../core/ruleset.ts';
import type { Weather } from '../calendar.ts';
import type { Place } from '../campaign.ts';
import type { RolledCheck } from '../check.ts';
import type { SpeciesId, Stat, Tag } from '../content/almanac.ts';
import type { Passage } from '../content/lore.ts';
import type { Roll } from '../events.ts';
import type { IchiFields } from '../fields.ts';
import type { Thing } from '../items.ts';
import type { Goal, Meeting, StuckCause } from './expedition.ts';
import { ROUTINES } from './routine.ts';

export const expeditionCommands = ({ command, int, boolean, oneOf, id, place, tag }: IchiFields) => [
  command('travel', { route: id }),
  command('visitRuin', { ruin: place }),
  command('track', { route: id, species: id }),
  command('rescue', { beacon: id }),
  command('answerCall', { call: id }),
  command('pressOn'),
  command('turnBack'),
  command('approach', { index: int }),
  // `lead`: it pitches in. `supply`: one is used up.
  command('approachWith', { index: int, lead: boolean, supply: boolean }),
  command('killWeeds'),
  command('engage'),
  command('passBy'),
  // `eat`: a Kebble, or else forage. `fire`: light one for a warm meal.
  command('camp', { eat: boolean, fire: boolean }),
  command('blowHorn'),
  command('sendBeacon'),
  command('giveUp'),
  // Free.
  command('useRepel'),
  command('drill', { legamon: id, tag }),
  command('setRoutine', {
    supper: oneOf(ROUTINES.supper),
    matches: oneOf(ROUTINES.matches),
    morning: oneOf(ROUTINES.morning),
    monthEnd: oneOf(ROUTINES.monthEnd),
  }),
];

export type ExpeditionCommand = Declared<typeof expeditionCommands>;

export type SetOutCommand = Extract<
  ExpeditionCommand,
  { type: 'travel' | 'visitRuin' | 'track' | 'rescue' | 'answerCall' }
>;

/** Why an expedition pays XP, Rank and money. */
export type ExpeditionXpCause = 'character' | 'obstacle' | 'remnant' | 'secret' | 'company';
export type ExpeditionRankCause = 'beacon' | 'charting' | 'threat' | 'homesteader';
export type ExpeditionMoneyCause = 'charting' | 'homesteader' | 'commission' | 'trail' | 'drill';

export type ExpeditionRefusal =
  | {
      code:
        | 'notFromHere'
        | 'notTravelled'
        | 'answeredAlready'
        | 'hornBlown'
        | 'repelActive'
        | 'needsType'
        | 'nothingLeft'
        | 'questTaken'
        | 'questOver'
        | 'rescuedAlready';
    }
  | { code: 'needs'; says: string };

export const AFTERMATHS = ['strengthened', 'hardship', 'scar', 'lingering', 'fallingOut', 'parted'] as const;
export type Aftermath = (typeof AFTERMATHS)[number];

export type ExpeditionEvent = {
  seat: SeatId;
} /** Public. `towards` names the settlement, ruin or person that it is for, and is blank for tracking. */ & (
  | { type: 'setOut'; kind: Goal['kind']; towards: string; sharedBy?: SeatId[] }
  | { type: 'dayBroke'; day: number; weather: Weather; roll: Roll }
  | { type: 'descended'; depth: number; dark: boolean }
  | { type: 'met'; kind: Meeting['kind']; title: string; text: string }
  | { type: 'sighted'; species: SpeciesId; level: number; angry: boolean; herd?: true }
  | { type: 'passedBy' | 'turnedBack' | 'hornBlown' | 'repelUsed' | 'weedsKilled' | 'delayed' | 'shortcut' }
  | { type: 'approached'; label: string; check: RolledCheck | null; text: string }
  | { type: 'checked'; purpose: 'tracking' | 'searching' | 'climbingOut' | 'forage' | 'shelter'; check: RolledCheck }
  | { type: 'befell'; name: string; what: 'poison' | 'bond' | 'heal' | 'hurt'; amount: number }
  | { type: 'drilled'; name: string; tag: Tag }
  | { type: 'gainedOn'; species: SpeciesId; edge: 'wear' | 'soothe' }
  /** What is told of a threat that has been beaten. */
  | { type: 'epilogue'; text: string }
  /** To both trainers. Its prose keeps `{rescuer}` and `{stranded}`, who are `seat`, and `whom` or else `name`. */
  | { type: 'rescueTold'; whom: SeatId | null; name: string; title: string; text: string; outcome: string }
  /** `with` are the friends who had the same night. */
  | { type: 'camped'; fed: boolean; sheltered: boolean; warm: boolean; rested: boolean; with?: SeatId[] }
  | { type: 'landmark' | 'remnant' | 'secret' | 'answer'; passage: Passage }
  /** Public, as are all that follow. */
  | { type: 'returned'; place: Place; kind: Goal['kind']; achieved: boolean; sharedBy?: SeatId[] }
  | { type: 'charted'; route: string; name: string }
  | { type: 'delved'; ruin: Place; name: string; secret: boolean }
  | { type: 'befriended'; name: string }
  | { type: 'stuck'; cause: StuckCause }
  | { type: 'beaconSent'; place: Place }
  /** `seat` is the rescuer, and `whom` null for a generated beacon. */
  | { type: 'answeredBeacon'; whom: SeatId | null; name: string }
  | { type: 'rangerSought'; roll: Roll | null; ranger: string | null; line: string }
  | { type: 'aftermath'; roll: Roll; aftermath: Aftermath; name: string | null; stat: Stat | null; lost: Thing[] }
  /** If `name` is blank, the letter keeps `{name}` for the player's own. A blank letter is the referee's to write. */
  | { type: 'lost'; name: string; letter: string }
  | { type: 'reunited'; name: string }
);
