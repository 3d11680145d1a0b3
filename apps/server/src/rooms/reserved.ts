// Whether a socket that asks for its upgrade has a place reserved in a room of this process.
import type { IncomingMessage } from 'node:http';
import { matchMaker } from '@colyseus/core';

export function hasReservation({ url = '' }: IncomingMessage): boolean {
  const [, roomId = '', sessionId = ''] = /\/([\w-]+)\?(?:.*&)?sessionId=([\w-]+)/.exec(url) ?? [];
  return matchMaker.getLocalRoomById(roomId)?.hasReservedSeat?.(sessionId) === true;
}
