// The month in town: what a player or an official may do, why they may not, and what is told of it.

import type { Declared } from '../../core/fields.ts';
import type { SeatId } from '../../core/ruleset.ts';
import { type Call, DESIGN_KINDS, type Design, type Lot, type Place } from '../campaign.ts';
import type { MoveId, SpeciesId } from '../content/almanac.ts';
import { creationOrders } from '../creations/commands.ts';
import type { Roll } from '../events.ts';
import type { IchiFields } from '../fields.ts';
import type { Thing } from '../items.ts';
import { type DeadlineHour, declareHour } from '../options.ts';
import { ownPlanOrders } from '../own-plan/commands.ts';
import { deskOrders } from '../referee/commands.ts';
import { stagingOrders } from '../staging/commands.ts';

export const TEXT_LIMITS = { name: 24, title: 60, text: 600 } as const;

export type Subject = { about: 'route' | 'species'; id: string } | { about: 'place'; id: Place };

const judge = ({ command, id, boolean }: IchiFields) => command('judge', { design: id, approve: boolean });

export function monthCommands(fields: IchiFields) {
  const { command, object, union, oneOf, int, boolean, seat, id, place, thing, tag, name, title, text } = fields;
  const lot = object({ money: int, thing: thing.nullable(), count: int, legamon: id.nullable() });
  return [
    command('create', { name, knack: id, home: place, starter: id }),
    command('challengeGym'),
    command('study', { manual: thing, legamon: id }),
    command('train', { legamon: id }),
    command('qualityTime', { legamon: id }),
    command('job'),
    command('gossip'),
    union('about', [
      command('research', { about: oneOf(['route', 'species']), id }),
      command('research', { about: oneOf(['place']), id: place }),
    ]),
    command('endMonth', { month: int.optional() }),
    // The rest are free. `count` is in bundles when buying and selling.
    command('buy', { thing, count: int }),
    command('sell', { thing, count: int }),
    command('store', { thing, count: int }),
    command('fetch', { thing, count: int }),
    command('board', { legamon: id }),
    command('collect', { legamon: id }),
    command('clinic'),
    command('proposeTrade', { to: seat, give: lot, take: lot }),
    // `auto`: a bot plays the challenger's side, so that the other need not wait for them.
    command('proposeDuel', { to: seat, auto: boolean }),
    command('accept', { proposal: id }),
    command('decline', { proposal: id }),
    command('design', { kind: oneOf(DESIGN_KINDS), name: title, about: text, tag, success: text, failure: text }),
    judge(fields),
  ] as const;
}

const declareGrant = ({ union, object, oneOf, int, id, item }: IchiFields) =>
  union('is', [
    object({ is: oneOf(['rank', 'money']), amount: int }),
    object({ is: oneOf(['xp']), amount: int, legamon: id }),
    object({ is: oneOf(['item']), amount: int, item }),
  ]);

export type Grant = Declared<typeof declareGrant>;

export function declareOrder(fields: IchiFields) {
  const { command, union, int, boolean, seat, id, place, tag, minutes, title, text } = fields;
  const period = { month: int.optional(), round: int.optional() };
  return union('type', [
    // The host's. One that names its period is refused in any other.
    command('closeMonth', period),
    command('carryOn', period),
    command('endCampaign', period),
    // For the periods to come. `restart` gives the present one that long too, from now.
    command('setDeadline', { minutes, hour: declareHour(fields).optional(), restart: boolean.optional(), ...period }),
    // The referee's.
    command('postNews', { text: fields.prose() }),
    command('postCall', { place, title, text, tag }),
    // `trainer` is the id of the character meant, or null for one that has none.
    command('grant', { seat, trainer: id.nullable().optional(), grant: declareGrant(fields), reason: text }),
    ...ownPlanOrders(fields),
    ...stagingOrders(fields),
    ...deskOrders(fields),
    judge(fields),
    ...creationOrders(fields),
  ]);
}

export type Order = Declared<typeof declareOrder>;

/** Why the month's rules pay XP, Rank and money. */
export type MonthRankCause = 'badge' | 'referee' | 'plan';
export type MonthXpCause = 'badge' | 'design' | 'training' | 'referee' | 'plan';
export type MonthMoneyCause = 'badge' | 'job' | 'referee' | 'plan';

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
  /** `round` is of IPRIC, and `left` how many it began with. `early`: the host closed it. */
  | { type: 'timeUp'; month: number; round?: number; left?: number; early?: true }
  | { type: 'routeOpened'; route: string; name: string }
  | { type: 'callPosted'; call: Call }
  | { type: 'beaconSeen'; name: string; place: Place }
  /** `later`: the present period keeps the deadline that it had. */
  | { type: 'deadlineSet'; minutes: number | null; hour?: DeadlineHour; later?: true }
  | { type: 'news'; text: string }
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
