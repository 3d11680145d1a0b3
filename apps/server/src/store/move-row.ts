// A move as a row of the database. Its body is lines of JSON, so that a reader can skip the parts that it does not need.
import type { Audience, Shapes, Told } from '@monster-trainer/engine/core';
import { isIntact } from './checksums.ts';
import { type Bytes, textOf } from './database.ts';
import { type Formats, LaterRelease, type Versions, type WrittenAs } from './format.ts';
import type { StoredMove } from './records.ts';
import type { Shown } from './shown.ts';

/** In earlier formats a body is one JSON object. */
export const FIRST_LINED_FORMAT = 4;

export interface MoveRow {
  code: string;
  number: number;
  format: number;
  request: Bytes;
  body: Bytes;
  checksum: number | null;
}

/** Each is JSON. */
export interface MoveLines {
  /** `[at, versions, notices]` */
  head: string;
  act: string;
  rolls: string;
  change: string;
  /** Empty, or the `epoch` of a `Shown`, a tab, and its `change`. */
  shown: string;
  /** Each is `[to, chapter?]`, a tab, and the event. */
  events: string[];
}

export function bodyOf(
  { at, act, notices, events, rolls, change }: StoredMove,
  versions: Versions,
  shown?: Shown,
): string {
  const json = JSON.stringify;
  let body = `${json([at, versions, notices])}\n${json(act)}\n${json(rolls)}\n${json(change)}\n`;
  if (shown) body += `${shown.epoch}\t${json(shown.change)}`;
  for (const { to, chapter, event } of events)
    body += `\n${json(chapter === undefined ? [to] : [to, chapter])}\t${json(event)}`;
  return body;
}

function checked<T>(
  { code, number, format, checksum, ...row }: MoveRow,
  read: (body: string, request: string) => T,
): T {
  try {
    const [request, body] = [textOf(row.request), textOf(row.body)];
    // Summing the text would mean encoding it again.
    const stored = row.body instanceof ArrayBuffer ? new Uint8Array(row.body) : row.body;
    if (!isIntact(checksum, [code, number, format, request], stored)) throw new Error('It fails its checksum');
    return read(body, request);
  } catch (cause) {
    if (cause instanceof LaterRelease) throw cause;
    throw new Error(`Move ${number} has changed since it was stored`, { cause });
  }
}

export function isSoundRow(row: MoveRow): boolean {
  try {
    return checked(row, () => true);
  } catch {
    return false;
  }
}

function split(body: string): MoveLines {
  const [head = '', act = '', rolls = '', change = '', shown = '', ...events] = body.split('\n');
  return { head, act, rolls, change, shown, events };
}

/** For a row of `FIRST_LINED_FORMAT` or later. */
export const linesOf = (row: MoveRow): MoveLines => checked(row, split);

function toldIn(line: string): Told<Shapes['event']> {
  const tab = line.indexOf('\t');
  const [to, chapter]: [Audience, number?] = JSON.parse(line.slice(0, tab));
  const event = JSON.parse(line.slice(tab + 1));
  return chapter === undefined ? { to, event } : { to, event, chapter };
}

function parseBody(body: string, format: number): Omit<StoredMove, 'number' | 'request'> & { versions?: Versions } {
  if (format < FIRST_LINED_FORMAT) return JSON.parse(body);
  const { head, act, rolls, change, events } = split(body);
  const [at, versions, notices] = JSON.parse(head);
  const parsed = { act: JSON.parse(act), rolls: JSON.parse(rolls), change: JSON.parse(change) };
  return { at, versions, notices, events: events.map(toldIn), ...parsed };
}

/** The move in a row, not yet upgraded. */
export const parseMove = (row: MoveRow, formats: Formats): { move: StoredMove; shape: WrittenAs } =>
  checked(row, (body, request) => {
    const { number, format } = row;
    formats.check(format);
    const { versions = {}, ...stored } = parseBody(body, format);
    const move = { ...stored, number, request };
    const told = move.events.every(({ to, event }) => (to === 'all' || Array.isArray(to)) && event.type);
    if (!told || ![move.notices, move.rolls, move.change].every(Array.isArray)) throw new Error('It is misshapen');
    return { move, shape: { format, versions } };
  });
