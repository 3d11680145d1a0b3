// A game being shown, whether it comes from a room, a replay or the lesson: its playback, and the log that follows it.
import type { Counter, SeatId } from '@monster-trainer/engine/core';
import type { Event, Game, MonsterTrainer } from '@monster-trainer/engine/trainer';
import type { Moved, Notice } from '@monster-trainer/protocol';
import { signal } from '@preact/signals';
import { createPlayback } from '../../stage/playback.ts';
import { wordEvent } from '../../words/events.ts';
import { wordNotice } from '../../words/notices.ts';
import { named } from '../../words/terms.ts';

export type Players = Record<SeatId, { name: string; counter: Counter }>;

export interface LogLine {
  id: number;
  text: string;
  seat: SeatId | null;
  kind: 'plain' | 'round' | 'news' | 'notice';
}

const LOG_LINES = 150;
const KINDS: Partial<Record<Event['type'], LogLine['kind']>> = {
  roundBegan: 'round',
  rankRose: 'news',
  gameEnded: 'news',
};

export const nameIn = (players: Players, seat: SeatId): string => named(players[seat]?.name ?? 'Somebody');

export class Showing {
  readonly players = signal<Players>({});
  readonly log = signal<LogLine[]>([]);
  readonly playback = createPlayback((event) => this.#append(this.#linesOf([], [event])));
  #game: Game | null = null;
  #lines = 0;

  /** Shows a game at once, with a log of the moves that led to it. */
  jump(game: Game | null, players: Players, history: Omit<Moved<MonsterTrainer>, 'move'>[]): void {
    this.playback.reset(game);
    this.#game = game;
    this.players.value = players;
    this.log.value = history.flatMap(({ notices, events }) => this.#linesOf(notices, events)).slice(-LOG_LINES);
  }

  play({ move, notices, events }: Moved<MonsterTrainer>, game: Game | null, players: Players): void {
    this.#game = game;
    this.players.value = players;
    this.#append(this.#linesOf(notices, []));
    if (game) this.playback.push({ number: move, events, game });
  }

  #linesOf(notices: Notice[], events: Event[]): LogLine[] {
    const lines = notices.map(
      (notice): Omit<LogLine, 'id'> => ({ text: wordNotice(notice), seat: null, kind: 'notice' }),
    );
    const cast = this.#game && { map: this.#game.map, nameOf: (seat: SeatId) => nameIn(this.players.peek(), seat) };
    for (const event of events) {
      const text = cast && wordEvent(event, cast);
      if (text) lines.push({ text, seat: 'seat' in event ? event.seat : null, kind: KINDS[event.type] ?? 'plain' });
    }
    return lines.map((line) => ({ ...line, id: this.#lines++ }));
  }

  #append(lines: LogLine[]): void {
    if (lines.length > 0) this.log.value = [...this.log.peek(), ...lines].slice(-LOG_LINES);
  }
}
