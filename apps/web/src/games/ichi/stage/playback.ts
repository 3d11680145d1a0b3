// Ichi Plains on the playback queue: each move is scripted as it arrives, and its view is shown after its last roll.
import type { Event } from '@monster-trainer/engine/ichi';
import { signal } from '@preact/signals';
import { spanFromNow } from '../../../stage/animation.ts';
import { skippedDeal, startedDeal } from '../../../stage/deal.ts';
import type { MoveEvents } from '../../../stage/event-log.ts';
import { atomically, type Beat, PlaybackQueue, type QueuedMove, type Timing } from '../../../stage/playback.ts';
import { durationScale, speed } from '../../../stage/speed.ts';
import { CampaignLog } from './log.ts';
import { type Step, scriptOf } from './script.ts';
import { EMPTY_SHOW, hopsBetween, type Show, withBeat, withStage } from './show.ts';
import { battleIn, type Seen, stageFor, type Watching } from './staging.ts';

/** How long a counter takes to hop to its new place. */
const HOP_MS = 1300;
/** How long dice stay on the map or the trail after they are revealed. */
const LINGER_MS = 2700;

type CampaignMove = QueuedMove<Seen, Step>;

export class CampaignPlayback extends PlaybackQueue<Seen, Step> {
  readonly #log = new CampaignLog();
  readonly log = this.#log.lines;
  readonly recap = this.#log.recap;
  readonly show = signal(EMPTY_SHOW);
  #watching: Watching = null;

  /** Shows a state at once, and starts the log again from `history`. */
  jump(view: Seen, history: readonly MoveEvents<Event>[]): void {
    atomically(() => {
      this.discard();
      this.#log.clear();
      for (const move of history) this.#log.append(move, view);
      this.shown.value = view;
      this.show.value = withStage(EMPTY_SHOW, stageFor(view, this.#watching));
    });
  }

  /** Queues a move: its events, and the view after it. */
  play({ move, events }: MoveEvents<Event>, view: Seen): void {
    atomically(() => {
      const before = this.present ?? view;
      if (view.seat !== before.seat) this.#log.changeSeat(view);
      this.enqueue(move, scriptOf(before, events, view, this.#watching), view);
    });
  }

  /** Looking elsewhere cuts short whatever was being shown. Ceasing to watch a battle that is over does not. */
  watch(watching: Watching): void {
    const was = this.#watching;
    if (watching === was) return;
    const queued = this.moves.at(-1)?.after;
    const battleIsOver = was !== null && was !== 'map' && queued && !battleIn(queued, was);
    this.#watching = watching;
    if (watching !== null || !battleIsOver) this.skip();
  }

  protected timingOf({ timing }: Step): Timing | null {
    return timing;
  }

  protected override onBeat({ event: { event, during, after }, ...beat }: Beat<Step>): void {
    const staged = withStage(this.show.value, beat.phase === 'roll' ? during : after);
    this.show.value = withBeat(staged, { event, ...beat });
  }

  protected onReveal(scripted: readonly Step[], move: CampaignMove): void {
    const events = scripted.map(({ event }) => event);
    this.#log.append({ move: move.number, events }, move.after);
    if (speed.value !== 'instant' && events.some(({ type }) => type === 'dealt')) {
      this.#change({ deal: startedDeal(this.hasBoard) });
    }
  }

  protected override onMoveEnd({ before, after }: CampaignMove, animated: boolean): void {
    if (!animated) return;
    const hops = hopsBetween(before, after, spanFromNow(HOP_MS * durationScale(0)));
    this.#change({ hops: { ...this.show.value.hops, ...hops } });
  }

  protected override onIdle(): void {
    const view = this.shown.value;
    if (view) this.show.value = { ...withStage(this.show.value, stageFor(view, this.#watching)), beat: null };
    const { battle, dice } = this.show.value;
    if (dice && !battle) this.schedule(dice.start + LINGER_MS - performance.now(), () => this.#change({ dice: null }));
  }

  protected override onSkip(): void {
    this.#change({ hops: {}, deal: skippedDeal(this.show.value.deal) });
  }

  protected override onAttach(): void {
    if (this.show.value.deal === 'due') this.#change({ deal: startedDeal(true) });
  }

  #change(changes: Partial<Show>): void {
    this.show.value = { ...this.show.value, ...changes };
  }
}
