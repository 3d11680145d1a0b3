// Ichi Plains on the playback queue: each move is scripted as it arrives, and its view is shown after its last roll.
import type { Event } from '@monster-trainer/engine/ichi';
import { signal } from '@preact/signals';
import { spanFromNow } from '../../../stage/animation.ts';
import { skippedDeal, startedDeal } from '../../../stage/deal.ts';
import type { MoveEvents } from '../../../stage/event-log.ts';
import { atomically, type Beat, PlaybackQueue, type QueuedMove, type Timing } from '../../../stage/playback.ts';
import { durationScale, speed } from '../../../stage/speed.ts';
import { type CampaignDisplay, EMPTY_DISPLAY, hopsBetween, withBeat, withStage } from './display.ts';
import { type Followed, followedIn, isOccupied, isOnlooker } from './follow.ts';
import { CampaignLog } from './log.ts';
import { type ScriptedEvent, scriptOf } from './script.ts';
import { battleIn, type CampaignView, stageFor, type WatchTarget } from './staging.ts';

/** How long a counter takes to hop to its new place. */
const HOP_MS = 1300;
/** How long dice stay on the map or the trail after they are revealed. */
const LINGER_MS = 2700;

type CampaignMove = QueuedMove<CampaignView, ScriptedEvent>;

export class CampaignPlayback extends PlaybackQueue<CampaignView, ScriptedEvent> {
  readonly #log = new CampaignLog();
  readonly log = this.#log.lines;
  readonly recap = this.#log.recap;
  readonly display = signal(EMPTY_DISPLAY);
  #watching: WatchTarget = null;
  #followed: Followed | null = null;

  /** Shows a state at once, and starts the log again from `history`. */
  jump(view: CampaignView, history: readonly MoveEvents<Event>[]): void {
    atomically(() => {
      this.discard();
      this.#log.clear();
      for (const move of history) this.#log.append(move, view);
      this.shown.value = view;
      this.display.value = withStage(EMPTY_DISPLAY, stageFor(view, this.#target(view)));
    });
  }

  /** Queues a move: its events, and the view after it. */
  play({ move, events }: MoveEvents<Event>, view: CampaignView): void {
    atomically(() => {
      const before = this.present ?? view;
      if (view.seat !== before.seat) this.#log.changeSeat(view);
      // One who has just been given a battle or a trail of their own is shown that from its start.
      const watching = isOccupied(view) ? this.#watching : this.#target(before, events);
      this.enqueue(move, scriptOf(before, events, view, watching, this.#target(view, events)), view);
    });
  }

  /** Looking elsewhere cuts short whatever was being shown. Ceasing to watch a battle that is over does not. */
  watch(watching: WatchTarget): void {
    const was = this.#watching;
    if (watching === was) return;
    const queued = this.moves.at(-1)?.after;
    const battleIsOver = was !== null && was !== 'map' && queued && !battleIn(queued, was);
    this.#watching = watching;
    if (watching !== null || !battleIsOver) this.skip();
  }

  protected timingOf({ timing }: ScriptedEvent): Timing | null {
    return timing;
  }

  protected override onBeat({ event: { event, during, after, reveal }, ...beat }: Beat<ScriptedEvent>): void {
    const staged = withStage(this.display.value, beat.phase === 'roll' ? during : after);
    this.display.value = reveal
      ? { ...staged, beat: null, dice: null, reveal: { choices: reveal, start: beat.start, ms: beat.ms } }
      : withBeat(staged, { event, ...beat });
  }

  protected onReveal(scripted: readonly ScriptedEvent[], move: CampaignMove): void {
    const events = scripted.flatMap(({ event, reveal }) => (reveal ? [] : [event]));
    if (events.length === 0) return;
    this.#log.append({ move: move.number, events }, move.after);
    if (speed.value !== 'instant' && events.some(({ type }) => type === 'dealt')) {
      this.#change({ deal: startedDeal(this.hasBoard) });
    }
  }

  protected override onMoveEnd({ before, after }: CampaignMove, animated: boolean): void {
    if (!animated) return;
    const hops = hopsBetween(before, after, spanFromNow(HOP_MS * durationScale(0)));
    this.#change({ hops: { ...this.display.value.hops, ...hops } });
  }

  protected override onIdle(): void {
    const view = this.shown.value;
    if (view)
      this.display.value = {
        ...withStage(this.display.value, stageFor(view, this.#target(view))),
        beat: null,
        reveal: null,
      };
    const { battle, dice } = this.display.value;
    if (dice && !battle) this.schedule(dice.start + LINGER_MS - performance.now(), () => this.#change({ dice: null }));
  }

  protected override onSkip(): void {
    this.#change({ hops: {}, deal: skippedDeal(this.display.value.deal) });
  }

  protected override onAttach(): void {
    if (this.display.value.deal === 'due') this.#change({ deal: startedDeal(true) });
  }

  /** What the viewer asked for, or else for an onlooker the most exciting battle. */
  #target(view: CampaignView, events: readonly Event[] = []): WatchTarget {
    if (this.#watching !== null) return this.#watching;
    this.#followed = isOnlooker(view) ? followedIn(view.open, this.#followed, events, performance.now()) : null;
    return this.#followed?.battle ?? null;
  }

  #change(changes: Partial<CampaignDisplay>): void {
    this.display.value = { ...this.display.value, ...changes };
  }
}
