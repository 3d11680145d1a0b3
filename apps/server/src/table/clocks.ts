// Turn clocks. They store time left, not a time of day, so a pause, a sleep or a crash charges nobody.
import type { Draft } from './draft.ts';
import { botDecides } from './table.ts';

/** A seat's first decision is usually its setup, which needs more time than a turn. */
const FIRST_DECISION_SECONDS = 180;

export function runClocks({ table, context }: Draft): void {
  if (table.paused) return;
  const clocks = Object.entries(table.clocks).map(([seat, left]) => [seat, Math.max(0, left - context.elapsed)]);
  table.clocks = Object.fromEntries(clocks);
}

/** Gives a clock to each person who now owes a decision, and to nobody else. */
export function startClocks({ table, context: { rules }, decided }: Draft): void {
  const { turnSeconds } = table.settings;
  const running = table.clocks;
  table.clocks = {};
  if (turnSeconds === null || rules.unattended || !table.state) return;
  for (const seat of rules.waitingOn(table.state)) {
    const seconds = table.seats[seat]?.decision === 0 ? Math.max(turnSeconds, FIRST_DECISION_SECONDS) : turnSeconds;
    const left = seat === decided ? undefined : running[seat];
    // A clock is kept while a bot covers the seat, or switching cover on and off would reset it.
    if (left !== undefined || !botDecides(table, rules, seat)) table.clocks[seat] = left ?? seconds * 1000;
  }
}
