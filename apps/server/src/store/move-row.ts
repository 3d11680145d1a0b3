// A move as a row of the database. Its body is lines of JSON, so that a reader can skip the parts that it does not need.
import type { Audience, Shapes, Told } from '@monster-trainer/engine/core';
import { bufferOf } from './buffer.ts';
import { isIntact } from './checksums.ts';
import { type Bytes, textOf } from './database.ts';
import { type Formats, LaterRelease, type Versions, type WrittenAs } from './format.ts';
import type { StoredMove } from './records.ts';
import type { Shown } from './shown.ts';

/** In earlier formats a body is one JSON object. */
export const FIRST_LINED_FORMAT = 4;

const LINES = ['head', 'act', 'rolls', 'change', 'shown'] as const;
const [NEW_LINE, TAB] = [10, 9];

export interface MoveRow {
  code: string;
  number: number;
  format: number;
  request: Bytes;
  body: Bytes;
  checksum: number | null;
}

/** Its lines are JSON. They are decoded one at a time, since a replay needs only a fifth of the text. */
export class MoveLines {
  readonly #body: Buffer;
  /** Where each line begins, and where one more would. */
  readonly #starts = [0];

  constructor(body: Buffer) {
    this.#body = body;
    for (let end = body.indexOf(NEW_LINE); end >= 0; end = body.indexOf(NEW_LINE, end + 1)) this.#starts.push(end + 1);
    this.#starts.push(body.length + 1);
  }

  /** `head` is `[at, versions, notices]`. `shown` is empty, or the `epoch` of a `Shown`, a tab, and its `change`. */
  line(name: (typeof LINES)[number]): string {
    const at = LINES.indexOf(name);
    return this.#body.toString('utf8', this.#starts[at], (this.#starts[at + 1] ?? 0) - 1);
  }

  /** Each of the other lines is an event's `[to, chapter?]`, a tab, and the event. */
  forEachEvent(take: (audience: string, event: () => string) => void): void {
    const body = this.#body;
    for (let at = LINES.length; at < this.#starts.length - 1; at++) {
      const start = this.#starts[at];
      const tab = body.indexOf(TAB, start);
      take(body.toString('utf8', start, tab), () => body.toString('utf8', tab + 1, (this.#starts[at + 1] ?? 0) - 1));
    }
  }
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

export const isSoundRow = ({ code, number, format, request, body, checksum }: MoveRow): boolean =>
  isIntact(
    checksum,
    [code, number, format, typeof request === 'string' ? request : bufferOf(request).toString()],
    bufferOf(body),
  );

function checked<T>(row: MoveRow, read: (body: Buffer) => T): T {
  try {
    if (!isSoundRow(row)) throw new Error('It fails its checksum');
    return read(bufferOf(row.body));
  } catch (cause) {
    if (cause instanceof LaterRelease) throw cause;
    throw new Error(`Move ${row.number} has changed since it was stored`, { cause });
  }
}

/** For a row of `FIRST_LINED_FORMAT` or later. */
export const linesOf = (row: MoveRow): MoveLines => checked(row, (body) => new MoveLines(body));

function parseBody(body: Buffer, format: number): Omit<StoredMove, 'number' | 'request'> & { versions?: Versions } {
  if (format < FIRST_LINED_FORMAT) return JSON.parse(textOf(body));
  const lines = new MoveLines(body);
  const parsed = (name: (typeof LINES)[number]) => JSON.parse(lines.line(name));
  const [at, versions, notices] = parsed('head');
  const events: Told<Shapes['event']>[] = [];
  lines.forEachEvent((audience, text) => {
    const [to, chapter]: [Audience, number?] = JSON.parse(audience);
    const event = JSON.parse(text());
    events.push(chapter === undefined ? { to, event } : { to, event, chapter });
  });
  return { at, versions, notices, events, act: parsed('act'), rolls: parsed('rolls'), change: parsed('change') };
}

/** The move in a row, not yet upgraded. */
export const parseMove = (row: MoveRow, formats: Formats): { move: StoredMove; shape: WrittenAs } =>
  checked(row, (body) => {
    const { number, format } = row;
    formats.check(format);
    const { versions = {}, ...stored } = parseBody(body, format);
    const move = { ...stored, number, request: textOf(row.request) };
    const told = move.events.every(({ to, event }) => (to === 'all' || Array.isArray(to)) && event.type);
    if (!told || ![move.notices, move.rolls, move.change].every(Array.isArray)) throw new Error('It is misshapen');
    return { move, shape: { format, versions } };
  });
