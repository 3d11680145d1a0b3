// Taking back a choice. Each seat keeps the changes that would reverse its last moves, for as long as that is harmless.
import { hears, type SeatId, type Shapes, type TookBack, type UndoRules } from '@monster-trainer/engine/core';
import { changeBetween, LIMITS, patched, seatOf, type UndoOffer } from '@monster-trainer/protocol/table';
import type { TableAct, TableRule } from './commands.ts';
import { endCover } from './cover.ts';
import type { Draft } from './draft.ts';
import type { Table, UndoStep } from './table.ts';

/** A change that takes more than this to reverse is final, which bounds what a table keeps. */
const MOST_STEP_CHARACTERS = 16_384;

/** One move, with the game as it stood on either side. */
interface Passage {
  draft: Draft;
  rules: UndoRules<Shapes>;
  before: Table;
  was: object;
  is: object;
}

const changeIn = (was: unknown, is: unknown) => (was === is ? [] : changeBetween({ part: was }, { part: is }));

function mentions(value: unknown, seat: SeatId): boolean {
  if (typeof value !== 'object' || value === null) return value === seat;
  return seat in value || Object.values(value).some((part) => mentions(part, seat));
}

/** The paths that changed in a seat's private view. */
function shownTo({ draft, was, is }: Passage, seat: SeatId): string[] {
  const { view } = draft.context.rules;
  return changeIn(view(was, seat).secret, view(is, seat).secret).map(({ path }) => path.slice('/part'.length));
}

const keepsPeriod = ({ rules, was, is }: Passage): boolean =>
  changeIn(rules.period(was), rules.period(is)).length === 0;

/** Taking such a decision back would end the countdown on it, or earn a second helping of time. */
const wasHurried = ({ draft, before }: Passage, seat: SeatId): boolean =>
  seat in before.countdowns || before.extended.includes(seat) || draft.context.overdue.includes(seat);

/** Null unless the game has declared everything about the move, and it concerns nobody else. */
function stepFor(passage: Passage, seat: SeatId, command: Shapes['command']): UndoStep | null {
  const { draft, rules, before, was, is } = passage;
  const { table, events, rolls, context } = draft;
  if (!rules.commands.includes(command.type) || rolls.length > 0 || !keepsPeriod(passage)) return null;
  if (rules.isBound(was, seat, command) || rules.isBound(is, seat, command)) return null;
  const isHarmless = ({ to, event }: (typeof events)[number]) =>
    rules.events.includes(event.type) && (to === 'all' || to.every((hearer) => hearer === seat));
  if (!events.every(isHarmless)) return null;
  const settled = draft.decided === seat;
  if (settled && wasHurried(passage, seat)) return null;

  const change = changeBetween(is, was);
  const reaches = change.map(({ path }) => rules.reachOf(path, seat, was));
  if (reaches.includes(null) || JSON.stringify(change).length > MOST_STEP_CHARACTERS) return null;
  const showsNothing = (viewer: SeatId) =>
    shownTo(passage, viewer).every((path) => viewer === seat && rules.ownView?.test(path));
  if (!table.seating.every(showsNothing)) return null;

  const left = before.clocks[seat];
  const chapter = events.find((told) => told.chapter !== undefined)?.chapter;
  // A command's first event is its own, so whoever heard that knows which command it was.
  const heard = events[0]?.to === 'all' ? 'choice' : events.some(({ to }) => to === 'all') && 'something';
  return {
    move: table.move,
    command,
    change,
    ...(heard && { heard }),
    ...(chapter !== undefined && { chapter }),
    ...(reaches.includes('shared') && { shared: true }),
    ...(settled && left !== undefined && { until: context.now + left - context.elapsed }),
  };
}

/**
 * The steps that outlast somebody else's move. Only what the seat can see or hear is looked at, or losing its steps
 * would tell it of a private move.
 */
function outlasting(passage: Passage, seat: SeatId, steps: UndoStep[]): UndoStep[] {
  const { draft, rules, before, was, is } = passage;
  const [held, holds] = [before.seats[seat], draft.table.seats[seat]];
  if (held?.person !== holds?.person || held?.decision !== holds?.decision || holds?.resigned) return [];
  if (was === is && draft.events.length === 0) return steps;
  const isNamed = draft.events.some(({ to, event }) => hears(to, seat) && (to !== 'all' || mentions(event, seat)));
  if (isNamed || !keepsPeriod(passage)) return [];
  if (changeIn(rules.holdings(was, seat), rules.holdings(is, seat)).length + shownTo(passage, seat).length > 0)
    return [];
  const relied = steps.findLastIndex(({ shared, command }) => shared || rules.isBound(is, seat, command));
  return relied < 0 ? steps : steps.slice(relied + 1);
}

function stepsAfter(passage: Passage, { by, command }: TableAct, seat: SeatId): UndoStep[] {
  const steps = passage.draft.table.undo?.[seat] ?? [];
  const isOwn = by !== null && passage.before.seats[seat]?.person === by;
  if (isOwn && command.type === 'play') {
    const step = stepFor(passage, seat, command.command);
    return step ? [...steps, step].slice(-LIMITS.undoSteps) : [];
  }
  return steps.length === 0 || (isOwn && command.type === 'undo') ? steps : outlasting(passage, seat, steps);
}

/** After every move. */
export function keepUndo(draft: Draft, before: Table, act: TableAct): void {
  const { table } = draft;
  const rules = draft.context.rules.undo;
  if (!rules || !before.state || !table.state) return;
  if (!table.undo && !(act.command.type === 'play' && rules.commands.includes(act.command.command.type))) return;
  const passage = { draft, rules, before, was: before.state, is: table.state };
  const kept = (table.phase === 'playing' ? table.seating : [])
    .map((seat) => [seat, stepsAfter(passage, act, seat)] as const)
    .filter(([, steps]) => steps.length > 0);
  if (kept.length > 0) table.undo = Object.fromEntries(kept);
  else if (table.undo) delete table.undo;
}

/** To everyone else it looks like any other play, so it tells them nothing of a private one. */
export const undo: TableRule<'undo'> = {
  during: ['playing'],
  apply(draft, person, { decision }) {
    const { table, context } = draft;
    const seat = seatOf(table, person);
    if (!seat) return { code: 'notSeated' };
    if (table.paused) return { code: 'paused' };
    if (table.seats[seat]?.decision !== decision) return { code: 'stale' };
    const steps = table.undo?.[seat] ?? [];
    const step = steps.at(-1);
    if (!step || !table.state || (step.until ?? Number.POSITIVE_INFINITY) <= context.now)
      return { code: 'nothingToUndo' };

    endCover(draft, seat);
    draft.changeSeat(seat, { decision: decision + 1, lastMove: table.move });
    // As it would be read back after a restart, without any field that is undefined.
    table.state = patched(table.state, JSON.parse(JSON.stringify(step.change)));
    table.undo = { ...table.undo, [seat]: steps.slice(0, -1) };
    // The decision's clock is taken to have run on all the while.
    if (step.until !== undefined) table.clocks = { ...table.clocks, [seat]: step.until - context.now };
    draft.tookBack = { seat, move: step.move };
    const { move, command, heard, chapter } = step;
    const event: TookBack = { type: 'tookBack', seat, move, ...(heard !== 'something' && { choice: command.type }) };
    draft.events.push({ to: heard ? 'all' : [seat], event, ...(chapter !== undefined && { chapter }) });
    return undefined;
  },
};

export function undoOfferFor(table: Table, seat: SeatId | null): UndoOffer<Shapes> | undefined {
  const steps = seat === null ? undefined : table.undo?.[seat];
  const step = steps?.at(-1);
  return (
    steps &&
    step && { command: step.command, steps: steps.length, ...(step.until !== undefined && { until: step.until }) }
  );
}
