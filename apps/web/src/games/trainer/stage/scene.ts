// Everything that a frame is drawn from. The Board works it out, for the canvas and the DOM alike.
import type { SeatId } from '@monster-trainer/engine/core';
import type { Game } from '@monster-trainer/engine/trainer';
import type { Size } from '../../../stage/layout/box.ts';
import {
  type Camera,
  type MapTransform,
  onStage,
  transformOf,
  type Viewport,
  viewportOf,
} from '../../../stage/layout/camera.ts';
import { cardCentre } from '../../../stage/layout/table.ts';
import type { StagePlayers } from '../../../stage/players.ts';
import { STAGE_WORDS } from '../words/stage.ts';
import type { TrainerDisplay } from './display.ts';
import { arenaOf, asideTray, type BattleLayout, battleTray } from './layout/arena.ts';
import { mapTray, type TrainerTray } from './layout/tray.ts';

interface SceneInput {
  size: Size;
  game: Game;
  display: TrainerDisplay;
  players: StagePlayers;
  me: SeatId | null;
  targets: readonly number[];
  marked: number | null;
  /** Whether the viewer has asked for reduced motion. */
  reducedMotion: boolean;
}

export interface TrainerScene extends SceneInput {
  viewport: Viewport;
  transform: MapTransform;
  /** Null while the map is on stage. */
  arena: BattleLayout | null;
  tray: TrainerTray | null;
  asideTray: TrainerTray | null;
}

export const placeOf = (game: Game, seat: SeatId | null): number | undefined =>
  seat === null ? undefined : game.trainers[seat]?.place;

export function sceneOf(input: SceneInput, camera: Camera): TrainerScene {
  const { size, game, display, me } = input;
  const { battle, dice, aside } = display;
  const viewport = viewportOf(size, game.map);
  const transform = transformOf(camera, viewport);
  const arena = battle && arenaOf(size, battle, me);
  const roller = onStage(transform, cardCentre(game.map, placeOf(game, dice?.event.seat ?? null) ?? 0));
  return {
    ...input,
    viewport,
    transform,
    arena,
    tray: dice && (arena ? battleTray(arena, dice.event) : mapTray(size, viewport, dice.event, roller)),
    asideTray: arena && aside && asideTray(arena, aside.event),
  };
}

export const nameOf = ({ players }: SceneInput, seat: SeatId): string => players[seat]?.name ?? STAGE_WORDS.someone;
