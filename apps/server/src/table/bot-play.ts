// Asking a bot for a seat's move, and how long it leaves before making it.
import { randomBot } from '@monster-trainer/bots/core';
import { choiceFor, hears, objection, type SeatId, type Shapes, type View } from '@monster-trainer/engine/core';
import { BOT_SPEEDS, levelOf, type Person } from '@monster-trainer/protocol/table';
import type { Logger } from 'pino';
import type { BotRole } from '../bots/roles.ts';
import type { AskBot } from '../bots/runner.ts';
import type { ServerCommand } from './commands.ts';
import type { LiveTable } from './live.ts';
import { viewerOf } from './table.ts';

/** More than any real turn needs. A bot that makes this many free choices in a row is in a loop. */
export const MOST_FREE_IN_A_ROW = 100;

export class BotPlay {
  /** How many free choices each seat's bot has just made. */
  readonly #free = new Map<SeatId, number>();
  /** The seats whose bot's last command made the rules throw. The same dice would do that again. */
  readonly faulted = new Set<SeatId>();

  constructor(
    private readonly live: LiveTable,
    private readonly askBot: AskBot,
    private readonly log: Logger,
  ) {}

  /** Long enough for those present to watch the last move's rolls, counting two at most. */
  pause(seat: SeatId, people: Person[]): number {
    const { table, game, lastMove } = this.live;
    if (people.length === 0 || this.#free.has(seat)) return 0;
    const watched = (lastMove?.events ?? []).filter(
      ({ to, event }) =>
        game.ruleset.rollsIn(event).length > 0 && people.some((person) => hears(to, viewerOf(table, person))),
    );
    return BOT_SPEEDS[table.settings.botSpeed] * Math.min(2, Math.max(0.3, watched.length));
  }

  /** Null if the move has ceased to be `wanted` by the time that a thread is free. */
  async move(seat: SeatId, decision: number, wanted: () => boolean): Promise<ServerCommand | null> {
    const free = this.#free.get(seat) ?? 0;
    this.#free.delete(seat);
    const role = this.#roleOf(seat);
    // The second try is for a thread that died, or a level that took too long. A poor move is better than a game
    // that never moves again, so the last resort is a random one.
    const tries: BotRole[] = this.faulted.delete(seat) ? [] : [role, role === 'standIn' ? role : 'normal'];
    for (const tried of tries) {
      try {
        const command = await this.#consult(seat, tried, free, wanted);
        return command && { type: 'botPlays', seat, decision, command };
      } catch (err) {
        this.log.error({ err, seat, role: tried }, 'A bot failed');
      }
    }
    if (!wanted()) return null;
    const command = await randomBot(this.live.game.ruleset).decide(this.#viewOf(seat), Math.random);
    return { type: 'botPlays', seat, decision, command };
  }

  async #consult(seat: SeatId, role: BotRole, free: number, wanted: () => boolean): Promise<Shapes['command'] | null> {
    const { ruleset } = this.live.game;
    let view: View<Shapes> | undefined;
    const command = await this.askBot(() => {
      if (!wanted()) return null;
      view = this.#viewOf(seat);
      return { ruleset: ruleset.id, role, view };
    });
    if (!view || command === null) return null;
    const choice = choiceFor(ruleset.choices(view), command);
    if (!choice || objection(choice, command)) throw new Error(`${command.type} is not an open choice`);
    if (choice.free && free >= MOST_FREE_IN_A_ROW) throw new Error('It makes nothing but free choices');
    if (choice.free) this.#free.set(seat, free + 1);
    return command;
  }

  /** Makes the free move that a bot offers for a seat that owes no decision, if it offers one. No thread is used. */
  volunteered(seat: SeatId, decision: number): (() => ServerCommand) | null {
    const { table, game } = this.live;
    const bot = game.bots[this.#roleOf(seat)];
    const free = this.#free.get(seat) ?? 0;
    if (!table.state || !bot.volunteer || this.faulted.has(seat) || free >= MOST_FREE_IN_A_ROW) return null;
    try {
      const view = this.#viewOf(seat);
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

  #viewOf(seat: SeatId): View<Shapes> {
    const { table, game } = this.live;
    if (!table.state) throw new Error('The game has not started');
    return game.ruleset.view(table.state, seat);
  }

  #roleOf(id: SeatId): BotRole {
    const seat = this.live.table.seats[id];
    return seat && !seat.person ? levelOf(seat) : 'standIn';
  }
}
