// What a request over HTTP can need of a game's room. An errand is plain data, so another process can be sent on it.
import { matchMaker } from '@colyseus/core';
import { LIMITS, type Person } from '@monster-trainer/protocol';
import { HttpRefusal } from '../http/refusal.ts';
import type { Settings } from '../settings.ts';
import { belongs, holdsTicket, type LoadedPack, whyNoEntry } from '../table/table.ts';
import type { Knock, Reservation } from './guest.ts';
import type { TableRoom } from './table-room.ts';

interface Reserve {
  is: 'reserve';
  knock: Knock;
  ticket?: string;
  ruleset?: string;
}

interface SetPack {
  is: 'setPack';
  by: Person;
  /** The game that the pack was read for. */
  ruleset: string;
  pack: LoadedPack | null;
  /** So that it makes one move, however often it is sent. */
  request: string;
}

export type Errand = Reserve | SetPack;

let reservations = 0;

/** Returns what colyseus.js needs to open a socket to the room. */
async function reserve(room: TableRoom, { knock, ticket, ruleset }: Reserve, settings: Settings): Promise<object> {
  const { table } = room.live;
  const shut = whyNoEntry(table, knock.person, ticket);
  if (shut) throw new HttpRefusal(shut);
  if (ruleset && ruleset !== table.ruleset) throw new HttpRefusal('otherGame');
  const watching = belongs(table, knock.person) || holdsTicket(table, ticket) ? [] : room.spectators(knock.person);
  if (watching.length >= LIMITS.spectators) throw new HttpRefusal('roomFull');
  const perAddress = settings.SPECTATORS_PER_ADDRESS;
  if (watching.filter(({ network }) => network === knock.network).length >= perAddress)
    throw new HttpRefusal('roomFull', `This game has ${perAddress} spectators from your network already.`);
  const reservation: Reservation = { ...knock, order: ++reservations };
  const { sessionId } = await matchMaker.reserveSeatFor(room.listing, reservation).catch(() => {
    throw new HttpRefusal('unavailable');
  });
  const { name, roomId, processId } = room.listing;
  // The socket's address is the site's, then `processId`, then `roomId`. So this keeps any prefix, and tells a proxy
  // which process has the room.
  const way = settings.PROCESS_NAME ? `p/${settings.PROCESS_NAME}/` : '';
  return { sessionId, room: { name, roomId, processId: way + processId } };
}

async function setPack({ live }: TableRoom, { by, ruleset, pack, request }: SetPack): Promise<object> {
  if (live.table.ruleset !== ruleset) throw new HttpRefusal('otherGame');
  const answer = await live.submit({ by, command: { type: 'setPack', pack } }, request);
  if (answer.ok) return { pack: pack?.summary ?? null };
  const { code } = answer.refusal;
  throw new HttpRefusal(code === 'hostOnly' || code === 'lobbyOnly' ? code : 'unavailable');
}

/** Returns the body of the answer to the request. */
export const runErrand = (room: TableRoom, errand: Errand, settings: Settings): Promise<object> =>
  errand.is === 'reserve' ? reserve(room, errand, settings) : setPack(room, errand);
