import { expect, test } from 'vitest';
import { bodiesOf } from '../../art/creature/bodies.ts';
import { genesOf, withParts } from '../../art/creature/genes.ts';
import { rigOf } from '../../art/creature/index.ts';
import { kitOf } from '../../art/creature/kit.ts';
import { packed, riggedActor } from './actor.ts';

const STATS = { attacking: 12, defending: 12, dashing: 12, health: 12, wildness: 12 };
const BARE = { behind: '', front: '', plate: null, tip: null };

function rigFor(body) {
  const genes = withParts(genesOf('flying', 5), 'plain', { body, wings: 'none' });
  const kit = kitOf({ type: 'plain', look: 5, stats: STATS, age: 1 }, genes, BARE, 'idle');
  return rigOf(kit, kit, 1.1);
}

const overlap = (one, other) =>
  one.x < other.x + other.width &&
  other.x < one.x + one.width &&
  one.y < other.y + other.height &&
  other.y < one.y + one.height;

test('every layer of every body has a cell of its own, inside its sheet', () => {
  for (const body of bodiesOf('plain')) {
    const rig = rigFor(body);
    const { picture, limbs } = packed(body, rig);
    // These have no wings, whatever their body.
    expect(limbs.map(({ joint }) => joint.kind)).toEqual(
      rig.layers.map(({ kind }) => kind).filter((kind) => kind !== 'wing'),
    );
    for (const { cell } of limbs) {
      expect(cell.x + cell.width, body).toBeLessThanOrEqual(picture.width);
      expect(cell.y + cell.height, body).toBeLessThanOrEqual(picture.height);
      expect(
        limbs.filter((other) => overlap(cell, other.cell)),
        body,
      ).toHaveLength(1);
    }
  }
});

test('an actor is kept while it is in use, and forgotten after many others', () => {
  const rig = rigFor('hound');
  const actorOf = (key) => riggedActor(key, () => rig);
  const [used, unused] = [actorOf('used'), actorOf('unused')];
  for (let other = 0; other < 30; other++) {
    actorOf(`other ${other}`);
    expect(actorOf('used')).toBe(used);
  }
  expect(actorOf('unused')).not.toBe(unused);
});
