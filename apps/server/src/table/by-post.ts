// What goes on at a table while nobody is there, and what stops an abandoned game from running for ever.

import type { SeatId } from '@monster-trainer/engine/core';
import { nextReturn } from './away.ts';
import type { Draft } from './draft.ts';
import { botDecides, isByPost, owing, type Rules, seatsInPlay, type Table } from './table.ts';

/** After this many deadlines in a row with no move by a person, a game lies dormant until somebody joins. */
export const MOST_LAPSES = 9;

export const isDormant = (table: Table): boolean => table.lapses >= MOST_LAPSES;

/** A pause holds the deadlines of a game that can put them off. */
export const deadlineOf = (table: Table, rules: Rules): number | null =>
  table.state && table.phase === 'playing' && !(table.paused && rules.postpone) ? rules.deadline(table.state) : null;

export interface DueWork {
  /** The seats that a bot should play now. */
  bots: SeatId[];
  deadline: number | null;
}

const botsOwing = (table: Table, rules: Rules): SeatId[] =>
  owing(table, rules).filter((seat) => botDecides(table, rules, seat));

/**
 * In a live game that runs by the calendar, each period is one long turn, which a bot would play the moment that it
 * began. So a covering bot holds back while every other player still has something to decide, and its player has that
 * long to return.
 */
function heldBack(table: Table, rules: Rules): SeatId[] {
  if (!rules.unattended || !table.state || isByPost(table, rules)) return [];
  const people = seatsInPlay(table).filter(({ person }) => person);
  const playing = people.filter(({ covered }) => !covered);
  const owed = owing(table, rules);
  if (playing.length === 0 || playing.some(({ id }) => !owed.includes(id))) return [];
  const delegated = rules.delegated(table.state);
  return people.flatMap(({ id, covered }) => (covered && !delegated.includes(id) ? id : []));
}

/** Whether a deadline has come. */
type IsDue = (deadline: number) => boolean;

/** A bot whose company a person may want waits for them, and plays ahead of the deadline, which would skip its turn. */
function withoutLingering(table: Table, rules: Rules, { bots, deadline }: DueWork, isDue: IsDue): DueWork {
  if (!table.state || !rules.lingering || bots.length === 0) return { bots, deadline };
  const people = seatsInPlay(table).filter(({ person, covered, awayUntil }) => person && !covered && !awayUntil);
  const lingering = rules.lingering(
    table.state,
    people.map(({ id }) => id),
  );
  const ready = bots.filter((seat) => table.seats[seat]?.person || !lingering.includes(seat));
  if (ready.length < bots.length && deadline !== null && isDue(deadline)) return { bots, deadline: null };
  return { bots: ready, deadline };
}

export function watchedDueWork(table: Table, rules: Rules, isDue: IsDue): DueWork {
  const held = heldBack(table, rules);
  const bots = botsOwing(table, rules).filter((seat) => !held.includes(seat));
  return withoutLingering(table, rules, { bots, deadline: deadlineOf(table, rules) }, isDue);
}

export function unwatchedDueWork(table: Table, rules: Rules, isDue: IsDue): DueWork {
  const deadline = isDormant(table) ? null : deadlineOf(table, rules);
  if (!rules.unattended || !table.state) return { bots: [], deadline };
  const bots = botsOwing(table, rules);
  const peopled = seatsInPlay(table).some(({ person, covered }) => person && !covered);
  if (peopled && !isDormant(table)) return withoutLingering(table, rules, { bots, deadline }, isDue);
  // With nobody to wait for, bots would finish the whole game at once. So they take their turn only when its time is
  // up, and ahead of the deadline, which would skip their turn.
  if (deadline !== null && isDue(deadline) && bots.length > 0) return { bots, deadline: null };
  const delegated = rules.delegated(table.state);
  return { bots: bots.filter((seat) => delegated.includes(seat)), deadline };
}

/** When a sleeping table must be woken: 0 if its bots have work, as after a crash in the middle of it. */
export function wakeAt(table: Table, rules: Rules): number | null {
  const { bots, deadline } = unwatchedDueWork(table, rules, () => false);
  if (bots.length > 0) return 0;
  const back = isDormant(table) ? null : nextReturn(table);
  return back === null ? deadline : Math.min(back, deadline ?? back);
}

/** A deadline lapses once it is past and gone, whether it was sent or the bots' own moves met it. */
export function countLapses({ table, context: { rules, now } }: Draft, before: Table, byPerson: boolean): void {
  if (!rules.unattended) return;
  const was = deadlineOf(before, rules);
  if (byPerson) table.lapses = 0;
  else if (was !== null && was <= now && deadlineOf(table, rules) !== was) table.lapses++;
}
