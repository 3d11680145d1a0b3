// A month's opening: fresh actions, the notice board, and each year a new route.

import { monthOfYear } from '../calendar.ts';
import { stageDue } from '../creations/unattended.ts';
import { postBeacon } from '../expedition/beacons.ts';
import type { Move } from '../move.ts';
import { uncoverRuin } from '../referee/appearances.ts';
import { openRoute } from '../setup/open-route.ts';
import { turnStory } from '../story/turn.ts';
import { startClock } from './deadline.ts';
import { refreshBoard } from './notice-board.ts';

export function openMonth(move: Move): void {
  const { game } = move;
  game.phase = 'month';
  startClock(move);
  move.tell('all', { type: 'monthBegan', month: game.month });
  if (game.month > 1 && monthOfYear(game.month) === 1) openRoute(move);
  uncoverRuin(move);
  turnStory(move);
  refreshBoard(move);
  stageDue(move);
  postBeacon(move);
}

export function nextMonth(move: Move): void {
  const { game } = move;
  game.month++;
  game.bereft = [];
  for (const trainer of move.everyTrainer()) {
    Object.assign(trainer, { took: { major: false, minor: false }, done: false, duelled: [] });
  }
  openMonth(move);
}
