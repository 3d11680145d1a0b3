// Seats changing hands during a game: resigning, cover, handing over, reissue and removal.
import type { SeatId } from '@monster-trainer/engine/core';
import { type Person, seatById, seatOf } from '@monster-trainer/protocol/table';
import type { TableRule } from './commands.ts';
import { clearCover, endCover, startCover } from './cover.ts';
import type { Draft, RuleResult } from './draft.ts';
import { noteFirstHolder } from './first-holders.ts';
import { isKnown, whyNotAgainst } from './hosting.ts';
import { removeSeat } from './lobby.ts';
import { whyNotName } from './names.ts';
import { leaveOffice, setReferee } from './referee.ts';
import { seatForTicket } from './table.ts';

const MOST_FORMER_NAMES = 50;
const MOST_REPLACED = 32;

/** A seat is its holder's to deal with. The host may deal with it only while they are away or idle. */
function whyNotYours(draft: Draft, person: Person, id: SeatId): RuleResult {
  const seat = draft.table.seats[id];
  if (!seat || seat.resigned) return { code: 'noSuchSeat' };
  if (seat.person === person) return undefined;
  if (person !== draft.table.host) return { code: 'hostOnly' };
  return draft.isActive(seat.person) ? { code: 'stillHere' } : undefined;
}

/** The same, for taking a seat away for good. */
const whyNotYoursToGive = (draft: Draft, person: Person, id: SeatId): RuleResult =>
  whyNotYours(draft, person, id) ?? whyNotAgainst(draft, draft.table.seats[id]?.person ?? null);

/** Somebody who has lost their place at a locked table may still watch it. */
function admit({ table }: Draft, person: Person | null | undefined): void {
  if (person && table.settings.locked && !table.admitted.includes(person)) table.admitted = [...table.admitted, person];
}

export function giveSeat(draft: Draft, id: SeatId, person: Person | null): void {
  const holder = draft.table.seats[id]?.person;
  if (!holder || !person) noteFirstHolder(draft.table, id);
  admit(draft, holder);
  draft.changeSeat(id, { person });
  clearCover(draft, id);
  draft.dropTicket(id);
}

/** So that the old device is told, whenever it next looks. */
export function noteReplaced(draft: Draft, former: Person | null, by: Person): void {
  const { table } = draft;
  admit(draft, former);
  const others = table.replaced.filter((person) => person !== former && person !== by);
  table.replaced = others.concat(former ?? []).slice(-MOST_REPLACED);
}

/** Logs name a seat as it was called at the time. */
function rename(draft: Draft, id: SeatId, name: string): void {
  const seat = draft.table.seats[id];
  if (!seat || seat.name === name) return;
  const formerNames = [...(seat.formerNames ?? []), { name: seat.name, until: draft.table.move }];
  draft.changeSeat(id, { name, formerNames: formerNames.slice(-MOST_FORMER_NAMES) });
}

export const resign: TableRule<'resign'> = {
  during: ['playing'],
  apply(draft, person) {
    const seat = seatOf(draft.table, person);
    if (!seat) return { code: 'notSeated' };
    draft.changeSeat(seat, { resigned: true });
    clearCover(draft, seat);
    draft.dropTicket(seat);
    return draft.apply({ by: 'system', command: { type: 'resign', seat } });
  },
};

export const cover: TableRule<'cover'> = {
  during: ['playing'],
  apply(draft, person, { seat, on }) {
    if (!draft.table.seats[seat]?.person) return { code: 'noSuchSeat' };
    const refusal = whyNotYours(draft, person, seat);
    if (refusal) return refusal;
    if (on) startCover(draft, seat, draft.table.seats[seat].person === person);
    else endCover(draft, seat);
    return undefined;
  },
};

export const handOver: TableRule<'handOver'> = {
  during: ['playing'],
  apply(draft, person, { seat, to, level = 'normal' }) {
    const refusal = whyNotYoursToGive(draft, person, seat);
    if (refusal) return refusal;
    const name = draft.table.seats[seat]?.name ?? '';
    noteFirstHolder(draft.table, seat);
    if (to === null) {
      draft.changeSeat(seat, { level });
      draft.notices.push({ type: 'handedToBot', name });
    } else {
      if (seatOf(draft.table, to)) return { code: 'alreadySeated' };
      if (!draft.isHere(to)) return { code: 'noSuchPerson' };
      const unfit = leaveOffice(draft, to);
      if (unfit) return unfit;
      // A spectator with no name, or one that is taken, plays on under the seat's.
      const given = draft.nameOf(to);
      if (!whyNotName(draft.table, draft.context.rules, given, seat)) rename(draft, seat, given);
      draft.notices.push({ type: 'handedOver', name, to: given });
    }
    giveSeat(draft, seat, to);
    return undefined;
  },
};

/** The old token keeps working until the ticket is used, so a reissue alone takes nothing from anyone. */
export const reissue: TableRule<'reissue'> = {
  hostOnly: true,
  during: ['lobby', 'playing'],
  apply(draft, host, { seat, ticketHash }) {
    const refusal = whyNotYoursToGive(draft, host, seat);
    if (refusal) return refusal;
    draft.table.tickets = { ...draft.table.tickets, [seat]: ticketHash };
    draft.notices.push({ type: 'reissued', name: draft.table.seats[seat]?.name ?? '' });
    return undefined;
  },
};

export const claim: TableRule<'claim'> = {
  during: ['lobby', 'playing'],
  apply(draft, person, { ticket }) {
    const id = seatForTicket(draft.table, ticket);
    const seat = seatById(draft.table, id);
    if (!id || !seat || seat.resigned) return { code: 'badTicket' };
    if (seatOf(draft.table, person)) return { code: 'alreadySeated' };
    if (draft.isActive(seat.person)) return { code: 'stillHere' };
    const unfit = leaveOffice(draft, person);
    if (unfit) return unfit;
    draft.notices.push({ type: 'claimed', name: seat.name });
    giveSeat(draft, id, person);
    noteReplaced(draft, seat.person, person);
    return undefined;
  },
};

/** Once the game has begun, a bot takes over the seat, so that the others' game stays whole. */
export const kick: TableRule<'kick'> = {
  hostOnly: true,
  apply(draft, host, { person }) {
    const { table } = draft;
    if (person === host) return { code: 'notYourself' };
    if (!isKnown(draft, person)) return { code: 'noSuchPerson' };
    const refusal = whyNotAgainst(draft, person);
    if (refusal) return refusal;
    draft.notices.push({ type: 'kicked', name: draft.nameOf(person) });
    table.barred = [...table.barred, person];
    if (person === table.referee) setReferee(draft, null);
    const seat = seatOf(table, person);
    if (seat && table.phase === 'lobby') removeSeat(draft, seat);
    else if (seat) giveSeat(draft, seat, null);
    return undefined;
  },
};
