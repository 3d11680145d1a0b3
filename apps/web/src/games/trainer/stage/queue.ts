// The moves that wait to be shown, and which of them will take time.
import type { Event, Game } from '@monster-trainer/engine/trainer';
import { type Focus, focusOn, isInFocus, type Viewer } from './focus.ts';
import { during } from './midway.ts';
import { timingOf } from './timing.ts';

export interface PlayedMove {
  number: number;
  events: Event[];
  /** The state after the move. */
  game: Game;
}

export interface Queued extends PlayedMove {
  /** How many of its events have been revealed. */
  revealed: number;
  begun: boolean;
  /** Whether it arrived while something else was being shown. */
  waited: boolean;
}

/** The game with the battle that a move begins, so that one fought within a single move can be watched too. */
export const opening = (game: Game, move: PlayedMove | undefined): Game =>
  move?.events.filter(({ type }) => type === 'battleBegan').reduce(during, game) ?? game;

export function takesTime(event: Event, move: Queued, focus: Focus): boolean {
  // When everyone plays at once, a bystander is shown only the rolls that there is time for.
  const crowded = move.waited && move.game.options.pace === 'allAtOnce' && !focus.battle && !focus.seat;
  return !crowded && timingOf(event) !== null && isInFocus(event, focus);
}

/** How many moves after the one on stage will take time, with the focus moving as it will when they are reached. */
export function backlog(queue: readonly Queued[], viewer: Viewer, present: Focus): number {
  let focus = present;
  return queue.filter((move, index) => {
    const previous = queue[index - 1];
    if (!previous) return false;
    focus = focusOn(opening(previous.game, move), viewer, focus.battle);
    return move.events.some((event) => takesTime(event, move, focus));
  }).length;
}
