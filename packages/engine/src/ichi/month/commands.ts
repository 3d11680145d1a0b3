// The month in town: what a player or an official may do, why they may not, and what is told of it.
import type { SeatId } from '../../core/ruleset.ts';
import type { Call, Design, Lot, Place } from '../campaign.ts';
import type { MoveId, SpeciesId, Tag } from '../content/almanac.ts';
import type { Roll } from '../events.ts';
import type { ItemId, Thing } from '../items.ts';
import type { Period } from './period.ts';

export type Subject = { about: 'route' | 'species'; id: string } | { about: 'place'; id: Place };

export type MonthCommand =
  | { type: 'create'; name: string; knack: string; home: Place; starter: SpeciesId }
  | { type: 'challengeGym' }
  | { type: 'study'; manual: Thing; legamon: string }
  | { type: 'train' | 'qualityTime'; legamon: string }
  | { type: 'job' | 'gossip' }
  | ({ type: 'research' } & Subject)
  | { type: 'endMonth'; month?: number }
  /** The rest are free. `count` is in bundles when buying and selling. */
  | { type: 'buy' | 'sell' | 'store' | 'fetch'; thing: Thing; count: number }
  | { type: 'board' | 'collect'; legamon: string }
  | { type: 'clinic' }
  | { type: 'proposeTrade'; to: SeatId; give: Lot; take: Lot }
  /** `auto`: a bot plays the challenger's side, so that the other need not wait for them. */
  | { type: 'proposeDuel'; to: SeatId; auto: boolean }
  | { type: 'accept' | 'decline'; proposal: string }
  | ({ type: 'design' } & Omit<Design, 'id' | 'author'>)
  | { type: 'judge'; design: string; approve: boolean };

export const TEXT_LIMITS = { name: 24, title: 60, text: 600 } as const;

export type Grant =
  | { is: 'rank' | 'money'; amount: number }
  | { is: 'xp'; amount: number; legamon: string }
  | { is: 'item'; amount: number; item: ItemId };

export type Order =
  /** The host's. One that names its period is refused in any other. */
  | ({ type: 'closeMonth' | 'carryOn' | 'endCampaign' } & Partial<Period>)
  /** For the periods to come. `restart` gives the present one that long too, from now. */
  | ({ type: 'setDeadline'; minutes: number | null; restart?: boolean } & Partial<Period>)
  /** The referee's. */
  | { type: 'postNews'; text: string }
  | { type: 'postCall'; place: Place; title: string; text: string; tag: Tag }
  /** `trainer` is the id of the character meant, or null for one that has none. */
  | { type: 'grant'; seat: SeatId; trainer?: string | null; grant: Grant; reason: string }
  | { type: 'judge'; design: string; approve: boolean };

export type MonthRefusal = {
  code:
    | 'noGym'
    | 'badgeHeld'
    | 'knowsMove'
    | 'knownAlready'
    | 'teamFull'
    | 'lastLegamon'
    | 'nothingToHeal'
    | 'notTogether'
    | 'otherBusy'
    | 'otherCannotPay'
    | 'duelledAlready'
    | 'proposedAlready'
    | 'tooManyDesigns'
    | 'boardFull'
    | 'periodOver'
    | 'trainerGone'
    | 'nothingToTake'
    | 'trainerNameTaken'
    | 'nameUnseen'
    | 'noSeatFree'
    | 'noSuchThing';
};

export type Rumour =
  | { is: 'call'; place: Place; title: string }
  | { is: 'rare'; species: SpeciesId; route: string }
  | { is: 'gym'; place: Place; team: SpeciesId[] }
  | { is: 'clue'; place: Place; text: string };

export type MonthEvent =
  | { type: 'dealt' }
  | { type: 'monthBegan'; month: number }
  /** `round` is of IPRIC. `early`: the host closed it. */
  | { type: 'timeUp'; month: number; round?: number; early?: true }
  | { type: 'routeOpened'; route: string; name: string }
  | { type: 'callPosted'; call: Call }
  | { type: 'beaconSeen'; name: string; place: Place }
  /** `later`: the present period keeps the deadline that it had. */
  | { type: 'deadlineSet'; minutes: number | null; later?: true }
  | { type: 'news'; text: string }
  | { type: 'leagueBegan'; year: number; qualified: SeatId[] }
  | { type: 'leagueSkipped'; year: number }
  /** `left` is how many entrants the round began with. */
  | {
      type: 'matchDecided';
      left: number;
      winner: { seat: SeatId | null; name: string };
      loser: { seat: SeatId | null; name: string };
    }
  | { type: 'crowned'; year: number; seat: SeatId | null; name: string }
  | { type: 'carriedOn' | 'campaignEnded' }
  | ({ seat: SeatId } & (
      | { type: 'lateJoined' | 'monthEnded' | 'stayedPut' | 'healed' | 'qualified' }
      /** `name` is the character's, if it had one of its own. */
      | { type: 'resigned'; name?: string }
      | { type: 'created'; name: string; knack: string; home: Place; starter: SpeciesId; level: number }
      /** Public. What research and gossip turned up is told apart, to the trainer alone. */
      | {
          type: 'minorAction';
          action: 'study' | 'train' | 'qualityTime' | 'job' | 'research' | 'gossip';
          name: string | null;
        }
      | { type: 'studied'; name: string; move: MoveId }
      | { type: 'worked'; roll: Roll }
      | { type: 'researched'; subject: Subject }
      | { type: 'heard'; rumour: Rumour }
      | { type: 'bought' | 'sold'; thing: Thing; count: number; money: number }
      | { type: 'gymChallenged'; place: Place; leader: string; line: string }
      | { type: 'gymDecided'; place: Place; leader: string; won: boolean }
      | { type: 'proposed' | 'declined'; to: SeatId; kind: 'trade' | 'duel' }
      /** Each lot's `legamon` is a name here. */
      | { type: 'traded'; to: SeatId; give: Lot; take: Lot }
      | { type: 'designed' | 'designAppeared'; kind: Design['kind']; name: string }
      | { type: 'judged'; kind: Design['kind']; name: string; approved: boolean }
      /** What really changed hands. An XP grant's `legamon` is a name here. */
      | { type: 'granted'; grant: Grant; reason: string }
    ));
