// Playing one game of any ruleset between bots, through the contract alone.
import {
  type Outcome,
  type Ruleset,
  type SeatId,
  type Shapes,
  seededDice,
  seededRandom,
} from '@monster-trainer/engine/core';
import type { Bot } from '../bot.ts';

export interface Match<G extends Shapes> {
  ruleset: Ruleset<G>;
  options: G['options'];
  bots: Record<SeatId, Bot<G>>;
  seed: number;
  /** The game is given up as unfinished after this many commands. */
  mostCommands: number;
  /** Or once this holds. */
  enough?(state: G['state']): boolean;
  /** Which of the seats that owe a decision makes the next. Without this, the first does. */
  next?(waiting: SeatId[]): SeatId | undefined;
  watch?(seat: SeatId, command: G['command'], events: G['event'][]): void;
}

/** The outcome is null if the game did not finish. A bot's refused command is a bug, and throws. */
export async function play<G extends Shapes>(
  match: Match<G>,
): Promise<{ state: G['state']; outcome: Outcome | null; commands: number }> {
  const { ruleset, options, bots, seed } = match;
  const world = { dice: seededDice(seed), now: 0 };
  const random = seededRandom(seed);
  let { state } = ruleset.setup(options, Object.keys(bots), world);
  let commands = 0;
  for (; commands < match.mostCommands && !match.enough?.(state); commands++) {
    const waiting = ruleset.waitingOn(state);
    const seat = match.next ? match.next(waiting) : waiting[0];
    const bot = seat === undefined ? undefined : bots[seat];
    if (seat === undefined || !bot) break;
    const command = await bot.decide(ruleset.view(state, seat), random);
    const applied = ruleset.apply(state, { by: 'seat', seat, command }, world);
    if (!applied.ok) throw new Error(`Seed ${seed}: ${JSON.stringify(command)} was refused (${applied.refusal.code})`);
    state = applied.state;
    match.watch?.(
      seat,
      command,
      applied.events.map(({ event }) => event),
    );
  }
  return { state, outcome: ruleset.outcome(state), commands };
}
