// Monster Trainer on the playback queue: only what is in focus takes time, and the game is shown blow by blow.
import type { SeatId } from '@monster-trainer/engine/core';
import { type Event, type Game, waitingOn } from '@monster-trainer/engine/trainer';
import { signal } from '@preact/signals';
import { spanFromNow } from '../../../stage/animation.ts';
import { startedDeal } from '../../../stage/deal.ts';
import { atomically, PlaybackQueue, type Timing } from '../../../stage/playback.ts';
import { durationScale, speed } from '../../../stage/speed.ts';
import { backlogOf, opening, type TrainerMove, takesTime } from './backlog.ts';
import { EMPTY_DISPLAY, type TrainerBeat, type TrainerDisplay, withBeat, withoutMotion, withView } from './display.ts';
import {
  battleInFocus,
  type ChosenView,
  type Focus,
  type Follow,
  focusOn,
  isObsolete,
  NO_FOCUS,
  type Viewer,
} from './focus.ts';
import { after, during } from './midway.ts';
import { withArrivals, withNews } from './news.ts';
import { isRolled } from './rolls.ts';
import { HOP_MS, LINGER_MS, timingOf } from './timing.ts';

export type { Follow };

export interface PlayedMove {
  number: number;
  events: Event[];
  /** The state after the move. */
  game: Game;
}

export class TrainerPlayback extends PlaybackQueue<Game, Event> {
  readonly me = signal<SeatId | null>(null);
  readonly follow = signal<Follow>('action');
  readonly chosenView = signal<ChosenView | null>(null);
  /** Whether there are cards to pick, which needs the map. */
  readonly picking = signal(false);
  /** Set by a replay, while it shows moves that were played under earlier rules. */
  readonly formerRules = signal(false);
  readonly display = signal(EMPTY_DISPLAY);

  readonly #log: (event: Event, moveNumber: number) => void;
  #focus: Focus = NO_FOCUS;
  readonly #subscriptions = [
    this.follow.subscribe(() =>
      atomically(() => {
        this.chosenView.value = null;
        this.#viewerChanged(true);
      }),
    ),
    this.me.subscribe(() => atomically(() => this.#viewerChanged(true))),
    this.chosenView.subscribe((chosen) => atomically(() => this.#viewerChanged(chosen !== null))),
    this.picking.subscribe((needsMap) => atomically(() => this.#viewerChanged(needsMap))),
  ];

  /** `log` is given each event as it is revealed. */
  constructor(log: (event: Event, moveNumber: number) => void) {
    super();
    this.#log = log;
  }

  /** Shows a state at once. Whatever was queued is revealed first. */
  jump(game: Game | null): void {
    atomically(() => {
      this.skip();
      this.shown.value = game;
      this.display.value = EMPTY_DISPLAY;
      this.#refocus(game);
    });
  }

  play({ number, events, game }: PlayedMove): void {
    this.enqueue(number, events, game);
  }

  override dispose(): void {
    super.dispose();
    for (const unsubscribe of this.#subscriptions) unsubscribe();
  }

  protected timingOf(event: Event, move: TrainerMove): Timing | null {
    return takesTime(event, move, this.#focus) ? timingOf(event, move.events) : null;
  }

  protected override backlog(): number {
    return backlogOf(this.moves, this.#viewer(), this.#focus);
  }

  /** Plays faster still when the viewer's own decision is waiting at the end of the queue. */
  protected override timeScale(): number {
    const delaysMe = !this.#awaitsMe(this.shown.value) && this.moves.length > 1 && this.#awaitsMe(this.present);
    return durationScale(this.backlog() + (delaysMe ? 1 : 0));
  }

  /** The rest of a move comes with its last roll, except the end of the game, whose screen would cover the stage. */
  protected override revealedWithResult(following: readonly Event[], move: TrainerMove): number {
    return following.some((event) => event.type === 'gameEnded' || this.timingOf(event, move)) ? 0 : following.length;
  }

  protected override settle(game: Game): void {
    if (this.#awaitsMe(game) && !this.#awaitsMe(this.shown.value)) this.chosenView.value = null;
    const shown = this.shown.value;
    if (shown && this.isAnimated)
      this.display.value = withArrivals(this.display.value, [shown, game], this.me.value, performance.now());
    super.settle(game);
  }

  protected override onMoveBegin(move: TrainerMove): void {
    const isMine = (event: Event) => 'seat' in event && event.seat === this.me.value && timingOf(event, move.events);
    if (move.events.some(isMine)) this.chosenView.value = null;
    this.#refocus(opening(move.before, move), move.before);
  }

  protected override onBeat(beat: TrainerBeat, move: TrainerMove): void {
    if (beat.phase === 'roll') this.#showBattleIn(during(this.shown.value ?? move.after, beat.event));
    // Of the events that are skipped, only moves and rolls are shown, so that the last round is left to be read.
    if (beat.ms > 0 || isRolled(beat.event) || beat.event.type === 'revealed')
      this.display.value = withBeat(this.display.value, beat, move.events);
  }

  protected onReveal(events: readonly Event[], move: TrainerMove): void {
    for (const event of events) {
      const midway = after(this.shown.value ?? move.after, event);
      this.#showBattleIn(midway);
      if (event === move.events.at(-1)) this.settle(move.after);
      else this.shown.value = midway;
      this.#animateMap(event);
      if (this.hasBoard) {
        const isOnStage = 'seat' in event && event.seat === this.#focus.battle;
        this.display.value = withNews(this.display.value, { event, isOnStage }, move.after, performance.now());
      }
      this.#log(event, move.number);
    }
  }

  protected override onIdle(): void {
    this.#refocus(this.shown.value);
    this.#change({ beat: null });
    const { battle, dice } = this.display.value;
    if (dice[0] && !battle)
      this.schedule(dice[0].start + LINGER_MS - performance.now(), () => this.#change({ dice: [] }));
  }

  protected override onSkip(): void {
    this.display.value = withoutMotion(this.display.value);
  }

  protected override onAttach(): void {
    if (this.display.value.deal === 'due') this.#change({ deal: startedDeal(true) });
  }

  #change(changes: Partial<TrainerDisplay>): void {
    this.display.value = { ...this.display.value, ...changes };
  }

  /** The deal and a counter's hops run beside the queue, whether or not they are in focus. */
  #animateMap(event: Event): void {
    const { deal, hops } = this.display.value;
    if (event.type === 'dealt' && speed.value !== 'instant') this.#change({ deal: startedDeal(this.hasBoard) });
    else if (event.type === 'roundBegan' && deal === 'due') this.#change({ deal: null });
    else if (event.type === 'moved' && this.isAnimated) {
      const span = spanFromNow((event.path.length - 1) * HOP_MS * this.timeScale());
      this.#change({ hops: { ...hops, [event.seat]: { path: event.path, ...span } } });
    }
  }

  #showBattleIn(game: Game): void {
    const battle = battleInFocus(game, this.#focus);
    if (battle) this.#change({ battle });
  }

  #awaitsMe(game: Game | null): boolean {
    return game !== null && this.me.value !== null && waitingOn(game).includes(this.me.value);
  }

  #viewer(): Viewer {
    return {
      me: this.me.value,
      follow: this.follow.value,
      chosenView: this.chosenView.value,
      picking: this.picking.value,
    };
  }

  /** A battle that `staged` does not have yet waits for its own beat, so that the walk to it is seen. */
  #refocus(game: Game | null, staged = game): void {
    if (game && this.chosenView.value && isObsolete(this.chosenView.value, game)) this.chosenView.value = null;
    this.#focus = game ? focusOn(game, this.#viewer(), this.#focus.battle) : NO_FOCUS;
    this.display.value = withView(this.display.value, staged && battleInFocus(staged, this.#focus));
  }

  /** A change of view that the viewer `asked` for cuts short whatever was being shown in the old one. */
  #viewerChanged(asked: boolean): void {
    const game = this.shown.value;
    const { battle } = this.#focus;
    if (!this.busy.value || !game) this.#refocus(game);
    else if (asked && focusOn(opening(game, this.moves[0]), this.#viewer(), battle).battle !== battle) this.skip();
  }
}
