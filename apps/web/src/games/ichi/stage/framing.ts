// Where the camera goes of its own accord.
import { thumbScale } from '../../../stage/layout/camera.ts';
import { cardCentre } from '../../../stage/layout/table.ts';
import { type CameraControl, useAutoZoom } from '../../../stage/use-camera.ts';
import { postOf, tracksOf } from './layout/trails.ts';
import type { CampaignScene } from './scene.ts';
import { ownProfile } from './staging.ts';

/** The width in pixels at which a settlement's name can be read. */
const LEGIBLE = 72;

/** The cards that a small screen closes in on: whatever glows, and the viewer's own. */
function surroundings({ open, view, highlight }: CampaignScene): number[] {
  const own = ownProfile(view)?.place;
  const routes = highlight.routes.flatMap((id) => open.region.routes[id]?.path ?? []);
  return [...highlight.places, ...routes, ...(own === undefined ? [] : [own])];
}

/** Where the glowing cards and signposts are tapped. */
const inReach = ({ open: { region }, highlight }: CampaignScene) => [
  ...[...new Set(highlight.places)].map((place) => cardCentre(region.map, place)),
  ...tracksOf(region).flatMap((track) => (highlight.routes.includes(track.id) ? postOf(track) : [])),
];

export function useFraming(scene: CampaignScene | null | undefined, control: CameraControl): void {
  const [around, least] = scene ? [surroundings(scene), thumbScale(inReach(scene))] : [[], 0];
  useAutoZoom(scene?.viewport, control, { around, cell: LEGIBLE, least });
}
