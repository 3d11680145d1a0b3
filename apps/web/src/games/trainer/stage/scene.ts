// Everything that a frame is drawn from. The Board works it out, for the canvas and the DOM alike.

import type { SeatId } from '@monster-trainer/engine/core';
import type { Game } from '@monster-trainer/engine/trainer';
import type { Size } from '../../../stage/layout/box.ts';
import { type Camera, type Frame, frameOf, onStage, type View, viewOf } from '../../../stage/layout/camera.ts';
import { cardCentre } from '../../../stage/layout/table.ts';
import type { StagePlayers } from '../../../stage/players.ts';
import { STAGE_WORDS } from '../words/stage.ts';
import { type Arena, arenaOf, asideTray, battleTray } from './layout/arena.ts';
import { mapTray, type Tray } from './layout/tray.ts';
import type { Show } from './show.ts';

export interface Setting {
  size: Size;
  game: Game;
  show: Show;
  players: StagePlayers;
  me: SeatId | null;
  targets: readonly number[];
  marked: number | null;
  /** Whether the viewer has asked for reduced motion. */
  calm: boolean;
}

export interface Scene extends Setting {
  frame: Frame;
  view: View;
  /** Null while the map is on stage. */
  arena: Arena | null;
  tray: Tray | null;
  asideTray: Tray | null;
}

export const placeOf = (game: Game, seat: SeatId | null): number | undefined =>
  seat === null ? undefined : game.trainers[seat]?.place;

export function sceneOf(setting: Setting, camera: Camera): Scene {
  const { size, game, show, me } = setting;
  const { battle, dice, aside } = show;
  const frame = frameOf(size, game.map);
  const view = viewOf(camera, frame);
  const arena = battle && arenaOf(size, battle, me);
  const roller = onStage(view, cardCentre(game.map, placeOf(game, dice?.event.seat ?? null) ?? 0));
  return {
    ...setting,
    frame,
    view,
    arena,
    tray: dice && (arena ? battleTray(arena, dice.event) : mapTray(size, frame, dice.event, roller)),
    asideTray: arena && aside && asideTray(arena, aside.event),
  };
}

export const nameOf = ({ players }: Setting, seat: SeatId): string => players[seat]?.name ?? STAGE_WORDS.someone;
