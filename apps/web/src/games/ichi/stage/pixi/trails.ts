// Routes: a charted one is a beaten track, an uncharted one a line of dashes, and a closed one is broken and dark.
import { builtAt } from '@monster-trainer/engine/ichi';
import { between, type Point, shifted } from '../../../../stage/layout/box.ts';
import { onStage } from '../../../../stage/layout/camera.ts';
import { INK, PAPER } from '../../../../stage/pixi/picture.ts';
import type { SpriteBatch, StillBatch } from '../../../../stage/pixi/sprites.ts';
import { along, distance, lengthOf, postOf, type Track, tracksOf } from '../layout/trails.ts';
import type { CampaignScene } from '../scene.ts';
import { ownTrainer } from '../staging.ts';
import { dot, halo, paint, postPicture } from './props.ts';

const DASH = 46;
/** Lines are stretched from textures of this one size. */
const PATCH = 32;

type Stretch = [from: Point, to: Point];

const CLOSED = '#7d3a32';
const RAILS = '#8d99ad';
const SLEEPER = 26;

function stretchesOf({ points }: Track, dashed: boolean): Stretch[] {
  if (!dashed) return points.slice(1).map((to, index) => [points[index] ?? to, to]);
  const count = Math.max(2, Math.round(lengthOf(points) / DASH));
  return Array.from({ length: count }, (_, dash) => [
    along(points, (dash + 0.3) / count),
    along(points, (dash + 0.7) / count),
  ]);
}

function stroke(batch: StillBatch, stretches: Stretch[], colour: string, width: number): void {
  for (const [from, to] of stretches) {
    const turn = Math.atan2(to.y - from.y, to.x - from.x);
    batch.draw(paint(colour), between(from, to, 0.5), PATCH, {
      turn,
      scaleX: distance(from, to) / PATCH,
      scaleY: width / PATCH,
    });
  }
  for (const end of new Set(stretches.flat())) batch.draw(dot(colour), end, PATCH, { scale: width / PATCH });
}

/** The ties across a railway, `reach` to either side of it. */
function sleepersOf({ points }: Track, reach: number): Stretch[] {
  const count = Math.max(2, Math.round(lengthOf(points) / SLEEPER));
  return Array.from({ length: count }, (_, tie) => {
    const [at, on] = [along(points, (tie + 0.5) / count), along(points, (tie + 0.6) / count)];
    const [x, y] = [((at.y - on.y) * reach) / distance(at, on), ((on.x - at.x) * reach) / distance(at, on)];
    return [shifted(at, x, y), shifted(at, -x, -y)];
  });
}

export function drawTrails(batch: StillBatch, { open, transform, highlight }: CampaignScene): void {
  const width = Math.max(2.6, 13 * transform.scale);
  const staged = ([from, to]: Stretch): Stretch => [onStage(transform, from), onStage(transform, to)];
  const isLit = ({ id }: Track) => highlight.routes.includes(id);
  const tracks = [...tracksOf(open.region)].sort((one, other) => Number(isLit(one)) - Number(isLit(other)));
  for (const track of tracks) {
    const closed = track.id in open.story.closures;
    const railway = builtAt(open.story, 'railway', track.id) !== null;
    const stretches = stretchesOf(track, closed || track.route.charted === null).map(staged);
    const lit = isLit(track);
    if (lit)
      for (const [from] of stretches)
        batch.draw(halo('#ffd23e'), from, PATCH * 2, { scale: (width * 3.4) / PATCH, alpha: 0.6 });
    if (railway) stroke(batch, sleepersOf(track, (width * 1.5) / transform.scale).map(staged), INK, width * 0.6);
    stroke(batch, stretches, INK, width * (lit ? 2 : 1.75));
    stroke(batch, stretches, lit ? '#ffd23e' : closed ? CLOSED : railway ? RAILS : PAPER, width * (lit ? 1.25 : 1));
  }
}

export function drawPosts(batch: SpriteBatch, { open, view, transform, highlight }: CampaignScene): void {
  for (const track of tracksOf(open.region)) {
    // Whatever has closed it stands in the signpost's place.
    if (track.id in open.story.closures) continue;
    const days = ownTrainer(view)?.knows.routes[track.id]?.days;
    const text = track.route.charted === null ? '?' : String(days ?? '');
    batch.draw(
      postPicture(text, highlight.routes.includes(track.id)),
      onStage(transform, postOf(track)),
      Math.max(15, 58 * transform.scale),
    );
  }
}
