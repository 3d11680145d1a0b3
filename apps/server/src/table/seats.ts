// Seats changing hands during a game: resigning, cover, handing over, reissue and removal.
import type { SeatId } from '@monster-trainer/engine/core';
import { type Person, seatOf } from '@monster-trainer/protocol';
import type { TableRule } from './commands.ts';
import type { Draft, Verdict } from './draft.ts';
import { isKnown, passHosting } from './hosting.ts';
import { removeSeat, whyNotName } from './lobby.ts';
import { leaveOffice, setReferee } from './referee.ts';
import { seatForTicket } from './table.ts';

const MOST_FORMER_NAMES = 50;

/** A seat is its holder's to deal with. The host may deal with it only while they are away. */
function whyNotYours(draft: Draft, person: Person, id: SeatId): Verdict {
  const seat = draft.table.seats[id];
  if (!seat || seat.resigned) return { code: 'noSuchSeat' };
  if (seat.person === person) return undefined;
  if (person !== draft.table.host) return { code: 'hostOnly' };
  return draft.isHere(seat.person) ? { code: 'stillHere' } : undefined;
}

function giveSeat(draft: Draft, id: SeatId, person: Person | null): void {
  const former = draft.table.seats[id]?.person;
  draft.changeSeat(id, { person, covered: false });
  draft.dropTicket(id);
  if (former) passHosting(draft, former);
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
    draft.changeSeat(seat, { resigned: true, covered: false });
    draft.dropTicket(seat);
    passHosting(draft, person);
    return draft.apply({ by: 'system', command: { type: 'resign', seat } });
  },
};

export function setCover(draft: Draft, id: SeatId, covered: boolean): void {
  const seat = draft.table.seats[id];
  if (!seat || seat.covered === covered) return;
  draft.changeSeat(id, { covered });
  draft.notices.push({ type: covered ? 'covered' : 'returned', name: seat.name });
}

export const cover: TableRule<'cover'> = {
  during: ['playing'],
  apply(draft, person, { seat, on }) {
    if (!draft.table.seats[seat]?.person) return { code: 'noSuchSeat' };
    const refusal = whyNotYours(draft, person, seat);
    if (!refusal) setCover(draft, seat, on);
    return refusal;
  },
};

export const handOver: TableRule<'handOver'> = {
  during: ['playing'],
  apply(draft, person, { seat, to, level = 'normal' }) {
    const refusal = whyNotYours(draft, person, seat);
    if (refusal) return refusal;
    const name = draft.table.seats[seat]?.name ?? '';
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
      if (!whyNotName(draft.table, given, seat)) rename(draft, seat, given);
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
    const refusal = whyNotYours(draft, host, seat);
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
    const seat = draft.table.seats[id ?? ''];
    if (!id || !seat || seat.resigned) return { code: 'badTicket' };
    if (seatOf(draft.table, person)) return { code: 'alreadySeated' };
    if (draft.isHere(seat.person)) return { code: 'stillHere' };
    const unfit = leaveOffice(draft, person);
    if (unfit) return unfit;
    draft.notices.push({ type: 'claimed', name: seat.name });
    giveSeat(draft, id, person);
    return undefined;
  },
};

/** The holder has come back with their token: a bot stops covering, and no ticket is needed any more. */
export function welcomeBack(draft: Draft, id: SeatId): void {
  setCover(draft, id, false);
  draft.dropTicket(id);
}

/** Once the game has begun, a bot takes over the seat, so that the others' game stays whole. */
export const kick: TableRule<'kick'> = {
  hostOnly: true,
  apply(draft, host, { person }) {
    const { table } = draft;
    if (person === host) return { code: 'notYourself' };
    if (!isKnown(draft, person)) return { code: 'noSuchPerson' };
    draft.notices.push({ type: 'kicked', name: draft.nameOf(person) });
    table.barred = [...table.barred, person];
    if (person === table.referee) setReferee(draft, null);
    const seat = seatOf(table, person);
    if (seat && table.phase === 'lobby') removeSeat(draft, seat);
    else if (seat) giveSeat(draft, seat, null);
    return undefined;
  },
};
