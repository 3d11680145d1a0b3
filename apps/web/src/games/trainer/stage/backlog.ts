// Which of the queued events will take time to show.
import type { Event, Game } from '@monster-trainer/engine/trainer';
import type { QueuedMove } from '../../../stage/playback.ts';
import { type Focus, focusOn, isInFocus, type Viewer } from './focus.ts';
import { during } from './midway.ts';
import { timingOf } from './timing.ts';

export type TrainerMove = QueuedMove<Game, Event>;

/** The game with the battle that a move begins, so that one fought within a single move can be watched too. */
export const opening = (game: Game, move: TrainerMove | undefined): Game =>
  move?.events.filter(({ type }) => type === 'battleBegan').reduce(during, game) ?? game;

export function takesTime(event: Event, move: TrainerMove, focus: Focus): boolean {
  // When everyone plays at once, a bystander is shown only the rolls that there is time for.
  const crowded = move.waited && move.after.options.pace === 'allAtOnce' && !focus.battle && !focus.seat;
  return !crowded && timingOf(event, move.events) !== null && isInFocus(event, focus);
}

/** How many moves after the first will take time, with the focus moving as it will when they are reached. */
export function backlogOf(moves: readonly TrainerMove[], viewer: Viewer, present: Focus): number {
  let focus = present;
  return moves.slice(1).filter((move) => {
    focus = focusOn(opening(move.before, move), viewer, focus.battle);
    return move.events.some((event) => takesTime(event, move, focus));
  }).length;
}
