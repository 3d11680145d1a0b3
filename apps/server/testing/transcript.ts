// What a server sends down one connection, with its deflated messages inflated, so that a test can search all of it.
import { Protocol } from '@colyseus/core';
import { Inflater, isDeflated } from '@monster-trainer/protocol/table';
import * as ws from 'ws';

const UPGRADED = 'HTTP/1.1 101';
const END_OF_HEADERS = '\r\n\r\n';
/** A short string's length is in the low bits of its first byte. */
const LENGTH_BITS = 0x1f;

/** Returns a function that must be given each message of one socket, in order. */
export function messageReader(): (message: Buffer) => Buffer {
  const inflater = new Inflater();
  return (message) => {
    const start = 2 + ((message[1] ?? 0) & LENGTH_BITS);
    const type = message.toString('latin1', 2, start);
    if (message[0] !== Protocol.ROOM_DATA_BYTES || !isDeflated(type)) return message;
    return Buffer.from(inflater.textOf(type, message.subarray(start)));
  };
}

/** Returns a function that takes the connection's bytes as they come. */
export function transcribe(heard: (bytes: Buffer) => void): (bytes: Buffer) => void {
  let frames: NodeJS.WritableStream | undefined;
  return (bytes) => {
    if (frames) return void frames.write(bytes);
    if (bytes.toString('latin1', 0, UPGRADED.length) !== UPGRADED) return heard(bytes);
    const read = messageReader();
    // ws exports its parser of frames, though its types do not.
    const Receiver: new () => NodeJS.WritableStream = Reflect.get(ws, 'Receiver');
    frames = new Receiver().on('message', (message: Buffer) => heard(read(message)));
    frames.write(bytes.subarray(bytes.indexOf(END_OF_HEADERS) + END_OF_HEADERS.length));
  };
}
