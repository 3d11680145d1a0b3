// Asking a bot for a seat's move, and how long it leaves before making it.
import { type Bot, randomBot } from '@monster-trainer/bots';
import { choiceFor, hears, objection, type SeatId, type Shapes } from '@monster-trainer/engine/core';
import { BOT_SPEEDS, type Person } from '@monster-trainer/protocol';
import type { Logger } from 'pino';
import type { Prompt } from './commands.ts';
import type { LiveTable } from './live.ts';
import { viewerOf } from './table.ts';

/** More than any shopping trip. A bot that makes this many free choices in a row is going round in circles. */
export const MOST_FREE_IN_A_ROW = 100;

export class BotPlay {
  /** How many free choices each seat's bot has just made. */
  readonly #free = new Map<SeatId, number>();
  /** The seats whose bot's last command made the rules throw. The same dice would do that again. */
  readonly faulted = new Set<SeatId>();

  constructor(
    private readonly live: LiveTable,
    private readonly log: Logger,
  ) {}

  /** Long enough for those present to watch the last move's rolls, up to an exchange of blows. */
  pause(seat: SeatId, people: Person[]): number {
    const { table, game, recent } = this.live;
    if (people.length === 0 || this.#free.has(seat)) return 0;
    const watched = (recent.at(-1)?.events ?? []).filter(
      ({ to, event }) =>
        game.ruleset.rollsIn(event).length > 0 && people.some((person) => hears(to, viewerOf(table, person))),
    );
    return BOT_SPEEDS[table.settings.botSpeed] * Math.min(2, Math.max(0.3, watched.length));
  }

  async move(seat: SeatId, decision: number): Promise<Prompt> {
    const { table, game } = this.live;
    if (!table.state) throw new Error('The game has not started');
    const view = game.ruleset.view(table.state, seat);
    const free = this.#free.get(seat) ?? 0;
    this.#free.delete(seat);
    try {
      if (this.faulted.delete(seat)) throw new Error('The rules failed on its last command');
      const command = await this.#botFor(seat).decide(view, Math.random);
      const choice = choiceFor(game.ruleset.choices(view), command);
      if (!choice || objection(choice, command)) throw new Error(`${command.type} is not an open choice`);
      if (choice.free && free >= MOST_FREE_IN_A_ROW) throw new Error('It makes nothing but free choices');
      if (choice.free) this.#free.set(seat, free + 1);
      return { type: 'botPlays', seat, decision, command };
    } catch (err) {
      // A poor move is better than a game that never moves again.
      this.log.error({ err, seat }, 'A bot failed');
      return { type: 'botPlays', seat, decision, command: await randomBot(game.ruleset).decide(view, Math.random) };
    }
  }

  /** What makes the free move that a bot has in mind for a seat that owes nothing, if it has one. */
  volunteered(seat: SeatId, decision: number): (() => Prompt) | null {
    const { table, game } = this.live;
    const bot = this.#botFor(seat);
    const free = this.#free.get(seat) ?? 0;
    if (!table.state || !bot.volunteer || this.faulted.has(seat) || free >= MOST_FREE_IN_A_ROW) return null;
    try {
      const view = game.ruleset.view(table.state, seat);
      const command = bot.volunteer(view);
      const choice = command && choiceFor(game.ruleset.choices(view), command);
      if (!command || !choice?.free || objection(choice, command)) return null;
      return () => {
        this.#free.set(seat, free + 1);
        return { type: 'botPlays', seat, decision, command };
      };
    } catch (err) {
      this.log.error({ err, seat }, 'A bot failed');
      return null;
    }
  }

  #botFor(seat: SeatId): Bot<Shapes> {
    const { table, game } = this.live;
    return (table.seats[seat]?.person && game.standIn) || game.bot;
  }
}
