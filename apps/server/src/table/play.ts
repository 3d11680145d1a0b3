// Commands for the game itself, from people and from bots.
import type { SeatId, Shapes } from '@monster-trainer/engine/core';
import { seatOf } from '@monster-trainer/protocol/table';
import type { ServerCommand, TableRule } from './commands.ts';
import { endCover, startCover } from './cover.ts';
import { type Draft, type RuleResult, without } from './draft.ts';
import { aliasesOf, whyNotName } from './names.ts';
import { botDecides, isByPost } from './table.ts';

/** After this many in a row, a bot covers. */
const MOST_TIMEOUTS = 2;

/** Whether the time that the table has waited for this seat is being counted. */
const isWaitedFor = ({ table, context: { rules } }: Draft, seat: SeatId): boolean =>
  !isByPost(table, rules) && !botDecides(table, rules, seat);

function playAs(draft: Draft, seat: SeatId, decision: number, command: Shapes['command']): RuleResult {
  const { table } = draft;
  if (table.paused) return { code: 'paused' };
  if (table.seats[seat]?.decision !== decision) return { code: 'stale' };
  const isTimed = seat in table.clocks || isWaitedFor(draft, seat);
  draft.changeSeat(seat, { decision: decision + 1 });
  const refusal = draft.apply({ by: 'seat', seat, command });
  // Free choices must not reset the clock, or repeating one would hold up the game.
  if (!(isTimed && draft.wasFree)) draft.decided = seat;
  return refusal;
}

export const play: TableRule<'play'> = {
  during: ['playing'],
  apply(draft, person, { decision, command }) {
    const seat = seatOf(draft.table, person);
    if (!seat) return { code: 'notSeated' };
    endCover(draft, seat);
    draft.table.timeouts = without(draft.table.timeouts, seat);
    draft.changeSeat(seat, { lastMove: draft.table.move });
    const { rules } = draft.context;
    const former = aliasesOf(draft.table, rules)[seat];
    const refusal = playAs(draft, seat, decision, command);
    const alias = aliasesOf(draft.table, rules)[seat];
    return refusal ?? (alias && alias !== former ? whyNotName(draft.table, rules, alias, seat) : undefined);
  },
};

export const order: TableRule<'order'> = {
  hostOnly: true,
  refereeOnly: (rules, command) => rules.refereeOrders?.includes(command.order.type) ?? false,
  during: ['playing'],
  apply(draft, _, { order: command }) {
    const { table, context } = draft;
    // A pause holds the calendar, and so the host's orders about it. It is a good time for a referee to catch up.
    if (table.paused && context.rules.postpone && !context.rules.refereeOrders?.includes(command.type))
      return { code: 'paused' };
    return draft.apply({ by: 'referee', command });
  },
};

/** A bot's command may arrive after its reason has gone, so the reason is checked here. */
export function botPlays(
  draft: Draft,
  { seat: id, decision, command }: Extract<ServerCommand, { type: 'botPlays' }>,
): RuleResult {
  const { table, context } = draft;
  const seat = table.seats[id];
  if (!seat) return { code: 'noSuchSeat' };
  if (botDecides(table, context.rules, id)) return playAs(draft, id, decision, command);
  if ((table.clocks[id] ?? Number.POSITIVE_INFINITY) > 0) return { code: 'stale' };
  const refusal = playAs(draft, id, decision, command);
  if (draft.decided) {
    draft.notices.push({ type: 'timedOut', name: seat.name });
    table.timeouts = { ...table.timeouts, [id]: (table.timeouts[id] ?? 0) + 1 };
  }
  // Otherwise everyone would wait out the timer again at each of an absent player's decisions.
  if (!draft.isHere(seat.person) || (table.timeouts[id] ?? 0) >= MOST_TIMEOUTS) startCover(draft, id);
  return refusal;
}
