// A month's opening: fresh actions, the notice board, and each year a new route.

import { copyOf } from '../../core/draft.ts';
import { monthOfYear } from '../calendar.ts';
import { postBeacon } from '../expedition/beacons.ts';
import type { Move } from '../move.ts';
import { uncoverRuin } from '../referee/appearances.ts';
import { startClock } from './deadline.ts';
import { refreshBoard } from './notice-board.ts';
import { learnHaunts } from './research.ts';

function openRoute(move: Move): void {
  const { game } = move;
  const next = move.edit('wilds', 'unopened').shift();
  if (!next) return;
  move.edit('region', 'routes')[next.id] = copyOf(next.route);
  move.tell('all', { type: 'routeOpened', route: next.id, name: next.route.name });
  // A species can be researched only once, so what is known of it keeps up with the map.
  for (const { knows } of move.everyTrainer()) {
    for (const species of Object.keys(knows.species)) learnHaunts(game, knows, species);
  }
}

export function openMonth(move: Move): void {
  const { game } = move;
  game.phase = 'month';
  startClock(move);
  move.tell('all', { type: 'monthBegan', month: game.month });
  if (game.month > 1 && monthOfYear(game.month) === 1) openRoute(move);
  uncoverRuin(move);
  refreshBoard(move);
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
