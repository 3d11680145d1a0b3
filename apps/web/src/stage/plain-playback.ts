// The playback of a game with no stage: every move is shown and logged as it arrives.
import { EventLog, type MoveEvents } from './event-log.ts';
import { atomically, PlaybackQueue, type QueuedMove, type Timing } from './playback.ts';

export class PlainPlayback<State, Event> extends PlaybackQueue<State, Event> {
  readonly #log = new EventLog<Event>();
  readonly log = this.#log.lines;

  /** Shows a state at once, and starts the log again from `history`. */
  jump(state: State | null, history: readonly MoveEvents<Event>[]): void {
    atomically(() => {
      this.discard();
      this.#log.clear();
      for (const move of history) this.#log.append(move);
      this.shown.value = state;
    });
  }

  /** Queues a move: its events, and the state after it. */
  play({ move, events }: MoveEvents<Event>, state: State): void {
    this.enqueue(move, events, state);
  }

  protected timingOf(_event: Event): Timing | null {
    return null;
  }

  protected onReveal(events: readonly Event[], { number }: QueuedMove<State, Event>): void {
    this.#log.append({ move: number, events });
  }
}
