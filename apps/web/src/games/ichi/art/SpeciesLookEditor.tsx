import type { Look } from '@monster-trainer/engine/core';
import type { Almanac, Species, SpeciesId } from '@monster-trainer/engine/ichi';
import { LookEditor } from '../../../ui/looks/LookEditor.tsx';
import { LegamonPicture } from './LegamonPicture.tsx';
import { legamonGenes, legamonRig } from './legamon/index.ts';

interface Props {
  species: Species;
  /** Its id among the species of its line, so that a later stage is shown with what it takes from the earlier ones. */
  line?: { species: Almanac['species']; id: SpeciesId };
  description: string;
  preview?: boolean;
  onChange(look: Look): void;
}

export function SpeciesLookEditor({ species, line, description, preview = true, onChange }: Props) {
  const id = line?.id ?? 'edited';
  const almanacOf = (look: Look) => ({ species: { ...line?.species, [id]: { ...species, ...look } } });
  const look = { look: species.look, parts: species.parts };
  return (
    <>
      {preview && (
        <div class="species-preview">
          <LegamonPicture almanac={almanacOf(look)} species={id} />
        </div>
      )}
      <LookEditor
        look={look}
        plan="plain"
        description={description}
        subject={[id, species.types, species.stage, species.body, species.evolvesTo, species.rare].join()}
        genesOf={(shown) => legamonGenes(almanacOf(shown), id)}
        rigOf={(shown) => legamonRig(almanacOf(shown), id)}
        onChange={onChange}
      />
    </>
  );
}
