// Everything that a frame is drawn from. The Board works it out, for the canvas and the DOM alike.

import type { SeatId } from '@monster-trainer/engine/core';
import type { Event, Game } from '@monster-trainer/engine/trainer';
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
import { arenaOf, type BattleLayout } from './layout/arena.ts';
import { mapTray, type TrainerTray, trayIn } from './layout/tray.ts';
import { placeOf } from './residents.ts';

interface SceneInput {
  size: Size;
  game: Game;
  display: TrainerDisplay;
  players: StagePlayers;
  me: SeatId | null;
  targets: readonly number[];
  marked: number | null;
  /** Whether these are moves from before tells, temperaments and the kinds of city. */
  formerRules: boolean;
  /** Whether the viewer has asked for reduced motion. */
  reducedMotion: boolean;
}

export interface TrainerScene extends SceneInput {
  /** A narrow stage has room for few buttons, and keeps them to one side. */
  narrow: boolean;
  viewport: Viewport;
  transform: MapTransform;
  /** Null while the map is on stage. */
  arena: BattleLayout | null;
  tray: TrainerTray | null;
}

const NARROW = 480;

export const seatOf = (event: Event): SeatId | null => ('seat' in event ? event.seat : null);

/** An upgrade gives a battle under way a tell, so that it can go on. In a replay of earlier rules, nobody saw one. */
const withoutTell = (display: TrainerDisplay): TrainerDisplay =>
  display.battle ? { ...display, battle: { ...display.battle, tell: null } } : display;

export function sceneOf(input: SceneInput, camera: Camera): TrainerScene {
  const { size, game, me } = input;
  const display = input.formerRules ? withoutTell(input.display) : input.display;
  const { battle, dice } = display;
  const narrow = size.width < NARROW;
  const viewport = viewportOf(size, game.map, narrow ? 'right' : 'both');
  const transform = transformOf(camera, viewport);
  const arena = battle && arenaOf(size, battle, me);
  const rolled = dice[0]?.event;
  const roller = onStage(transform, cardCentre(game.map, placeOf(game, rolled ? seatOf(rolled) : null) ?? 0));
  const tray = () =>
    arena ? trayIn(arena.tray, dice, arena.left, arena.em, true) : mapTray(size, viewport, dice, roller);
  return {
    ...input,
    display,
    narrow,
    viewport,
    transform,
    arena,
    // On the map, dice that have been seen make way for the cards that are to be picked.
    tray: rolled && (arena || display.beat || input.targets.length === 0) ? tray() : null,
  };
}

export const nameOf = ({ players }: SceneInput, seat: SeatId | null): string =>
  (seat === null ? undefined : players[seat]?.name) ?? STAGE_WORDS.someone;
