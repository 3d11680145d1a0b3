// A stored move as one viewer heard it. Its parts stay JSON, since parsing them and writing them out again would be
// most of the cost of a replay.
import { hears, type SeatId } from '@monster-trainer/engine/core';
import type { Operation } from 'fast-json-patch';
import type { Formats, WrittenAs } from '../store/format.ts';
import { linesOf, type MoveLines, type MoveRow, parseMove } from '../store/move-row.ts';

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

  function heardIn(lines: MoveLines): string {
    let events = '';
    lines.forEachEvent((audience, event) => {
      if (!heard.has(audience)) heard.set(audience, hears(JSON.parse(audience)[0], viewer));
      if (heard.get(audience)) events += (events && ',') + event();
    });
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
    const lines = linesOf(row);
    const [at, versions, notices] = JSON.parse(lines.line('head'));
    if (versions[ruleset] !== version) return upgraded(row);
    const shown = lines.line('shown');
    const tab = shown.indexOf('\t');
    return {
      number,
      checksum,
      shape: { format, versions },
      at,
      notices: JSON.stringify(notices),
      events: heardIn(lines),
      rolls: lines.line('rolls'),
      change: () => JSON.parse(lines.line('change')),
      shown: shown ? { epoch: Number(shown.slice(0, tab)), change: shown.slice(tab + 1) } : undefined,
    };
  };
}
