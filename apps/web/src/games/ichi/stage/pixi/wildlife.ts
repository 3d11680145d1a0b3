// What stirs beside each route: one of its legamon if the viewer knows who lives there, or else eyes in the long grass.

import { planOf } from '../../../../art/creature/bodies.ts';
import { oval } from '../../../../art/paths.ts';
import { stir } from '../../../../stage/acting/acts.ts';
import { arch, part } from '../../../../stage/animation.ts';
import { scatter, shifted } from '../../../../stage/layout/box.ts';
import { onStage } from '../../../../stage/layout/camera.ts';
import { cardCentre } from '../../../../stage/layout/table.ts';
import { FEET } from '../../../../stage/pixi/figure.ts';
import { inked, type Picture } from '../../../../stage/pixi/picture.ts';
import { prop } from '../../../../stage/pixi/props.ts';
import type { SpriteBatch } from '../../../../stage/pixi/sprites.ts';
import type { CampaignScene } from '../scene.ts';
import { ownTrainer } from '../staging.ts';
import { legamonPicture } from './artwork.ts';

const TUSSOCK = prop(
  'tussock',
  (context) => inked(context, 'M10 56 4 22 22 36 26 8 40 32 52 4 60 32 76 10 78 36 96 24 90 56Z', '#6faa48', 4),
  100,
  60,
);
const LURKER = prop('lurker', (context) => {
  inked(context, 'M14 98V50L12 10 36 26Q50 21 64 26L88 10 86 50V98Z', '#3a2c4a', 4);
  inked(context, oval(35, 48, 8, 10) + oval(65, 48, 8, 10), '#fff3b0', 0);
});

/** It is kept apart from the large picture of the same species. */
const small = (picture: Picture): Picture => ({ ...picture, key: `small ${picture.key}`, group: 'tokens' });

export function drawWildlife(batch: SpriteBatch, { open, view, transform }: CampaignScene, life: number): void {
  const width = 140 * transform.scale;
  const known = ownTrainer(view)?.knows.routes ?? {};
  const { map, routes, settlements, ruins } = open.region;
  const taken = new Set([...Object.keys(settlements), ...Object.keys(ruins)].map(Number));
  for (const [index, [id, { path }]] of Object.entries(routes).entries()) {
    // In the open country that it crosses, below the trail.
    const place = path.find((card) => !taken.has(card));
    if (place === undefined) continue;
    taken.add(place);
    const foot = onStage(transform, shifted(cardCentre(map, place), -42, 128));
    const residents = known[id]?.species ?? [];
    const species = residents[open.month % residents.length];
    const body = species && open.almanac.species[species]?.body;
    const { lift, lean, squash, sunk } = stir(body ? planOf(body) : 'plain', batch.clock, index, life);
    if (body) {
      const picture = small(legamonPicture(open.almanac, { species, bracelet: false }, 'idle'));
      const options = {
        anchorY: FEET,
        scaleX: Math.sign(scatter(index)),
        scaleY: (1 - squash) * (1 - sunk),
        turn: lean,
      };
      batch.draw(picture, shifted(foot, 0, -(lift + 0.08) * width), width, options);
    } else {
      const peeping = Math.min(1, 2 * arch(part((batch.clock / 3400 + scatter(index) + 1) % 1, 0, 0.6))) * life;
      batch.draw(LURKER, shifted(foot, 0, -width * 0.05), width * 0.42, { anchorY: 1, scaleY: 0.4 + peeping * 0.8 });
    }
    batch.draw(TUSSOCK, foot, width * 0.62, { anchorY: 0.92, scaleY: body ? 0.6 : 0.85, turn: lean * 0.6 });
  }
}
