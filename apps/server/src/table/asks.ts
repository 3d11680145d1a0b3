// Moving a place to somebody on a new device: because the table agrees, or because the operator says so.
import {
  approversOf,
  belongs,
  holderOf,
  type Person,
  type PlaceId,
  seatOf,
  trueHost,
} from '@monster-trainer/protocol/table';
import type { ServerCommand, TableRule } from './commands.ts';
import type { Draft, RuleResult } from './draft.ts';
import { leaveOffice } from './referee.ts';
import { giveSeat, noteReplaced } from './seats.ts';
import type { Table } from './table.ts';

export const MOST_ASKS = 8;
/** As long as the longest deadline, so that a host who plays by post sees it. */
export const ASK_LASTS_MS = 7 * 24 * 3600 * 1000;
const ID_LENGTH = 4;

const UNSEATED = { host: 'The host', referee: 'The referee' };

const nameOf = ({ table }: Draft, place: PlaceId): string =>
  place === 'host' || place === 'referee' ? UNSEATED[place] : (table.seats[place]?.name ?? '');

/** A host's seat, or a host's office of referee, takes hosting with it. */
function movePlace(draft: Draft, place: PlaceId, to: Person): RuleResult {
  const { table } = draft;
  const from = holderOf(table, place);
  if (from === to) return { code: 'notYourself' };
  if (place !== 'host' && seatOf(table, to)) return { code: 'alreadySeated' };
  if (place === 'referee') table.referee = to;
  else if (place !== 'host') {
    const unfit = leaveOffice(draft, to);
    if (unfit) return unfit;
    giveSeat(draft, place, to);
  }
  if (from === trueHost(table)) Object.assign(table, { host: to, lender: null });
  else if (from === table.host) table.host = to;
  // Somebody who has lost only hosting, and still plays, has not been replaced.
  noteReplaced(draft, from && !belongs(table, from) ? from : null, to);
  return undefined;
}

/** Anyone can sit down in a listed lobby, and so vote. */
function canBeAnswered(table: Table, place: PlaceId): boolean {
  const forHosting = holderOf(table, place) === table.host;
  if (forHosting && table.phase === 'lobby' && table.settings.listed) return false;
  return approversOf(table, place).people.length > 0;
}

export const askFor: TableRule<'askFor'> = {
  during: ['lobby', 'playing'],
  apply({ table, context }, person, { place }) {
    if (belongs(table, person)) return { code: 'alreadySeated' };
    if (table.muted.includes(person)) return { code: 'muted' };
    if (!holderOf(table, place)) return { code: 'noSuchSeat' };
    if (place in table.seats && table.sawHidden.includes(person)) return { code: 'sawHidden' };
    if (!canBeAnswered(table, place)) return { code: 'nobodyToAsk' };
    if (table.asks.some((ask) => ask.person === person && ask.place === place)) return undefined;
    const others = table.asks.filter((ask) => ask.person !== person && context.now - ask.at < ASK_LASTS_MS);
    if (others.length >= MOST_ASKS) return { code: 'tooManyAsks' };
    // Made here and not from the person, which a stranger could choose to look alike.
    const id = context.fresh().code.slice(0, ID_LENGTH);
    if (others.some((ask) => ask.id === id)) return { code: 'stale' };
    table.asks = [...others, { id, person, place, at: context.now, approvals: [] }];
    return undefined;
  },
};

/** Whoever asked may withdraw, by refusing it themselves. */
export const answerAsk: TableRule<'answerAsk'> = {
  during: ['lobby', 'playing'],
  apply(draft, person, { ask: id, approve }) {
    const { table } = draft;
    const ask = table.asks.find((ask) => ask.id === id);
    if (!ask) return { code: 'noSuchAsk' };
    const { place } = ask;
    const holder = holderOf(table, place);
    const approvers = approversOf(table, place);
    const withdraws = person === ask.person && !approve;
    if (!withdraws && person !== holder && !approvers.people.includes(person)) return { code: 'notYoursToAnswer' };
    const name = nameOf(draft, place);
    if (!approve) {
      table.asks = table.asks.filter((other) => other !== ask);
      if (!withdraws) draft.notices.push({ type: 'askRefused', name });
      return undefined;
    }
    if (person !== holder) {
      if (draft.isActive(holder)) return { code: 'stillHere' };
      if (!canBeAnswered(table, place)) return { code: 'nobodyToAsk' };
      const approvals = approvers.people.filter((other) => other === person || ask.approvals.includes(other));
      table.asks = table.asks.map((other) => (other === ask ? { ...ask, approvals } : other));
      if (approvals.length < approvers.needed) return undefined;
    }
    draft.notices.push({ type: 'askApproved', name });
    return movePlace(draft, place, ask.person);
  },
};

export function reassign(draft: Draft, { place, from, to }: Extract<ServerCommand, { type: 'reassign' }>): RuleResult {
  const { table } = draft;
  const exists = place === 'host' || (place === 'referee' ? from !== null : table.seats[place]?.resigned === false);
  if (!exists || holderOf(table, place) !== from) return { code: 'badTicket' };
  table.barred = table.barred.filter((person) => person !== to);
  draft.notices.push({ type: 'reassigned', name: nameOf(draft, place) });
  return movePlace(draft, place, to);
}

/** After every move: an ask is about one holder's place, and lapses with any change to that, or with time. */
export function dropAsks({ table, context }: Draft, before: Table): void {
  if (table.asks.length === 0) return;
  table.asks = table.asks.filter(
    ({ person, place, at }) =>
      table.phase !== 'over' &&
      context.now - at < ASK_LASTS_MS &&
      holderOf(table, place) === holderOf(before, place) &&
      !belongs(table, person) &&
      !table.barred.includes(person),
  );
}
