// Everything that happens at a table with nobody asking: bots' moves, timeouts, deadlines and an absent host.
import { randomBot } from '@monster-trainer/bots';
import { choiceFor, objection, type SeatId } from '@monster-trainer/engine/core';
import { BOT_SPEEDS, type Person } from '@monster-trainer/protocol';
import type { Logger } from 'pino';
import type { Prompt } from './commands.ts';
import { heirOf } from './hosting.ts';
import type { LiveTable } from './live.ts';
import { botDecides, owing } from './table.ts';

/** The pause before trying again what the store would not take. */
const RETRY_MS = 1000;
/** setTimeout fires at once when asked for more than about 24 days. */
const LONGEST_WAIT_MS = 24 * 3600 * 1000;

interface Due {
  wait: number;
  prompt(): Promise<Prompt> | Prompt;
}

export class Prompter {
  /** By reason. An entry stays while its prompt is on its way, so that it is not sent twice. */
  readonly #timers = new Map<string, NodeJS.Timeout>();
  #stopped = false;

  constructor(
    private readonly live: LiveTable,
    private readonly people: () => Record<Person, string>,
    private readonly hostGraceMs: number,
    private readonly log: Logger,
  ) {}

  /** Brings the timers into line with the table. Call it after every move, arrival and departure. */
  update(): void {
    const due = this.#stopped ? new Map<string, Due>() : this.#due();
    for (const [reason, timer] of this.#timers) {
      if (due.has(reason)) continue;
      clearTimeout(timer);
      this.#timers.delete(reason);
    }
    for (const [reason, item] of due) {
      if (!this.#timers.has(reason)) this.#after(reason, item.wait, () => this.#send(reason, item));
    }
  }

  stop(): void {
    this.#stopped = true;
    this.update();
  }

  #after(reason: string, wait: number, act: () => void): void {
    this.#timers.set(reason, setTimeout(act, Math.min(wait, LONGEST_WAIT_MS)));
  }

  async #send(reason: string, due: Due): Promise<void> {
    const timer = this.#timers.get(reason);
    try {
      await this.live.submit({ by: null, command: await due.prompt() });
    } catch (err) {
      this.log.error({ err, reason }, 'A prompt failed');
    }
    // A reason that still stands was not dealt with: look at it afresh shortly.
    if (this.#timers.get(reason) !== timer) return;
    this.#after(reason, RETRY_MS, () => {
      this.#timers.delete(reason);
      this.update();
    });
  }

  #due(): Map<string, Due> {
    const { table, game, stopwatch } = this.live;
    const clocksAt = stopwatch.startedAt;
    const people = this.people();
    const due = new Map<string, Due>();
    const deadline = table.state && table.phase === 'playing' ? game.ruleset.deadline(table.state) : null;
    if (deadline !== null) {
      due.set(`deadline ${deadline}`, { wait: deadline - Date.now() + 1, prompt: () => ({ type: 'deadline' }) });
    }
    // Bots do not play on to an empty room.
    if (Object.keys(people).length === 0) return due;
    if (table.phase !== 'over' && !(table.host in people) && heirOf(table, people)) {
      due.set(`host ${table.host}`, { wait: this.hostGraceMs, prompt: () => ({ type: 'hostAway' }) });
    }
    for (const seat of owing(table, game.ruleset)) {
      const decision = table.seats[seat]?.decision ?? 0;
      const prompt = () => this.#botMove(seat, decision);
      const left = table.clocks[seat];
      if (botDecides(table, game.ruleset, seat)) due.set(`bot ${seat} ${decision}`, { wait: this.#pause(), prompt });
      else if (left !== undefined)
        due.set(`clock ${seat} ${clocksAt} ${table.move}`, { wait: clocksAt + left - Date.now() + 1, prompt });
    }
    return due;
  }

  /** Long enough to watch the last move's rolls, up to an exchange of blows. */
  #pause(): number {
    const { table, game, recent } = this.live;
    const rolls = recent.at(-1)?.events.filter(({ event }) => game.ruleset.rollsIn(event).length > 0).length ?? 0;
    return BOT_SPEEDS[table.settings.botSpeed] * Math.min(2, Math.max(0.3, rolls));
  }

  async #botMove(seat: SeatId, decision: number): Promise<Prompt> {
    const { table, game } = this.live;
    if (!table.state) throw new Error('The game has not started');
    const view = game.ruleset.view(table.state, seat);
    try {
      const command = await game.bot.decide(view, Math.random);
      const choice = choiceFor(game.ruleset.choices(view), command);
      if (!choice || objection(choice, command)) throw new Error(`${command.type} is not an open choice`);
      return { type: 'botPlays', seat, decision, command };
    } catch (err) {
      // A poor move is better than a game that never moves again.
      this.log.error({ err, seat }, 'A bot failed');
      return { type: 'botPlays', seat, decision, command: await randomBot(game.ruleset).decide(view, Math.random) };
    }
  }
}
