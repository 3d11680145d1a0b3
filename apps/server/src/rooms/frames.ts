// The only frames that a client may send. Colyseus would decode any other as MessagePack, where 200 bytes can ask
// for more memory than there is, and lets some of them throw from the socket's listener. Either ends the process.
import { Protocol } from '@colyseus/core';

const FIXSTR = 0xa0;
const TYPE = Buffer.from('request');
const REQUEST_HEADER = Buffer.from([Protocol.ROOM_DATA_BYTES, FIXSTR | TYPE.length, ...TYPE]);

export type Frame = { is: 'arrival' | 'farewell' } | { is: 'request'; message: unknown };

/** Throws if it is none of them. */
export function readFrame(bytes: Buffer): Frame {
  if (bytes[0] === Protocol.JOIN_ROOM) return { is: 'arrival' };
  if (bytes[0] === Protocol.LEAVE_ROOM) return { is: 'farewell' };
  if (!REQUEST_HEADER.equals(bytes.subarray(0, REQUEST_HEADER.length))) throw new Error('Unknown frame');
  return { is: 'request', message: JSON.parse(bytes.toString('utf8', REQUEST_HEADER.length)) };
}
