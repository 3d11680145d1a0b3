// The host's powers over people and settings, and how hosting is lent or passes on.
import { belongs, isActive, type Person, type Presence, trueHost } from '@monster-trainer/protocol/table';
import type { TableRule } from './commands.ts';
import type { Draft, RuleResult } from './draft.ts';
import { isByPost, seatsInPlay, type Table } from './table.ts';

const HOUR_MS = 3600 * 1000;
const DAY_MS = 24 * HOUR_MS;
/** How often the presence of an unattended game's host is stored. */
export const HOST_SEEN_EVERY_MS = HOUR_MS;

const takesPart = (table: Table, person: Person): boolean =>
  person === table.referee || seatsInPlay(table).some((seat) => seat.person === person);

/** How long a host may be away from a game by post. One who has left the game may well not be coming back. */
export const hostAwayMs = (table: Table): number =>
  table.phase === 'lobby' || takesPart(table, table.host) ? 14 * DAY_MS : DAY_MS;

/** The first other player who is present and doing something. */
export const heirOf = (table: Table, present: Pick<Presence, 'people' | 'idle'>): Person | undefined =>
  seatsInPlay(table)
    .flatMap(({ person }) => person ?? [])
    .find((person) => person !== table.host && isActive(present, person));

function makeHostOf(draft: Draft, person: Person): void {
  const { table } = draft;
  table.host = person;
  if (table.lender === person) table.lender = null;
  draft.notices.push({ type: 'hostChanged', name: draft.nameOf(person) });
}

/** Lends hosting to `wanted` if they are still at the table, or else to the heir, if there is one. */
export function lendHosting(draft: Draft, wanted?: Person): void {
  const { table, context } = draft;
  const to = wanted && wanted !== table.host && takesPart(table, wanted) ? wanted : heirOf(table, context);
  if (!to) return;
  const lender = trueHost(table);
  if (to === lender) makeHostOf(draft, to);
  else {
    draft.notices.push({ type: 'hostingLent', name: draft.nameOf(lender), to: draft.nameOf(to) });
    Object.assign(table, { host: to, lender });
  }
}

/**
 * A player who has been away from a game by post for a fortnight has left it, and their seat needs a host to deal with.
 */
export function replaceAbsentHost(draft: Draft): RuleResult {
  const { table, context } = draft;
  if (draft.isActive(table.host)) return { code: 'stillHere' };
  const heir = heirOf(table, context);
  if (!heir) return { code: 'noSuchPerson' };
  const isDueBack = seatsInPlay(table).some(({ person, awayUntil }) => person === table.host && awayUntil);
  if (isByPost(table, context.rules) && takesPart(table, table.host) && !isDueBack) makeHostOf(draft, heir);
  else lendHosting(draft, heir);
  return undefined;
}

/** Whoever has only borrowed hosting cannot use it to shut out, or take the place of, the host who lent it. */
export const whyNotAgainst = ({ table }: Draft, person: Person | null): RuleResult =>
  person !== null && person === table.lender ? { code: 'onlyLent' } : undefined;

/** After every move. A new host's days away are counted from now. */
export function noteHost(draft: Draft, before: Table): void {
  const { table, context } = draft;
  if (!context.rules.unattended) return;
  const counting = table.hostSeenAt !== null && table.host === before.host;
  const stale = context.now - (table.hostSeenAt ?? 0) >= HOST_SEEN_EVERY_MS;
  if (!counting || (stale && draft.isActive(table.host))) table.hostSeenAt = context.now;
}

export const isKnown = (draft: Draft, person: Person): boolean => draft.isHere(person) || belongs(draft.table, person);

export const makeHost: TableRule<'makeHost'> = {
  hostOnly: true,
  apply(draft, host, { person }) {
    if (person === host) return { code: 'notYourself' };
    if (!isKnown(draft, person)) return { code: 'noSuchPerson' };
    makeHostOf(draft, person);
    return undefined;
  },
};

export const setSettings: TableRule<'setSettings'> = {
  hostOnly: true,
  apply({ table, context }, _, { settings }) {
    const given = Object.entries(settings).filter(([, value]) => value !== undefined);
    const before = table.settings;
    table.settings = { ...before, ...Object.fromEntries(given) };
    const { locked, turnSeconds } = table.settings;
    if (locked !== before.locked)
      Object.assign(table, { admitted: locked ? Object.keys(context.people) : [], expected: [] });
    if (turnSeconds !== before.turnSeconds) table.clocks = {};
    return undefined;
  },
};

export function setPaused({ table, notices, context: { rules, now } }: Draft, on: boolean): void {
  if (table.paused === on) return;
  notices.push({ type: on ? 'paused' : 'resumed' });
  // By the calendar, even one that was set back meanwhile, since deadlines are times on it.
  if (table.state && table.pausedAt !== null && rules.postpone)
    table.state = rules.postpone(table.state, now - table.pausedAt, now);
  table.paused = on;
  table.pausedAt = on ? now : null;
}

export const pause: TableRule<'pause'> = {
  hostOnly: true,
  during: ['playing'],
  apply(draft, _, { on }) {
    setPaused(draft, on);
    return undefined;
  },
};

export const mute: TableRule<'mute'> = {
  hostOnly: true,
  apply(draft, host, { person, on }) {
    const { table } = draft;
    if (on && person === host) return { code: 'notYourself' };
    if (!isKnown(draft, person) && !table.muted.includes(person)) return { code: 'noSuchPerson' };
    table.muted = table.muted.filter((other) => other !== person).concat(on ? [person] : []);
    draft.notices.push({ type: on ? 'muted' : 'unmuted', name: draft.nameOf(person) });
    return on ? whyNotAgainst(draft, person) : undefined;
  },
};

export const readmit: TableRule<'readmit'> = {
  hostOnly: true,
  apply({ table }) {
    table.barred = [];
    return undefined;
  },
};
