// The synchronized state of a room: the spectator's view of the table, and who is present.
import type { Shapes, UpgradeChain } from '@monster-trainer/engine/core';
import type { FormerSeal } from '../replay/seals.ts';
import type {
  Ask,
  Countdown,
  FormerName,
  PackSummary,
  Presence,
  Revealed,
  RoomView,
  Seat,
  Settings,
  TableView,
} from '../table.ts';
import {
  dictionary,
  flag,
  list,
  type Mirror,
  nullable,
  number,
  optional,
  type RecordMirror,
  record,
  text,
  word,
} from './mirror.ts';

const settings = record<Settings>('Settings', {
  listed: flag,
  lateJoin: flag,
  locked: flag,
  turnSeconds: nullable(number),
  botSpeed: word(),
  coachForbidden: optional(flag),
});

const seat = record<Seat>('Seat', {
  name: text,
  counter: word(),
  person: nullable(text),
  covered: flag,
  awayUntil: optional(number),
  resigned: flag,
  decision: number,
  lastMove: number,
  salt: nullable(text),
  level: optional(word()),
  face: optional(number),
  formerNames: optional(list(record<FormerName>('FormerName', { name: text, until: number }))),
});

const presence = record<Presence>('Presence', {
  people: dictionary(text),
  timers: dictionary(number),
  idle: list(text),
  awaited: list(text),
  overdue: list(text),
  countdowns: dictionary(record<Countdown>('Countdown', { endsAt: number, mayExtend: flag })),
});

const ask = record<Ask>('Ask', { id: text, person: text, place: text, at: number, approvals: list(text) });

const pack = record<PackSummary>('PackSummary', {
  name: text,
  species: number,
  moves: number,
  encounters: number,
  others: optional(number),
});

const revealed = nullable(record<Revealed>('Revealed', { epoch: number, secret: text }));
const formerSeal = record<FormerSeal>('FormerSeal', { commitment: text, until: number, revealed });

export interface RoomMirror<G extends Shapes> extends RecordMirror<RoomView<G>> {
  /** The id of the only ruleset whose tables it can read. */
  ruleset: string;
  /** The game's chain of upgrades, by which replay files are brought up to date. */
  upgrades: UpgradeChain;
}

export function roomMirror<G extends Shapes>(
  ruleset: string,
  options: Mirror<G['options']>,
  game: Mirror<G['open']>,
  upgrades: UpgradeChain = [],
): RoomMirror<G> {
  const table = record<TableView<Shapes>>('Table', {
    code: text,
    ruleset: text,
    move: number,
    phase: word(),
    host: text,
    lender: optional(text),
    referee: nullable(text),
    settings,
    options,
    pack: nullable(pack),
    seating: list(text),
    seats: dictionary(seat),
    paused: flag,
    pausedAt: optional(number),
    muted: list(text),
    barred: number,
    asks: optional(list(ask)),
    replaced: optional(list(text)),
    expected: optional(list(text)),
    commitment: text,
    salts: list(text),
    secret: nullable(text),
    revealed,
    formerSeals: optional(list(formerSeal)),
    rematch: nullable(text),
    formerRules: optional(flag),
    game: nullable(game),
  });
  return { ...record<RoomView<Shapes>>('Room', { table, presence }), ruleset, upgrades } as RoomMirror<G>;
}
