// Free actions: what a player may do, why they may not, and what is told of it.
import type { SeatId } from '../../core/ruleset.ts';
import type { TrainerFields } from '../fields.ts';
import { SKILLS, type Skill } from '../game.ts';
import { STATS, type Stats } from '../monster.ts';

export const freeCommands = ({ command, boolean, id, int, oneOf, record, seat, typed }: TrainerFields) => [
  /** `dice` is how many to add to each stat, and to take from Wildness. */
  command('spendMarks', { monster: id, dice: record(oneOf(STATS), int) }),
  command('study', { skill: oneOf(SKILLS) }),
  command('rename', { monster: id, name: typed }),
  command('ranch', { monster: id }),
  command('offerTrade', { target: seat, give: id.nullable(), take: id.nullable(), coins: int }),
  command('withdrawTrade'),
  /** `offer` is the offer's number, so that one that has been replaced cannot be accepted by mistake. */
  command('answerTrade', { from: seat, offer: int, accept: boolean }),
];

export interface Offer {
  from: SeatId;
  target: SeatId;
  number: number;
  /** The ids of the offerer's Monster and of the other player's. */
  give: string | null;
  take: string | null;
  /** What the offerer pays. Below 0, it is what they ask. */
  coins: number;
  /** The last round in which it may be accepted. */
  until: number;
}

export type FreeRefusal = {
  code:
    | 'inBattle'
    | 'inTitleMatch'
    | 'lastMonster'
    | 'activeMonster'
    | 'notCaught'
    | 'topSkill'
    | 'nothingToSpend'
    | 'teamFull'
    | 'offerStale';
};

/** `seat` offers `target` the Monster called `give` and `coins`, for the one called `take`. */
interface Terms {
  target: SeatId;
  give: string | null;
  take: string | null;
  coins: number;
}

export type FreeEvent = {
  seat: SeatId;
} /** `stats` has the new size of each that changed. `coins` made up for missing marks. */ & (
  | { type: 'spentMarks'; name: string; stats: Partial<Stats>; coins: number }
  | { type: 'studied'; skill: Skill; dice: number; coins: number }
  | { type: 'renamed'; was: string; name: string }
  | { type: 'ranched'; name: string; coins: number }
  | ({ type: 'offeredTrade' } & Terms)
  | ({ type: 'traded'; giveId: string | null; takeId: string | null } & Terms)
  | { type: 'tradeEnded'; target: SeatId; how: 'declined' | 'withdrawn' | 'lapsed' }
);
