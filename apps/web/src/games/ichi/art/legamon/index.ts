// A legamon's picture, from the shared creature parts. A line keeps its face and markings as it grows.
import { pick, seededRandom } from '@monster-trainer/engine/core';
import { type Almanac, type Body, entryOf, type Species, type SpeciesId } from '@monster-trainer/engine/ichi';
import { genesOf, type Muzzle, typeOfBuild } from '../../../../art/creature/genes.ts';
import { framed, type Mood } from '../../../../art/creature/index.ts';
import { type Kit, kitOf } from '../../../../art/creature/kit.ts';
import { dressOf } from './dress.ts';
import { LIKENESSES } from './likenesses.ts';
import { paletteOf } from './palettes.ts';

export type { Mood };

/** What each stage has grown, as the parts measure it, and how much of the frame it fills. */
const CUB = { size: 0.76, attacking: 2, defending: 2, dashing: 2, wildness: 2 };
const STAGES = [
  CUB,
  { size: 0.93, attacking: 5, defending: 6, dashing: 6, wildness: 5 },
  { size: 1.1, attacking: 10, defending: 9, dashing: 9, wildness: 7 },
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

function firstOfLine(almanac: Bestiary, id: SpeciesId): Species {
  const { stage } = entryOf(almanac.species, id);
  const earlier = Object.entries(almanac.species).find(([, one]) => one.evolvesTo === id && one.stage < stage);
  return earlier ? firstOfLine(almanac, earlier[0]) : entryOf(almanac.species, id);
}

function genesOfLine({ body, look }: Species) {
  const genes = genesOf(typeOfBuild(body), look);
  const muzzle = pick(seededRandom(look), MUZZLES[body] ?? [genes.muzzle]);
  return { ...genes, muzzle, eyes: genes.eyes === 'single' ? 'glossy' : genes.eyes, ...LIKENESSES[look] };
}

export interface LegamonOptions {
  mood?: Mood;
  bracelet?: boolean;
}

/** Keyed by content: every move brings a new copy of the almanac, and two packs may give one id different looks. */
const drawings = new Map<string, string>();

export function legamonSvg(
  almanac: Bestiary,
  id: SpeciesId,
  { mood = 'idle', bracelet = false }: LegamonOptions = {},
): string {
  const subject = [entryOf(almanac.species, id), firstOfLine(almanac, id), mood, bracelet] as const;
  const key = JSON.stringify(subject);
  const drawing = drawings.get(key) ?? draw(...subject);
  drawings.set(key, drawing);
  return drawing;
}

function draw(species: Species, first: Species, mood: Mood, bracelet: boolean): string {
  // One that never evolves is drawn full grown.
  const stage = species === first && !species.evolvesTo ? (species.rare ? 3 : 2) : species.stage;
  const { size, ...grown } = STAGES[Math.min(stage, STAGES.length) - 1] ?? CUB;
  const genes = genesOfLine(first);
  const dress = dressOf({ ...species, stage }, bracelet);
  const kit = (feeling: Mood): Kit => ({
    ...kitOf(
      {
        type: typeOfBuild(species.body),
        look: first.look,
        stats: { ...grown, health: 7 },
      },
      dress,
      feeling,
    ),
    ...genes,
    ...paletteOf(species),
    build: species.body,
    weapon: stage === 1 ? 'none' : genes.weapon,
  });
  return framed(kit(mood), kit('idle'), species.evolvesTo ? size : Math.max(1, size));
}
