// The host's powers over people and settings, and how hosting passes on.
import type { Person } from '@monster-trainer/protocol';
import type { TableRule } from './commands.ts';
import type { Draft } from './draft.ts';
import { seatsInPlay, type Table, viewerOf } from './table.ts';

const HOUR_MS = 3600 * 1000;
/** How often the presence of an unattended game's host is stored. */
export const HOST_SEEN_EVERY_MS = HOUR_MS;
/** How long they may be away. By post, everyone usually is. */
export const HOST_AWAY_MS = 14 * 24 * HOUR_MS;

/** The first other player who is present. */
export const heirOf = (table: Table, people: Record<Person, string>): Person | undefined =>
  seatsInPlay(table)
    .flatMap(({ person }) => person ?? [])
    .find((person) => person !== table.host && person in people);

function makeHostOf(draft: Draft, person: Person): void {
  draft.table.host = person;
  draft.notices.push({ type: 'hostChanged', name: draft.nameOf(person) });
}

const latestToPlay = (table: Table): Person | undefined =>
  seatsInPlay(table)
    .sort((a, b) => b.lastMove - a.lastMove)
    .flatMap(({ person }) => person ?? [])
    .find((person) => person !== table.host);

/** Passes hosting on if `leaver` has it and somebody can take it. Once a game by post has begun, they need not be present. */
export function passHosting(draft: Draft, leaver: Person): void {
  const { table, context } = draft;
  if (leaver !== table.host) return;
  const byPost = context.rules.unattended && table.phase === 'playing';
  const heir = heirOf(table, context.people) ?? (byPost && latestToPlay(table));
  if (heir) makeHostOf(draft, heir);
}

/** After every move. A new host's days away are counted from now. */
export function noteHost(draft: Draft, before: Table): void {
  const { table, context } = draft;
  if (!context.rules.unattended) return;
  const counting = table.hostSeenAt !== null && table.host === before.host;
  const stale = context.now - (table.hostSeenAt ?? 0) >= HOST_SEEN_EVERY_MS;
  if (!counting || (stale && draft.isHere(table.host))) table.hostSeenAt = context.now;
}

export const isKnown = (draft: Draft, person: Person): boolean =>
  draft.isHere(person) || viewerOf(draft.table, person) !== null;

export const makeHost: TableRule<'makeHost'> = {
  hostOnly: true,
  apply(draft, host, { person }) {
    if (person === host) return { code: 'notYourself' };
    if (!draft.isHere(person)) return { code: 'noSuchPerson' };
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
    if (locked !== before.locked) table.admitted = locked ? Object.keys(context.people) : [];
    if (turnSeconds !== before.turnSeconds) table.clocks = {};
    return undefined;
  },
};

export const pause: TableRule<'pause'> = {
  hostOnly: true,
  during: ['playing'],
  apply({ table, notices, context: { rules, now } }, _, { on }) {
    if (table.paused === on) return undefined;
    notices.push({ type: on ? 'paused' : 'resumed' });
    if (table.state && table.pausedAt !== null && rules.postpone)
      table.state = rules.postpone(table.state, Math.max(0, now - table.pausedAt));
    table.paused = on;
    table.pausedAt = on ? now : null;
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
    return undefined;
  },
};

export const readmit: TableRule<'readmit'> = {
  hostOnly: true,
  apply({ table }) {
    table.barred = [];
    return undefined;
  },
};
