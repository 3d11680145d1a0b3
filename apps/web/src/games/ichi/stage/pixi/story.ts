// What the story has put on the map: works, closures, the archaeologists and the magnates.
import type { Site, WorkKind } from '@monster-trainer/engine/ichi';
import { type Point, shifted } from '../../../../stage/layout/box.ts';
import { onStage } from '../../../../stage/layout/camera.ts';
import { cardCentre } from '../../../../stage/layout/table.ts';
import type { Picture } from '../../../../stage/pixi/picture.ts';
import type { SpriteBatch } from '../../../../stage/pixi/sprites.ts';
import { along, lengthOf, tracksOf } from '../layout/trails.ts';
import type { CampaignScene } from '../scene.ts';
import { halo } from './props.ts';
import { closurePicture, diggerPicture, magnatesPicture, workPicture } from './story-props.ts';

/** On a small map tokens are drawn larger than life, to be seen at all. */
const LEAST_SCALE = 0.21;

/** From a card's centre, clear of its gym, its notices and its name. From a route's signpost, `x` is along the route. */
const SPOTS: Record<WorkKind | 'magnates' | 'digger' | 'closure', Point> = {
  waystation: { x: -72, y: -14 },
  bridge: { x: 72, y: -8 },
  railway: { x: 0, y: 58 },
  dig: { x: -74, y: 20 },
  clinic: { x: -82, y: 34 },
  school: { x: 82, y: 14 },
  closure: { x: 0, y: 0 },
  digger: { x: 36, y: -8 },
  magnates: { x: 0, y: -62 },
};
const MAGNATES_ON_A_CARD = { x: -34, y: -122 };

function spotAt({ open: { region } }: CampaignScene, site: Site, what: keyof typeof SPOTS): Point {
  const track = tracksOf(region).find(({ id }) => id === site);
  const { x, y } = !track && what === 'magnates' ? MAGNATES_ON_A_CARD : SPOTS[what];
  if (!track) return shifted(cardCentre(region.map, Number(site)), x, y);
  const share = Math.min(1, Math.max(0, track.post + x / lengthOf(track.points)));
  return shifted(along(track.points, share), 0, y);
}

export function drawStory(batch: SpriteBatch, scene: CampaignScene): void {
  const { open, transform } = scene;
  const { feud, works, closures, races } = open.story;
  const draw = (picture: Picture, site: Site, what: keyof typeof SPOTS, width: number) =>
    batch.draw(picture, onStage(transform, spotAt(scene, site, what)), width * Math.max(transform.scale, LEAST_SCALE));
  for (const { kind, site, built } of Object.values(works)) if (built !== null) draw(workPicture(kind), site, kind, 70);
  for (const [site, { cause }] of Object.entries(closures)) draw(closurePicture(cause), site, 'closure', 112);
  for (const [ruin, { look, depth, result }] of Object.entries(races))
    if (!result) draw(diggerPicture(look, depth, open.rulings.raceDepths), ruin, 'digger', 120);
  if (!feud?.chapter) return;
  const { baron, tycoon } = feud.magnates;
  draw(halo('#ffd23e'), feud.chapter.site, 'magnates', 210);
  draw(magnatesPicture(baron.look, tycoon.look), feud.chapter.site, 'magnates', 156);
}
