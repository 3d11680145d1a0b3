// A trainer's standing orders as they are kept, and what may be ordered from where.
import type { Place, Region, Trainer } from '../campaign.ts';
import { quarriesOf } from '../expedition/quarry.ts';
import type { PlayerView } from '../view-types.ts';
import type { MonthOrders, StandingStop } from './commands.ts';

export type OrderedMajor = NonNullable<MonthOrders['major']>;

/** `at` is where the month is to begin. */
export type PlacedOrders = MonthOrders & { at: Place };

export interface StandingOrders {
  /** Those still to come. After a stop, those that were never begun. */
  months: PlacedOrders[];
  budget: number;
  /** Those begun, oldest first. `purse` is the money that the month began with. */
  begun: (PlacedOrders & { month: number; purse: number })[];
  stopped: { month: number; why: StandingStop } | null;
  /** How things stood when the orders were left. */
  known: { scars: number; beaconsSent: number; legamon: string[]; beacons: string[] };
}

type Orderer = Pick<Trainer, 'standing' | 'took' | 'done' | 'plight'> & { expedition: object | null };

/** Orders wait for a month in which the player has taken no action. */
export const hasOrdersDue = ({ standing, took, done, expedition, plight }: Orderer, month: number): boolean =>
  !!standing &&
  !standing.stopped &&
  standing.months.length > 0 &&
  standing.begun.at(-1)?.month !== month &&
  !(took.major || took.minor || done || expedition || plight);

/** The orders that are being carried out this month. */
export function ordersInHand({ standing }: Pick<Trainer, 'standing'>, month: number) {
  const last = standing?.begun.at(-1);
  return last?.month === month ? last : null;
}

/** Where a trainer is once a month has gone as ordered. */
export function placeAfter({ routes }: Region, at: Place, major: OrderedMajor | null): Place {
  const route = major?.type === 'travel' ? routes[major.route] : undefined;
  return route ? (route.from === at ? route.to : route.from) : at;
}

/** Where the next month begins: at the far end, for a trainer who is on the road. */
export function startOfOrders({ open, trainer: { place, expedition } }: PlayerView): Place {
  if (expedition?.goal.kind !== 'travel' || expedition.returning) return place;
  return placeAfter(open.region, place, { type: 'travel', route: expedition.goal.route });
}

export function placed(playerView: PlayerView, months: MonthOrders[]): PlacedOrders[] {
  let next = startOfOrders(playerView);
  return months.map(({ major, minor }) => {
    const at = next;
    next = placeAfter(playerView.open.region, at, major);
    return { major, minor, at };
  });
}

/** The major actions that may be ordered for a month that begins `at` a settlement. */
export function majorsFrom({ open: { region }, trainer }: PlayerView, at: Place): OrderedMajor[] {
  const roads = Object.entries(region.routes).filter(([, { from, to }]) => from === at || to === at);
  const ruins = Object.entries(region.ruins).filter(([, { base }]) => base === at);
  const quarries = quarriesOf(trainer).filter(({ reachable }) => reachable);
  return [
    ...roads.map(([route]): OrderedMajor => ({ type: 'travel', route })),
    ...(region.settlements[at]?.gym && !trainer.badges.includes(at) ? [{ type: 'challengeGym' } as const] : []),
    ...ruins.map(([ruin]): OrderedMajor => ({ type: 'visitRuin', ruin: Number(ruin) })),
    ...quarries.map(({ route, species }): OrderedMajor => ({ type: 'track', route, species })),
  ];
}
