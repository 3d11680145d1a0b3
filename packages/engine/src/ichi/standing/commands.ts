// Standing orders: what a player leaves for the months that they miss, why that stops, and what is told of it.
import type { Declared } from '../../core/fields.ts';
import type { SeatId } from '../../core/ruleset.ts';
import type { IchiFields } from '../fields.ts';

export const STANDING_LIMITS = { months: 9, budget: 10_000 } as const;

/** Each action is the command that takes it. */
const declareMonth = ({ command, object, union, id, place }: IchiFields) =>
  object({
    major: union('type', [
      command('travel', { route: id }),
      command('challengeGym'),
      command('visitRuin', { ruin: place }),
      command('track', { route: id, species: id }),
    ]).nullable(),
    minor: union('type', [command('job'), command('gossip'), command('train', { legamon: id })]).nullable(),
  });

export type MonthOrders = Declared<typeof declareMonth>;

export const standingCommands = (fields: IchiFields) => [
  // Both are free. `budget` is the most to spend on supplies in a month. With no months, it clears the orders.
  fields.command('setStanding', {
    months: declareMonth(fields).array().max(STANDING_LIMITS.months),
    budget: fields.int,
  }),
  fields.command('followStanding'),
];

export type StandingStop = 'stuck' | 'scarred' | 'legamonGone' | 'gymLost' | 'elsewhere' | 'beacon' | 'shut' | 'food';

/** `month` counts from 1 in the list that was given. */
export type StandingRefusal = { code: 'cannotOrder'; month: number };

export type StandingEvent = { seat: SeatId } & (
  | { type: 'standingFollowed' }
  | { type: 'standingStopped'; why: StandingStop }
);
