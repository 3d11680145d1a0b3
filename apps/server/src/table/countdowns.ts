// Hurrying somebody who has kept a live table waiting. Like turn clocks, countdowns store the time left.
import { type PlaceId, seatOf } from '@monster-trainer/protocol/table';
import type { TableRule } from './commands.ts';
import { startCover } from './cover.ts';
import { type Draft, type RuleResult, without } from './draft.ts';
import { lendHosting, setPaused } from './hosting.ts';
import { botDecides, isByPost, owing, type Rules, seatsInPlay, type Table, viewerOf } from './table.ts';

/**
 * Whom a live table is waiting for: the people who owe a decision, or a host who has paused or not yet started. Anyone
 * can sit down in a listed lobby, so there the host is never hurried.
 */
export function awaited(table: Table, rules: Rules): PlaceId[] {
  if (table.phase === 'over' || isByPost(table, rules)) return [];
  if (table.phase === 'lobby') return table.settings.listed ? [] : ['host'];
  return table.paused ? ['host'] : owing(table, rules).filter((seat) => !botDecides(table, rules, seat));
}

const nameOf = (draft: Draft, place: PlaceId): string =>
  draft.table.seats[place]?.name ?? draft.nameOf(draft.table.host);

export const hurry: TableRule<'hurry'> = {
  during: ['lobby', 'playing'],
  apply(draft, person, { place }) {
    const { table, context } = draft;
    const seat = seatsInPlay(table).find((seat) => seat.person === person);
    if (!seat && person !== table.host && person !== table.referee) return { code: 'notSeated' };
    const waitedFor = awaited(table, context.rules);
    if (!waitedFor.includes(place) || !context.overdue.includes(place)) return { code: 'notOverdue' };
    const ownPlace = place === 'host' && person === table.host ? 'host' : viewerOf(table, person);
    if (ownPlace && waitedFor.includes(ownPlace)) return { code: 'notWaiting' };
    if (place in table.countdowns) return undefined;
    table.countdowns = { ...table.countdowns, [place]: { left: context.countdownMs, by: person } };
    draft.notices.push({ type: 'hurried', name: nameOf(draft, place), by: draft.nameOf(person) });
    return undefined;
  },
};

/** Once for each decision, a player may stop the countdown, and the table's wait for them begins again. */
export const moreTime: TableRule<'moreTime'> = {
  during: ['playing'],
  apply(draft, person) {
    const { table } = draft;
    const seat = seatOf(table, person);
    if (!seat || !(seat in table.countdowns)) return { code: 'stale' };
    if (table.extended.includes(seat)) return { code: 'noMoreTime' };
    table.extended = [...table.extended, seat];
    table.countdowns = without(table.countdowns, seat);
    draft.notices.push({ type: 'extended', name: nameOf(draft, seat) });
    return undefined;
  },
};

export function endCountdown(draft: Draft, place: PlaceId): RuleResult {
  const { table } = draft;
  const countdown = table.countdowns[place];
  if (!countdown || countdown.left > 0) return { code: 'stale' };
  table.countdowns = without(table.countdowns, place);
  const seat = place === 'host' ? seatOf(table, table.host) : place;
  if (seat && table.phase === 'playing') startCover(draft, seat);
  if (place === 'host' || table.seats[place]?.person === table.host) lendHosting(draft, countdown.by);
  if (place === 'host') setPaused(draft, false);
  return undefined;
}

export function runCountdowns({ table, context }: Draft): void {
  const running = Object.entries(table.countdowns);
  if (running.length === 0) return;
  table.countdowns = Object.fromEntries(
    running.map(([place, { left, by }]) => [place, { left: Math.max(0, left - context.elapsed), by }]),
  );
}

/** After every move: a countdown stops once the table is no longer waiting for that decision from that person. */
export function dropCountdowns({ table, context, decided }: Draft, before: Table): void {
  if (table.extended.length === 0 && Object.keys(table.countdowns).length === 0) return;
  const holder = (at: Table, place: PlaceId) => (place === 'host' ? at.host : at.seats[place]?.person);
  const stands = awaited(table, context.rules).filter(
    (place) => place !== decided && holder(table, place) === holder(before, place),
  );
  table.countdowns = Object.fromEntries(Object.entries(table.countdowns).filter(([place]) => stands.includes(place)));
  table.extended = table.extended.filter((seat) => stands.includes(seat));
}
