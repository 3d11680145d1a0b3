// A legamon's picture, from the shared creature parts. A line keeps its face and markings as it grows.
import { knownParts, type LookParts, pick, seededRandom } from '@monster-trainer/engine/core';
import { type Almanac, type Body, entryOf, type Species, type SpeciesId } from '@monster-trainer/engine/ichi';
import { isShared, type Plan, planOf } from '../../../../art/creature/bodies.ts';
import { type Genes, genesOf, type Muzzle, withParts } from '../../../../art/creature/genes.ts';
import { layersSvg, type Mood, type Rig, rigOf } from '../../../../art/creature/index.ts';
import { kitOf } from '../../../../art/creature/kit.ts';
import { recent } from '../../../../art/recent.ts';
import { dressOf } from './dress.ts';
import { GROWS_INTO, STAGE_PARTS } from './growth.ts';
import { LIKENESSES } from './likenesses.ts';
import { paletteOf } from './palettes.ts';

export type { Mood };

/** What each stage has grown, as the parts measure it, and how much of the frame it fills. */
const CUB = { size: 0.76, age: 0, attacking: 2, defending: 2, dashing: 2, wildness: 2 };
const STAGES = [
  CUB,
  { size: 0.93, age: 0.6, attacking: 5, defending: 6, dashing: 6, wildness: 5 },
  { size: 1.1, age: 1, attacking: 10, defending: 9, dashing: 9, wildness: 7 },
];

/** For a line with no likeness of its own, the body narrows down the face. */
const MUZZLES: Partial<Record<Body, Muzzle[]>> = {
  fowl: ['beak'],
  strider: ['beak', 'bill'],
  griffin: ['beak', 'snout'],
  prowler: ['button', 'snout'],
  weasel: ['button', 'snout'],
  serpent: ['grin', 'smile'],
  ox: ['broad'],
  longneck: ['broad', 'button'],
  tortoise: ['smile', 'grin'],
  frog: ['grin'],
  hopper: ['buck'],
};

type Bestiary = Pick<Almanac, 'species'>;

/** A species and the stages before it, from the first. */
type Lineage = [id: SpeciesId, species: Species][];

function lineageOf(almanac: Bestiary, id: SpeciesId): Lineage {
  const species = entryOf(almanac.species, id);
  const earlier = Object.entries(almanac.species).find(([, one]) => one.evolvesTo === id && one.stage < species.stage);
  return [...(earlier ? lineageOf(almanac, earlier[0]) : []), [id, species]];
}

function genesOfLine({ body, look }: Species): Genes {
  const plan = planOf(body);
  const genes = genesOf(plan === 'plain' ? 'lumbering' : plan, look);
  const muzzle = pick(seededRandom(look), MUZZLES[body] ?? [genes.muzzle]);
  return { ...genes, muzzle, eyes: genes.eyes === 'single' ? 'glossy' : genes.eyes, ...LIKENESSES[look] };
}

/** The parts of a line's last stage. What one stage chose, the later ones keep, but each has a body of its own. */
function partsOf(lineage: Lineage): LookParts {
  const line: LookParts = {};
  for (const [index, [id, { body, parts }]] of lineage.entries()) {
    line.body = line.body && body === lineage[index - 1]?.[1].body ? GROWS_INTO[line.body] : body;
    Object.assign(line, STAGE_PARTS[`${id} ${body}`], knownParts(parts));
  }
  return line;
}

/** A shared body keeps the wings, fins or claws of the stored one, unless somebody chose it in its place. */
function planOfStage(lineage: Lineage, species: Species, { body = species.body }: LookParts): Plan {
  if (!isShared(body)) return planOf(body);
  const stored = planOf(species.body);
  return stored === 'stealthy' || lineage.some(([, one]) => one.parts?.body) ? 'plain' : stored;
}

function stageOf(lineage: Lineage) {
  const [[, first] = [], [, species] = []] = [lineage[0], lineage.at(-1)];
  if (!first || !species) throw new Error('A line has at least one stage');
  const parts = partsOf(lineage);
  const plan = planOfStage(lineage, species, parts);
  const seeded = genesOfLine(first);
  // One that never evolves is drawn full grown.
  const stage = species === first && !species.evolvesTo ? (species.rare ? 3 : 2) : species.stage;
  const own = { ...seeded, palette: paletteOf(species), weapon: stage === 1 ? 'none' : seeded.weapon } as const;
  return { species, look: first.look, stage, plan, genes: withParts(own, plan, parts) };
}

export const legamonGenes = (almanac: Bestiary, id: SpeciesId): Genes => stageOf(lineageOf(almanac, id)).genes;

export interface LegamonOptions {
  mood?: Mood;
  bracelet?: boolean;
}

export function legamonRig(
  almanac: Bestiary,
  id: SpeciesId,
  { mood = 'idle', bracelet = false }: LegamonOptions = {},
): Rig {
  const { species, look, stage, plan, genes } = stageOf(lineageOf(almanac, id));
  const { size, age, ...grown } = STAGES[Math.min(stage, STAGES.length) - 1] ?? CUB;
  const dress = dressOf({ ...species, stage }, bracelet);
  const creature = {
    type: plan,
    look,
    stats: { ...grown, health: 7 },
    age: species.evolvesTo ? age : Math.max(0.85, age),
  };
  const kit = (feeling: Mood) => kitOf(creature, genes, dress, feeling);
  return rigOf(kit(mood), kit('idle'), species.evolvesTo ? size : Math.max(1.05, size));
}

/** Keyed by content: every move brings a new copy of the almanac, and two packs may give one id different looks. */
export const legamonKey = (
  almanac: Bestiary,
  id: SpeciesId,
  { mood = 'idle', bracelet = false }: LegamonOptions,
): string => JSON.stringify([lineageOf(almanac, id), mood, bracelet]);

const drawings = recent<string>(150);

export const legamonSvg = (almanac: Bestiary, id: SpeciesId, options: LegamonOptions = {}): string =>
  drawings(legamonKey(almanac, id, options), () => layersSvg(legamonRig(almanac, id, options).layers));
