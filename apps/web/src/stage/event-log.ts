// The latest events that have been revealed.
import { signal } from '@preact/signals';

export interface MoveEvents<Event> {
  move: number;
  events: readonly Event[];
}

export interface LoggedEvent<Event> {
  /** Never used twice by one log, even after it is cleared. */
  id: number;
  move: number;
  event: Event;
}

export const LOG_LENGTH = 200;

export class EventLog<Event> {
  readonly lines = signal<LoggedEvent<Event>[]>([]);
  #lastId = 0;

  /** Returns the lines that were added. */
  append({ move, events }: MoveEvents<Event>): LoggedEvent<Event>[] {
    const added = events.slice(-LOG_LENGTH).map((event) => ({ id: ++this.#lastId, move, event }));
    if (added.length > 0) this.lines.value = [...this.lines.peek(), ...added].slice(-LOG_LENGTH);
    return added;
  }

  clear(): void {
    this.lines.value = [];
  }
}
