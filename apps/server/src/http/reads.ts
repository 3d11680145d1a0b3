// Answering a request with a heavy read. Whoever calls these has settled who may read, and as which viewer.

import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import type { SeatId } from '@monster-trainer/engine/core';
import type { JournalQuery } from '@monster-trainer/protocol/table';
import type { Request, Response } from 'express';
import type { Requester } from '../reading/reader.ts';
import type { Rooms } from '../rooms/rooms.ts';
import type { Services } from '../services.ts';
import type { Table } from '../table/table.ts';
import { networkOf } from './network.ts';
import { HttpRefusal } from './refusal.ts';

/** An answer holds its place in the queue until it has been sent, so one that is not being read is given up. */
const STALLED_MS = 30_000;

type Reading = Pick<Services, 'reader' | 'log'>;

export function requesterOf({ ip, res, socket }: Request): Requester {
  const leaving = new AbortController();
  const leave = () => leaving.abort();
  if (socket.destroyed) leave();
  else {
    // A pipelined request that is waiting for its turn on the socket hears nothing when that closes.
    socket.setMaxListeners(0).once('close', leave);
    res?.once('close', () => {
      socket.off('close', leave);
      leave();
    });
  }
  return { network: networkOf(ip), signal: leaving.signal };
}

/** If `json` fails part-way, the connection is broken off, so that what has gone is not taken for the whole. */
async function sendGzipped(
  request: Request,
  response: Response,
  json: Iterable<Uint8Array> | AsyncIterable<Uint8Array>,
) {
  response.type('json').vary('Accept-Encoding').setTimeout(STALLED_MS);
  const sending = request.acceptsEncodings('gzip')
    ? pipeline(json, response.set('Content-Encoding', 'gzip'))
    : pipeline(json, createGunzip(), response);
  // The only other failure is that the requester has left.
  await sending.catch(() => {});
}

/**
 * A table, for deciding what somebody may do at it. Loading a large sleeping game would delay every move, so that is
 * left to the reader, and the table then comes without its `state` and `pack`.
 */
export const tableForAccess = ({ reader }: Reading, rooms: Rooms, request: Request, code: string): Promise<Table> =>
  rooms.isAwake(code) ? rooms.tableOf(code) : reader.read({ is: 'table', code }, requesterOf(request));

export async function sendReplay(
  { reader, log }: Reading,
  request: Request,
  response: Response,
  table: Table,
  viewer: SeatId | null,
): Promise<void> {
  const { code, move } = table;
  const key = JSON.stringify([code, move, viewer]);
  const read = { is: 'replay', code, viewer, table: { ...table, state: null, pack: null } } as const;
  const pieces = reader.stream(read, requesterOf(request), key);
  // Until the first piece, a failure can still be answered with its refusal.
  const first = await pieces.next();
  async function* all() {
    try {
      for (let next = first; !next.done; next = await pieces.next()) yield next.value;
    } catch (err) {
      if (!response.destroyed && !(err instanceof HttpRefusal)) log.error({ err }, 'A replay failed part-way');
      throw err;
    }
  }
  await sendGzipped(request, response, all());
}

export async function sendJournal(
  { reader }: Reading,
  request: Request,
  response: Response,
  { code }: Pick<Table, 'code'>,
  viewer: SeatId | null,
  { from, to, after }: JournalQuery,
): Promise<void> {
  const query = { from, to, after };
  const page = await reader.read({ is: 'journal', code, viewer, query }, requesterOf(request));
  await sendGzipped(request, response, [page]);
}
