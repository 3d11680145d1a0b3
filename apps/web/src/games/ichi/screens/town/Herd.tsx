import type { Almanac, SpeciesId } from '@monster-trainer/engine/ichi';
import { LegamonPicture } from '../../art/LegamonPicture.tsx';
import { speciesName } from '../../words/terms.ts';

interface HerdProps {
  almanac: Almanac;
  species: SpeciesId[];
  label: string;
}

/** A row of species, by picture and name. */
export const Herd = ({ almanac, species, label }: HerdProps) => (
  <ul class="menagerie" aria-label={label}>
    {species.map((id, at) => (
      <li key={`${id} ${at}`}>
        <LegamonPicture almanac={almanac} species={id} class="likeness" />
        {speciesName(almanac, id)}
        <small>{almanac.species[id]?.types.join('/')}</small>
        <small>{almanac.species[id]?.trait?.name}</small>
      </li>
    ))}
  </ul>
);
