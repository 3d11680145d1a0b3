// Everything that a frame is drawn from. The board works it out, for the canvas and the DOM alike.
import type { SeatId } from '@monster-trainer/engine/core';
import type { EventOf, Place, PublicView, SideName } from '@monster-trainer/engine/ichi';
import type { Point, Size } from '../../../stage/layout/box.ts';
import { type Camera, type Frame, frameOf, type View, viewOf } from '../../../stage/layout/camera.ts';
import type { StagePlayers } from '../../../stage/players.ts';
import { type Ground, groundOf, type Tray, trayOf } from './layout/ground.ts';
import type { Show } from './show.ts';
import type { Seen } from './staging.ts';
import { throwOf } from './throws.ts';

export interface Highlight {
  routes: readonly string[];
  places: readonly Place[];
}

export interface Setting {
  size: Size;
  seen: Seen;
  show: Show;
  players: StagePlayers;
  highlight: Highlight;
  /** Whether the viewer has asked for reduced motion. */
  calm: boolean;
}

export interface Scene extends Setting {
  name: 'map' | 'trail' | 'battle' | 'evolution';
  open: PublicView;
  frame: Frame;
  view: View;
  ground: Ground;
  /** The side of a battle that stands on the left: the viewer's, if they have one. */
  left: SideName;
  evolving: EventOf<'evolving'> | null;
  /** The verdict is null until the dice have been read. */
  tray: (Tray & { verdict: string | null }) | null;
}

export function sceneOf(setting: Setting, camera: Camera): Scene {
  const { size, seen, show } = setting;
  const { open, seat } = seen;
  const { battle, trail, beat, dice } = show;
  const evolving = beat?.event.type === 'evolving' ? beat.event : null;
  const name = evolving ? 'evolution' : battle ? 'battle' : trail ? 'trail' : 'map';
  const frame = frameOf(size, open.region.map);
  const ground = groundOf(size);
  const left = seat !== null && battle?.away.seat === seat ? 'away' : 'home';
  const thrown = dice && throwOf(dice.event, open.almanac, battle);
  const read = dice?.phase === 'result';
  const room = name === 'map' ? { x: 0, y: 0, ...size } : ground.scenery;
  const tray = thrown && {
    ...trayOf(
      room,
      ground.em,
      thrown.hands.filter(({ late }) => read || !late),
      left,
    ),
    verdict: read ? thrown.verdict : null,
  };
  return { ...setting, name, open, frame, view: viewOf(camera, frame), ground, left, evolving, tray };
}

export const nameIn =
  ({ open, players }: Pick<Scene, 'open' | 'players'>) =>
  (seat: SeatId): string =>
    open.trainers[seat]?.name || (players[seat]?.name ?? 'Somebody');

export const spotOf = ({ ground, left }: Scene, side: SideName): Point => (side === left ? ground.left : ground.right);
