// A stored move as one viewer heard it. Its parts stay JSON, since parsing them and writing them out again would be
// most of the cost of a replay.
import { type Audience, hears, type SeatId } from '@monster-trainer/engine/core';
import type { Operation } from 'fast-json-patch';
import type { Formats, WrittenAs } from '../store/format.ts';
import { linesOf, type MoveRow, parseMove } from '../store/move-row.ts';

/** A `Shown`, with its change as JSON. */
export interface ViewChange {
  epoch: number;
  change: string;
}

export interface HeardMove {
  number: number;
  checksum: number | null;
  shape: WrittenAs;
  at: number;
  /** Each of these three is a list, in JSON and in the latest shape. `rolls` are all that the move made. */
  notices: string;
  events: string;
  rolls: string;
  /** The stored change to the whole table. */
  change(): Operation[];
  /** If it was stored, and in the latest shape. */
  shown?: ViewChange;
}

/** A table changes its game only in the lobby, where no move has events, so `ruleset` is the one that it ends in. */
export function hearerOf(formats: Formats, ruleset: string, viewer: SeatId | null): (row: MoveRow) => HeardMove {
  const version = formats.versionOf(ruleset);
  /** By the start of an event's line, of which a game has few. */
  const heard = new Map<string, boolean>();

  function heardIn(lines: string[]): string {
    let events = '';
    for (const line of lines) {
      const tab = line.indexOf('\t');
      const audience = line.slice(0, tab);
      let isHeard = heard.get(audience);
      if (isHeard === undefined) {
        const stored: [to: Audience, chapter?: number] = JSON.parse(audience);
        isHeard = hears(stored[0], viewer);
        // The slice would keep its whole move in memory.
        heard.set(JSON.stringify(stored), isHeard);
      }
      if (isHeard) events += (events && ',') + line.slice(tab + 1);
    }
    return `[${events}]`;
  }

  function upgraded(row: MoveRow): HeardMove {
    const { move, shape } = parseMove(row, formats);
    const told = move.events.filter(({ to }) => hears(to, viewer));
    const { notices, events } = formats.move({ ...move, events: told }, shape, ruleset);
    const json = {
      notices: JSON.stringify(notices),
      events: JSON.stringify(events.map(({ event }) => event)),
      rolls: JSON.stringify(move.rolls),
    };
    return { number: row.number, checksum: row.checksum, shape, at: move.at, ...json, change: () => move.change };
  }

  return (row) => {
    const { number, format, checksum } = row;
    if (format !== formats.latest) return upgraded(row);
    const { head, rolls, change, shown, events } = linesOf(row);
    const [at, versions, notices] = JSON.parse(head);
    if (versions[ruleset] !== version) return upgraded(row);
    const tab = shown.indexOf('\t');
    return {
      number,
      checksum,
      shape: { format, versions },
      at,
      notices: JSON.stringify(notices),
      events: heardIn(events),
      rolls,
      change: () => JSON.parse(change),
      shown: shown ? { epoch: Number(shown.slice(0, tab)), change: shown.slice(tab + 1) } : undefined,
    };
  };
}
