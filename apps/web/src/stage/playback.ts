// The playback queue. It reveals each move's events in order, so that the screen never runs ahead of the dice.
// It draws nothing and knows no game: a game extends it to say how long its events take and what they look like.
import { batch, type ReadonlySignal, signal, untracked } from '@preact/signals';
import { spanFromNow, type TimeSpan } from './animation.ts';
import { durationScale, speed } from './speed.ts';

/** What a table, a replay or a board needs of any game's playback. */
export interface Playback {
  /** Whether an event is being animated. */
  readonly busy: ReadonlySignal<boolean>;
  /** Reveals everything queued, and shows the present. */
  skip(): void;
  /** Nothing takes time unless a board is attached. Returns the function that detaches it. */
  attach(): () => void;
  dispose(): void;
}

/** In milliseconds at normal speed. An event is revealed between its roll and its result. */
export interface Timing {
  roll: number;
  result: number;
}

/** One half of an event's animation: its dice in the air, or what came of them. */
export interface Beat<Event> extends TimeSpan {
  event: Event;
  phase: keyof Timing;
}

export interface QueuedMove<State, Event> {
  readonly number: number;
  readonly events: readonly Event[];
  readonly before: State;
  readonly after: State;
  /** Whether it arrived while something else was being animated. */
  readonly waited: boolean;
  begun: boolean;
  /** How many of its events have been revealed. */
  revealed: number;
}

/** With this many moves waiting to be animated, the queue skips to the present. */
export const TOO_FAR_BEHIND = 5;

/** Callers may be signal effects, which must not subscribe to what is read in here, or see a change half made. */
export const atomically = (work: () => void): void => untracked(() => batch(work));

export abstract class PlaybackQueue<State, Event> implements Playback {
  /** The game as far as it has been revealed. */
  readonly shown = signal<State | null>(null);
  readonly busy = signal(false);

  readonly #moves: QueuedMove<State, Event>[] = [];
  #boards = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  readonly #unsubscribe = speed.subscribe((chosen) => {
    if (chosen === 'instant' && this.busy.peek()) this.skip();
  });

  skip(): void {
    atomically(() => {
      this.#advance(false);
      this.onSkip?.();
    });
  }

  attach(): () => void {
    this.#boards += 1;
    atomically(() => this.onAttach?.());
    return () => {
      this.#boards -= 1;
      if (this.#boards === 0) this.skip();
    };
  }

  dispose(): void {
    this.discard();
    this.#unsubscribe();
  }

  /** Null if the event takes no time. */
  protected abstract timingOf(event: Event, move: QueuedMove<State, Event>): Timing | null;
  /** These events may now be known. Every event comes here once, in order. */
  protected abstract onReveal(events: readonly Event[], move: QueuedMove<State, Event>): void;
  /** A timed event that is skipped has only its result, with a length of 0. */
  protected onBeat?(beat: Beat<Event>, move: QueuedMove<State, Event>): void;
  protected onMoveBegin?(move: QueuedMove<State, Event>): void;
  protected onMoveEnd?(move: QueuedMove<State, Event>, animated: boolean): void;
  /** The queue has run empty. */
  protected onIdle?(): void;
  /** Stops whatever moves outside the queue, such as a counter on its way. */
  protected onSkip?(): void;
  protected onAttach?(): void;

  /** How many moves after the current one will take time. */
  protected backlog(): number {
    return this.#moves.slice(1).filter((move) => move.events.some((event) => this.timingOf(event, move))).length;
  }

  /** What durations are multiplied by just now. */
  protected timeScale(): number {
    return durationScale(this.backlog());
  }

  /** How many of the events that follow a timed one are revealed with its result, and not after it. */
  protected revealedWithResult(following: readonly Event[], move: QueuedMove<State, Event>): number {
    return this.#untimedAtFront(following, move);
  }

  /** Shows the state that a move ends in. */
  protected settle(state: State): void {
    this.shown.value = state;
  }

  /** The move being played, then those that wait. */
  protected get moves(): readonly QueuedMove<State, Event>[] {
    return this.#moves;
  }

  /** The state that will be shown once the queue is empty. */
  protected get present(): State | null {
    return this.#moves.at(-1)?.after ?? this.shown.peek();
  }

  protected get hasBoard(): boolean {
    return this.#boards > 0;
  }

  protected get isAnimated(): boolean {
    return this.hasBoard && speed.peek() !== 'instant';
  }

  protected enqueue(number: number, events: readonly Event[], after: State): void {
    atomically(() => {
      const before = this.present ?? after;
      this.#moves.push({ number, events, before, after, waited: this.busy.value, begun: false, revealed: 0 });
      if (!this.hasBoard || this.backlog() >= TOO_FAR_BEHIND) this.skip();
      else if (!this.busy.value) this.#advance(this.isAnimated);
    });
  }

  /** Empties the queue, revealing nothing. */
  protected discard(): void {
    clearTimeout(this.#timer);
    this.#moves.length = 0;
    this.busy.value = false;
  }

  /** There is one timer, so what `onIdle` schedules is cancelled by the next move. */
  protected schedule(ms: number, work: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => atomically(work), ms);
  }

  /** Works through the queue, until an event takes time or there are none left. */
  #advance(animated: boolean): void {
    clearTimeout(this.#timer);
    for (let move = this.#moves[0]; move; move = this.#moves[0]) {
      if (!move.begun) this.onMoveBegin?.(move);
      move.begun = true;
      this.#reveal(move, this.#untimedAtFront(move.events.slice(move.revealed), move));
      const event = move.events[move.revealed];
      const timing = event !== undefined && this.timingOf(event, move);
      if (!timing) {
        this.#moves.shift();
        this.onMoveEnd?.(move, animated);
      } else if (animated) {
        this.#animate(move, event, timing);
        return;
      } else this.#showResult(move, event, 0);
    }
    this.busy.value = false;
    this.onIdle?.();
  }

  #animate(move: QueuedMove<State, Event>, event: Event, { roll, result }: Timing): void {
    const finish = () => {
      const ms = result * this.timeScale();
      this.#showResult(move, event, ms);
      this.schedule(ms, () => this.#advance(true));
    };
    this.busy.value = true;
    if (roll === 0) finish();
    else {
      const ms = roll * this.timeScale();
      this.onBeat?.({ event, phase: 'roll', ...spanFromNow(ms) }, move);
      this.schedule(ms, finish);
    }
  }

  #showResult(move: QueuedMove<State, Event>, event: Event, ms: number): void {
    this.onBeat?.({ event, phase: 'result', ...spanFromNow(ms) }, move);
    this.#reveal(move, 1 + this.revealedWithResult(move.events.slice(move.revealed + 1), move));
  }

  #reveal(move: QueuedMove<State, Event>, count: number): void {
    const events = move.events.slice(move.revealed, move.revealed + count);
    move.revealed += count;
    if (count > 0) this.onReveal(events, move);
    if (move.revealed === move.events.length) this.settle(move.after);
  }

  #untimedAtFront(events: readonly Event[], move: QueuedMove<State, Event>): number {
    const timed = events.findIndex((event) => this.timingOf(event, move));
    return timed < 0 ? events.length : timed;
  }
}
