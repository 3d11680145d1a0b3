// Plays moves out one event at a time, so that what is displayed never runs ahead of the dice. It draws nothing.
import type { Event } from '@monster-trainer/engine/ichi';
import { batch, signal, untracked } from '@preact/signals';
import { speed } from '../../../stage/speed.ts';
import { DEAL_MS, LINGER_MS, spanFromNow, stretchOf, TOO_FAR_BEHIND } from '../../trainer/stage/timing.ts';
import { changesCharacter, type Dated } from '../words/names.ts';
import { concerns } from '../words/recap.ts';
import { type Step, scriptOf } from './script.ts';
import { EMPTY_SHOW, hopsBetween, type Show, withBeat, withStage } from './show.ts';
import { battleIn, type Seen, stageFor, type Watching } from './staging.ts';

export const LOG_LENGTH = 200;
const RECAP_LENGTH = 40;
const JOURNEY_MS = 1300;

interface Told {
  move: number;
  events: Event[];
}

type Logged = Dated & { id: number };

interface Queued {
  move: number;
  before: Seen;
  view: Seen;
  /** Those not yet revealed. */
  steps: Step[];
}

const takesTime = ({ steps }: Queued): boolean => steps.some(({ timing }) => timing);

// Callers may be effects, which must not come to depend on what is read in here.
const atOnce = (work: () => void): void => untracked(() => batch(work));

export class CampaignPlayback {
  /** The campaign as of the last move whose every roll has been seen. */
  readonly shown = signal<Seen | null>(null);
  readonly log = signal<Logged[]>([]);
  /** Those that concern the viewer's own seat, which a busy table would soon push out of the log. */
  readonly recap = signal<Logged[]>([]);
  readonly busy = signal(false);
  /** For the board. */
  readonly show = signal(EMPTY_SHOW);

  private queue: Queued[] = [];
  private watching: Watching = null;
  private boards = 0;
  private told = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly unsubscribe = speed.subscribe((chosen) => {
    if (chosen === 'instant' && this.busy.peek()) this.skip();
  });

  /** Shows a state with no animation, and starts the log again from `history`. */
  jump(view: Seen, history: Told[]): void {
    atOnce(() => {
      clearTimeout(this.timer);
      this.queue = [];
      this.busy.value = false;
      this.log.value = [];
      this.recap.value = [];
      for (const told of history) this.tell(told, view);
      this.shown.value = view;
      this.show.value = withStage(EMPTY_SHOW, stageFor(view, this.watching));
    });
  }

  /** Queues a move: its events, and the view after it. */
  play({ move, events }: Told, view: Seen): void {
    atOnce(() => {
      const before = this.queue.at(-1)?.view ?? this.shown.value ?? view;
      if (view.seat !== before.seat) {
        this.recap.value = [];
        this.keepOwn(this.log.value, view);
      }
      this.queue.push({ move, before, view, steps: scriptOf(before, events, view, this.watching) });
      if (this.boards === 0 || this.behind() >= TOO_FAR_BEHIND) this.skip();
      else if (!this.busy.value) this.advance(speed.value !== 'instant');
    });
  }

  /** Reveals everything queued, and shows the present. */
  skip(): void {
    atOnce(() => {
      const { dice } = this.show.value;
      if (dice?.phase === 'roll') this.change({ dice: null });
      this.advance(false);
      this.change({ hops: {}, deal: this.show.value.deal === 'due' ? 'due' : null });
    });
  }

  /** Looking elsewhere cuts short whatever was being shown. Letting go of a battle that is over does not. */
  watch(watching: Watching): void {
    if (watching === this.watching) return;
    atOnce(() => {
      const present = this.queue.at(-1)?.view;
      const was = this.watching;
      const spent = watching === null && was !== 'map' && present && !battleIn(present, was ?? '');
      this.watching = watching;
      if (!spent) this.skip();
    });
  }

  /** Nothing takes time unless a board is attached. Returns the way to detach it. */
  attach(): () => void {
    this.boards += 1;
    if (this.show.peek().deal === 'due') this.change({ deal: spanFromNow(DEAL_MS) });
    return () => {
      this.boards -= 1;
      if (this.boards === 0) this.skip();
    };
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.queue = [];
    this.unsubscribe();
  }

  private change(changes: Partial<Show>): void {
    this.show.value = { ...this.show.peek(), ...changes };
  }

  private later(ms: number, work: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => atOnce(work), ms);
  }

  private behind(): number {
    return this.queue.slice(1).filter(takesTime).length;
  }

  private tell({ move, events }: Told, view: Seen): void {
    if (events.length === 0) return;
    const lines = events.slice(-LOG_LENGTH).map((event) => ({ id: ++this.told, move, event }));
    this.log.value = [...this.log.value, ...lines].slice(-LOG_LENGTH);
    this.keepOwn(lines, view);
  }

  private keepOwn(lines: Logged[], { seat, secret }: Seen): void {
    if (!seat || secret?.role !== 'player') return;
    const own = lines.filter(({ event }) => changesCharacter(event) || concerns(event, seat, secret.battle?.id));
    if (own.length > 0) this.recap.value = [...this.recap.value, ...own].slice(-RECAP_LENGTH);
  }

  /** Reveals so many of a move's steps, and all that follow from them and take no time. */
  private reveal(move: Queued, count: number): void {
    const next = move.steps.findIndex(({ timing }, index) => timing && index >= count);
    const events = move.steps.splice(0, next < 0 ? move.steps.length : next).map(({ event }) => event);
    this.tell({ move: move.move, events }, move.view);
    if (move.steps.length === 0) this.shown.value = move.view;
    if (speed.value !== 'instant' && events.some(({ type }) => type === 'dealt')) {
      this.change({ deal: this.boards > 0 ? spanFromNow(DEAL_MS) : 'due' });
    }
  }

  private beat({ event, during, after }: Step, phase: 'roll' | 'result', ms: number): void {
    const staged = withStage(this.show.value, phase === 'roll' ? during : after);
    this.show.value = withBeat(staged, { event, phase, ...spanFromNow(ms) });
  }

  private perform(move: Queued, step: Step): void {
    const stretched = (ms = 0) => ms * stretchOf(speed.value, this.behind());
    const showResult = () => {
      const ms = stretched(step.timing?.result);
      this.beat(step, 'result', ms);
      this.reveal(move, 1);
      this.later(ms, () => this.advance(true));
    };
    const roll = stretched(step.timing?.roll);
    this.busy.value = true;
    if (roll === 0) showResult();
    else {
      this.beat(step, 'roll', roll);
      this.later(roll, showResult);
    }
  }

  /** Works through the queue, until a step takes time or there are none left. */
  private advance(animated: boolean): void {
    clearTimeout(this.timer);
    for (let move = this.queue[0]; move; move = this.queue[0]) {
      this.reveal(move, 0);
      const [step] = move.steps;
      if (!step) {
        this.queue.shift();
        const hops = animated
          ? hopsBetween(move.before, move.view, spanFromNow(JOURNEY_MS * stretchOf(speed.value, 0)))
          : {};
        this.change({ hops: { ...this.show.value.hops, ...hops } });
      } else if (animated) {
        this.perform(move, step);
        return;
      } else {
        // Even at an instant, the last roll is left on the table to be read.
        this.beat(step, 'result', 0);
        this.reveal(move, 1);
      }
    }
    this.rest();
  }

  private rest(): void {
    const view = this.shown.value;
    this.busy.value = false;
    if (view) this.show.value = { ...withStage(this.show.value, stageFor(view, this.watching)), beat: null };
    const { battle, dice } = this.show.value;
    if (dice && !battle)
      this.later(dice.start + LINGER_MS * 1.5 - performance.now(), () => this.change({ dice: null }));
  }
}
