// What a request over HTTP can need of a game's room. A call is plain data, so that it can be sent to another process.
import { matchMaker } from '@colyseus/core';
import { type Shapes, sameName } from '@monster-trainer/engine/core';
import {
  type Answer,
  type AskAnswer,
  type AskBody,
  belongs,
  LIMITS,
  type Person,
  type PlaceId,
} from '@monster-trainer/protocol/table';
import { HttpRefusal } from '../http/refusal.ts';
import type { Services } from '../services.ts';
import { holdsTicket, type LoadedPack, seatsInPlay, whyNoEntry } from '../table/table.ts';
import type { JoinOptions, Reservation } from './peer.ts';
import type { TableRoom } from './table-room.ts';

interface Reserve {
  is: 'reserve';
  joinOptions: JoinOptions;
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
  network: string;
}

/** Asks a table for a place, for somebody whom its lock keeps from doing so over a socket. */
interface AskFor {
  is: 'askFor';
  person: Person;
  network: string;
  place: AskBody['place'];
}

/** Answered with the table's own `Answer`. */
interface Reassign {
  is: 'reassign';
  place: PlaceId;
  from: Person | null;
  to: Person;
  request: string;
}

interface SignOut {
  is: 'signOut';
  device: string;
}

export type RoomCall = Reserve | SetPack | AskFor | Reassign | SignOut;

let reservations = 0;

/** Returns what colyseus.js needs to open a socket to the room. */
async function reserve(
  room: TableRoom,
  { joinOptions, ticket, ruleset }: Reserve,
  services: Services,
): Promise<object> {
  const { settings, connections } = services;
  const { table } = room.live;
  const shut = whyNoEntry(table, joinOptions.person, ticket);
  if (shut) throw new HttpRefusal(shut);
  if (ruleset && ruleset !== table.ruleset) throw new HttpRefusal('otherGame');
  const plays = belongs(table, joinOptions.person) || holdsTicket(table, ticket);
  const crowded = !plays && connections.whyNoSpectator(joinOptions.network);
  if (crowded) throw new HttpRefusal('roomFull', crowded);
  const watching = plays ? [] : room.spectators(joinOptions.person);
  if (watching.length >= LIMITS.spectators) throw new HttpRefusal('roomFull');
  const perAddress = settings.SPECTATORS_PER_ADDRESS;
  if (watching.filter(({ network }) => network === joinOptions.network).length >= perAddress)
    throw new HttpRefusal('roomFull', `This game has ${perAddress} spectators from your network already.`);
  const reservation: Reservation = { ...joinOptions, order: ++reservations };
  const { sessionId } = await matchMaker.reserveSeatFor(room.listing, reservation).catch(() => {
    throw new HttpRefusal('unavailable');
  });
  const { name, roomId, processId } = room.listing;
  // The socket's address is the site's, then `processId`, then `roomId`. So this keeps any prefix, and tells a proxy
  // which process has the room.
  const way = settings.PROCESS_NAME ? `p/${settings.PROCESS_NAME}/` : '';
  return { sessionId, room: { name, roomId, processId: way + processId } };
}

async function setPack({ live }: TableRoom, { by, ruleset, pack, request, network }: SetPack): Promise<object> {
  if (live.table.ruleset !== ruleset) throw new HttpRefusal('otherGame');
  const answer = await live.submit({ by, command: { type: 'setPack', pack } }, request, network);
  if (answer.ok) return { pack: pack?.summary ?? null };
  const { code } = answer.refusal;
  if (code === 'storedTooMuch' || code === 'gameTooLarge')
    throw new HttpRefusal('tooManyRequests', 'Too much has been stored from here today. Try again tomorrow.');
  throw new HttpRefusal(code === 'hostOnly' || code === 'lobbyOnly' ? code : 'unavailable');
}

async function askFor({ live, limiters }: TableRoom, { person, network, place: named }: AskFor): Promise<AskAnswer> {
  if (live.table.barred.includes(person)) throw new HttpRefusal('barred');
  if (await limiters.asks.spend(`${live.table.code} ${network}`)) return { refusal: { code: 'tooManyAsks' } };
  const place =
    'office' in named ? named.office : seatsInPlay(live.table).find(({ name }) => sameName(name, named.name))?.id;
  if (!place) return { refusal: { code: 'noSuchSeat' } };
  const answer = await live.submit({ by: person, command: { type: 'askFor', place } }, undefined, network);
  const ask = live.table.asks.find((ask) => ask.person === person);
  if (answer.ok && ask) return { id: ask.id };
  return { refusal: answer.ok ? { code: 'stale' } : answer.refusal };
}

const reassign = ({ live }: TableRoom, { place, from, to, request }: Reassign): Promise<Answer<Shapes>> =>
  live.submit({ by: null, command: { type: 'reassign', place, from, to } }, request);

/** Returns the body of the answer to the request. */
export async function runCall(room: TableRoom, call: RoomCall, services: Services): Promise<object> {
  switch (call.is) {
    case 'reserve':
      return reserve(room, call, services);
    case 'setPack':
      return setPack(room, call);
    case 'askFor':
      return askFor(room, call);
    case 'reassign':
      return reassign(room, call);
    case 'signOut':
      room.signOut(call.device);
      return {};
  }
}
