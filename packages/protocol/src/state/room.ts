// The synchronized state of a room: the spectator's view of the table, and who is present.
import type { Shapes } from '@monster-trainer/engine/core';
import type { Presence, RoomView, Seat, Settings, TableView } from '../table.ts';
import {
  dictionary,
  flag,
  list,
  type Mirror,
  nullable,
  number,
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
});

const seat = record<Seat>('Seat', {
  name: text,
  counter: word(),
  person: nullable(text),
  covered: flag,
  resigned: flag,
  decision: number,
  salt: nullable(text),
});

const presence = record<Presence>('Presence', { people: dictionary(text), timers: dictionary(number) });

export function roomMirror<G extends Shapes>(
  options: Mirror<G['options']>,
  game: Mirror<G['open']>,
): RecordMirror<RoomView<G>> {
  const table = record<TableView<Shapes>>('Table', {
    code: text,
    ruleset: text,
    move: number,
    phase: word(),
    host: text,
    settings,
    options,
    seating: list(text),
    seats: dictionary(seat),
    paused: flag,
    muted: list(text),
    barred: number,
    commitment: text,
    salts: list(text),
    secret: nullable(text),
    rematch: nullable(text),
    game: nullable(game),
  });
  return record<RoomView<Shapes>>('Room', { table, presence }) as RecordMirror<RoomView<G>>;
}
