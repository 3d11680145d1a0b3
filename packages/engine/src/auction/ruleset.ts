// A tiny ruleset that uses the parts of the contract that Monster Trainer does not: secrets, private events and a
// calendar deadline. Each seat rolls a hidden die and seals a bid, and the highest total wins.
import { choiceFor, type OutOfRange, objection } from '../core/choice.ts';
import { rollOne, streamOf } from '../core/dice.ts';
import type { Applied, Ruleset, SeatId, Transition, World } from '../core/ruleset.ts';
import type { Command, Options, Order } from './commands.ts';

interface Bidder {
  die: number;
  bid: number | null;
}

interface Auction {
  closesAt: number;
  hands: Record<SeatId, Bidder>;
  winners: SeatId[] | null;
}

export interface SealedBids {
  options: Options;
  state: Auction;
  open: { closesAt: number; sealed: Record<SeatId, boolean>; over: boolean; winners: SeatId[] };
  secret: Bidder;
  command: Command;
  order: Order;
  event: { type: 'rolled'; seat: SeatId; die: number } | { type: 'sealed'; seat: SeatId } | { type: 'closed' };
  refusal: OutOfRange | { code: 'notNow' };
}

const NOT_NOW = { ok: false, refusal: { code: 'notNow' } } as const;

const mapBidders = <T>(hands: Record<SeatId, Bidder>, change: (hand: Bidder) => T): Record<SeatId, T> =>
  Object.fromEntries(Object.entries(hands).map(([seat, hand]) => [seat, change(hand)]));

const undecided = ({ hands, winners }: Auction): SeatId[] =>
  winners ? [] : Object.keys(hands).filter((seat) => hands[seat]?.bid === null);

function join({ state, events }: Transition<SealedBids>, seat: SeatId, { dice }: World): Transition<SealedBids> {
  const die = rollOne(streamOf(dice, seat), 6);
  return {
    state: { ...state, hands: { ...state.hands, [seat]: { die, bid: null } } },
    events: [...events, { to: [seat], event: { type: 'rolled', seat, die } }],
  };
}

function close({ state, events }: Transition<SealedBids>): Applied<SealedBids> {
  const scores = mapBidders(state.hands, ({ die, bid }) => (bid === null ? 0 : die + bid));
  const best = Math.max(1, ...Object.values(scores));
  const winners = Object.keys(scores).filter((seat) => scores[seat] === best);
  return { ok: true, state: { ...state, winners }, events: [...events, { to: 'all', event: { type: 'closed' } }] };
}

const settle = (step: Transition<SealedBids>): Applied<SealedBids> =>
  undecided(step.state).length === 0 ? close(step) : { ok: true, ...step };

export const sealedBids: Ruleset<SealedBids> = {
  id: 'sealed-bids',
  maxSeats: 3,
  setup: ({ lasts }, seats, world) =>
    seats.reduce((step: Transition<SealedBids>, seat) => join(step, seat, world), {
      state: { closesAt: world.now + lasts, hands: {}, winners: null },
      events: [],
    }),
  apply(state, act, world) {
    const unchanged = { state, events: [] };
    if (state.winners) return NOT_NOW;
    if (act.by === 'referee') return close(unchanged);
    if (act.by === 'system') {
      const { command } = act;
      if (command.type === 'deadline') return world.now < state.closesAt ? NOT_NOW : close(unchanged);
      if (command.type === 'officials') return NOT_NOW;
      const { [command.seat]: seated, ...hands } = state.hands;
      if (command.type === 'resign') return seated ? settle({ state: { ...state, hands }, events: [] }) : NOT_NOW;
      return seated ? NOT_NOW : { ok: true, ...join(unchanged, command.seat, world) };
    }
    const hand = state.hands[act.seat];
    const choice = choiceFor(this.choices(this.view(state, act.seat)), act.command);
    if (!hand || !choice) return NOT_NOW;
    const refusal = objection(choice, act.command);
    if (refusal) return { ok: false, refusal };
    return settle({
      state: { ...state, hands: { ...state.hands, [act.seat]: { ...hand, bid: act.command.amount } } },
      events: [{ to: 'all', event: { type: 'sealed', seat: act.seat } }],
    });
  },
  waitingOn: undecided,
  delegated: () => [],
  deadline: ({ closesAt, winners }) => (winners ? null : closesAt),
  view: ({ closesAt, hands, winners }, seat) => ({
    open: { closesAt, sealed: mapBidders(hands, ({ bid }) => bid !== null), over: !!winners, winners: winners ?? [] },
    seat,
    secret: (seat && hands[seat]) || null,
  }),
  choices: ({ open, secret }) =>
    !open.over && secret?.bid === null
      ? [{ command: { type: 'bid', amount: 1 }, ranges: { amount: { kind: 'integer', min: 1, max: 999_999 } } }]
      : [],
  rollsIn: (event) => (event.type === 'rolled' ? [{ seat: event.seat, faces: [event.die] }] : []),
  outcome: ({ winners }) => winners && { winners },
};
