// Everything that a frame is drawn from. The board works it out, for the canvas and the DOM alike.

import type { SeatId } from '@monster-trainer/engine/core';
import type { Place, PublicView, SideName } from '@monster-trainer/engine/ichi';
import type { Size } from '../../../stage/layout/box.ts';
import {
  type Camera,
  type MapTransform,
  transformOf,
  type Viewport,
  viewportOf,
} from '../../../stage/layout/camera.ts';
import type { StagePlayers } from '../../../stage/players.ts';
import type { CampaignDisplay } from './display.ts';
import { type CampaignTray, type GroundLayout, groundOf, trayOf } from './layout/ground.ts';
import { type Ceremony, isCeremony } from './occasions.ts';
import type { CampaignView } from './staging.ts';
import { throwOf } from './throws.ts';

export interface Highlight {
  routes: readonly string[];
  places: readonly Place[];
}

interface SceneInput {
  size: Size;
  view: CampaignView;
  display: CampaignDisplay;
  players: StagePlayers;
  highlight: Highlight;
  /** Whether the viewer has asked for reduced motion. */
  reducedMotion: boolean;
}

export interface CampaignScene extends SceneInput {
  name: 'map' | 'trail' | 'battle' | 'evolution' | 'badge';
  open: PublicView;
  viewport: Viewport;
  transform: MapTransform;
  ground: GroundLayout;
  /** The side of a battle that stands on the left: the viewer's, if they have one. */
  left: SideName;
  ceremony: Ceremony | null;
  /** The verdict is null until the dice have been read. */
  tray: (CampaignTray & { verdict: string | null }) | null;
}

const CEREMONIES = { evolving: 'evolution', gymDecided: 'badge' } as const;

export function sceneOf(input: SceneInput, camera: Camera): CampaignScene {
  const { size, view, display } = input;
  const { open, seat } = view;
  const { battle, trail, beat, dice } = display;
  const ceremony = beat && isCeremony(beat.event) ? beat.event : null;
  const name = ceremony ? CEREMONIES[ceremony.type] : battle ? 'battle' : trail ? 'trail' : 'map';
  const viewport = viewportOf(size, open.region.map);
  const ground = groundOf(size);
  const left = seat !== null && battle?.away.seat === seat ? 'away' : 'home';
  const thrown = dice && throwOf(dice.event, open.almanac, battle);
  const read = dice?.phase === 'result';
  const room = name === 'map' ? { x: 0, y: 0, ...size } : ground.scenery;
  const tray = thrown && {
    ...trayOf(
      room,
      ground.em,
      thrown.groups.filter(({ late }) => read || !late),
      left,
    ),
    verdict: read ? thrown.verdict : null,
  };
  return { ...input, name, open, viewport, transform: transformOf(camera, viewport), ground, left, ceremony, tray };
}

export const nameIn =
  ({ open, players }: Pick<CampaignScene, 'open' | 'players'>) =>
  (seat: SeatId): string =>
    open.trainers[seat]?.name || (players[seat]?.name ?? 'Somebody');
