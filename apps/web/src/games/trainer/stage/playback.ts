// Plays moves out one event at a time, so that what is displayed never runs ahead of the dice. It draws nothing.
import type { SeatId } from '@monster-trainer/engine/core';
import { type Event, type Game, waitingOn } from '@monster-trainer/engine/trainer';
import { batch, type ReadonlySignal, type Signal, signal, untracked } from '@preact/signals';
import { speed } from '../../../stage/speed.ts';
import { type Focus, type Follow, focusOn, type Glance, isSpent } from './focus.ts';
import { after, during } from './midway.ts';
import { backlog, opening, type PlayedMove, type Queued, takesTime } from './queue.ts';
import { EMPTY_SHOW, isRolled, type Show, stilled, withBeat, withView } from './show.ts';
import { DEAL_MS, HOP_MS, LINGER_MS, type Speed, spanFromNow, stretchOf, TOO_FAR_BEHIND, timingOf } from './timing.ts';

export type { Follow, PlayedMove, Speed };

export interface Playback {
  /** The game as far as it has been shown. */
  shown: ReadonlySignal<Game | null>;
  me: Signal<SeatId | null>;
  follow: Signal<Follow>;
  busy: ReadonlySignal<boolean>;
  /** Jumps to a state, with no animation. Whatever was queued is revealed first. */
  reset(game: Game | null): void;
  push(move: PlayedMove): void;
  /** Reveals everything queued, and shows the present. */
  skip(): void;
  dispose(): void;
  /** The rest is for the Board. */
  show: ReadonlySignal<Show>;
  glance: Signal<Glance | null>;
  picking: Signal<boolean>;
  /** Nothing takes time unless a Board is attached. Returns the way to detach it. */
  attach(): () => void;
}

export function createPlayback(onReveal: (event: Event, moveNumber: number) => void): Playback {
  const shown = signal<Game | null>(null);
  const me = signal<SeatId | null>(null);
  const follow = signal<Follow>('action');
  const glance = signal<Glance | null>(null);
  const picking = signal(false);
  const busy = signal(false);
  const show = signal(EMPTY_SHOW);
  const queue: Queued[] = [];
  let focus: Focus = { battle: null, seat: null };
  let boards = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  // Callers may be effects, which must not come to depend on what is read in here.
  const atOnce = (work: () => void) => untracked(() => batch(work));
  const isAnimated = () => boards > 0 && speed.value !== 'instant';
  const awaitsMe = (game: Game | null | undefined) => !!game && !!me.value && waitingOn(game).includes(me.value);
  const viewer = () => ({ me: me.value, follow: follow.value, glance: glance.value, picking: picking.value });
  const behind = () => backlog(queue, viewer(), focus);

  function later(ms: number, work: () => void): void {
    clearTimeout(timer);
    timer = setTimeout(() => atOnce(work), ms);
  }

  function refocus(game: Game | null): void {
    if (game && glance.value && isSpent(glance.value, game)) glance.value = null;
    focus = game ? focusOn(game, viewer(), focus.battle) : { battle: null, seat: null };
    show.value = withView(show.value, game?.battles[focus.battle ?? ''] ?? null);
  }

  function stretch(): number {
    const keepingMeWaiting = !awaitsMe(shown.value) && queue.length > 1 && awaitsMe(queue.at(-1)?.game);
    return stretchOf(speed.value, behind() + (keepingMeWaiting ? 1 : 0));
  }

  function settle(game: Game): void {
    if (awaitsMe(game) && !awaitsMe(shown.value)) glance.value = null;
    shown.value = game;
  }

  function stage(game: Game): void {
    const battle = game.battles[focus.battle ?? ''];
    if (battle) show.value = { ...show.value, battle };
  }

  function reveal(move: Queued, event: Event): void {
    move.revealed += 1;
    const game = after(shown.value ?? move.game, event);
    stage(game);
    if (move.revealed === move.events.length) settle(move.game);
    else shown.value = game;
    if (event.type === 'dealt' && speed.value !== 'instant') {
      show.value = { ...show.value, deal: boards > 0 ? spanFromNow(DEAL_MS) : 'due' };
    } else if (event.type === 'roundBegan' && show.value.deal === 'due') show.value = { ...show.value, deal: null };
    else if (event.type === 'moved' && isAnimated()) {
      const hop = { path: event.path, ...spanFromNow((event.path.length - 1) * HOP_MS * stretch()) };
      show.value = { ...show.value, hops: { ...show.value.hops, [event.seat]: hop } };
    }
    onReveal(event, move.number);
  }

  function showResult(move: Queued, event: Event, ms: number): void {
    show.value = withBeat(show.value, { event, phase: 'result', ...spanFromNow(ms) });
    later(ms, () => play(true));
    reveal(move, event);
    // What follows from a roll comes with it, except the end of the game, which would cover the stage.
    if (move.events.slice(move.revealed).some((next) => next.type === 'gameEnded' || takesTime(next, move, focus)))
      return;
    revealRest(move);
  }

  function revealRest(move: Queued): void {
    for (let event = move.events[move.revealed]; event; event = move.events[move.revealed]) reveal(move, event);
  }

  function showEvent(move: Queued, event: Event, game: Game): void {
    const { roll, result } = timingOf(event) ?? { roll: 0, result: 0 };
    const by = stretch();
    busy.value = true;
    stage(during(game, event));
    if (roll === 0) showResult(move, event, result * by);
    else {
      show.value = withBeat(show.value, { event, phase: 'roll', ...spanFromNow(roll * by) });
      later(roll * by, () => showResult(move, event, result * stretch()));
    }
  }

  function begin(move: Queued, game: Game): void {
    move.begun = true;
    if (move.events.some((event) => 'seat' in event && event.seat === me.value && timingOf(event))) glance.value = null;
    refocus(opening(game, move));
  }

  /** Works through the queue, until an event takes time or there are none left. */
  function play(animated: boolean): void {
    clearTimeout(timer);
    for (let move = queue[0]; move; move = queue[0]) {
      const game = shown.value ?? move.game;
      if (!move.begun) begin(move, game);
      const event = move.events[move.revealed];
      if (!event) {
        queue.shift();
        settle(move.game);
      } else if (!takesTime(event, move, focus)) reveal(move, event);
      else if (animated) {
        showEvent(move, event, game);
        return;
      } else {
        // Even at an instant, the last roll is left on the table to be read.
        if (isRolled(event)) show.value = withBeat(show.value, { event, phase: 'result', ...spanFromNow(0) });
        reveal(move, event);
      }
    }
    rest();
  }

  function rest(): void {
    busy.value = false;
    refocus(shown.value);
    show.value = { ...show.value, beat: null, aside: null };
    const { battle, dice } = show.value;
    if (battle || !dice) return;
    later(dice.start + LINGER_MS - performance.now(), () => {
      show.value = { ...show.value, dice: null };
    });
  }

  function skip(): void {
    play(false);
    show.value = stilled(show.value);
  }

  function push(move: PlayedMove): void {
    queue.push({ ...move, revealed: 0, begun: false, waited: busy.value });
    if (boards === 0 || (busy.value && behind() >= TOO_FAR_BEHIND)) skip();
    else if (!busy.value) play(isAnimated());
  }

  /** A change of view that the viewer `asked` for cuts short whatever was being shown in the old one. */
  function lookAgain(asked: boolean): void {
    const game = shown.value;
    if (!busy.value || !game) refocus(game);
    else if (!isAnimated()) skip();
    else if (asked && focusOn(opening(game, queue[0]), viewer(), focus.battle).battle !== focus.battle) skip();
  }

  const subscriptions = [
    follow.subscribe(() =>
      atOnce(() => {
        glance.value = null;
        lookAgain(true);
      }),
    ),
    me.subscribe(() => atOnce(() => lookAgain(true))),
    speed.subscribe(() => atOnce(() => lookAgain(false))),
    glance.subscribe((at) => atOnce(() => lookAgain(at !== null))),
    picking.subscribe((needsMap) => atOnce(() => lookAgain(needsMap))),
  ];

  return {
    shown,
    me,
    follow,
    busy,
    show,
    glance,
    picking,
    push: (move) => atOnce(() => push(move)),
    skip: () => atOnce(skip),
    reset: (game) =>
      atOnce(() => {
        skip();
        shown.value = game;
        show.value = EMPTY_SHOW;
        refocus(game);
      }),
    attach() {
      boards += 1;
      if (show.peek().deal === 'due') show.value = { ...show.peek(), deal: spanFromNow(DEAL_MS) };
      return () => {
        boards -= 1;
        if (boards === 0) atOnce(skip);
      };
    },
    dispose() {
      clearTimeout(timer);
      queue.length = 0;
      for (const unsubscribe of subscriptions) unsubscribe();
    },
  };
}
