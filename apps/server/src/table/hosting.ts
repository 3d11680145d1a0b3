// The host's powers over people and settings, and how hosting passes on.
import { type Person, seatOf } from '@monster-trainer/protocol';
import type { TableRule } from './commands.ts';
import type { Draft } from './draft.ts';
import { seatsInPlay, type Table } from './table.ts';

/** The first other player who is present. */
export const heirOf = (table: Table, people: Record<Person, string>): Person | undefined =>
  seatsInPlay(table)
    .flatMap(({ person }) => person ?? [])
    .find((person) => person !== table.host && person in people);

function makeHostOf(draft: Draft, person: Person): void {
  draft.table.host = person;
  draft.notices.push({ type: 'hostChanged', name: draft.nameOf(person) });
}

/** Passes hosting on if `leaver` has it and somebody can take it. */
export function passHosting(draft: Draft, leaver: Person): void {
  const heir = leaver === draft.table.host && heirOf(draft.table, draft.context.people);
  if (heir) makeHostOf(draft, heir);
}

export const isKnown = (draft: Draft, person: Person): boolean =>
  draft.isHere(person) || seatOf(draft.table, person) !== null;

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
  apply({ table, notices }, _, { on }) {
    if (table.paused !== on) notices.push({ type: on ? 'paused' : 'resumed' });
    table.paused = on;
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
