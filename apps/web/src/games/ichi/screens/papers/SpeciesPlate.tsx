// A species' page in the Legamonicon.
import { type Almanac, entryOf, firstMoves, type SpeciesId, STATS, type Type } from '@monster-trainer/engine/ichi';
import { listOf } from '../../../../ui/text.ts';
import { LegamonPicture } from '../../art/LegamonPicture.tsx';
import { TypeTag } from '../../art/TypeTag.tsx';
import { LAND_NAMES, STAT_NAMES, TAG_NAMES } from '../../words/terms.ts';
import { MoveRow, TraitNote } from '../move/battle/MoveList.tsx';
import { Facts } from './parts.tsx';
import './legamonicon.css';

export const Types = ({ types }: { types: Type[] }) => (
  <span class="species-types">
    {types.map((type) => (
      <TypeTag key={type} type={type} />
    ))}
  </span>
);

interface PlateProps {
  almanac: Almanac;
  id: SpeciesId;
  found: boolean;
  /** The names of the routes where it is known to live. */
  routes: string[];
}

export function SpeciesPlate({ almanac, id, found, routes }: PlateProps) {
  const entry = entryOf(almanac.species, id);
  return (
    <div class="species-plate">
      <LegamonPicture almanac={almanac} species={id} silhouette={!found} />
      <Types types={entry.types} />
      <p>{found ? entry.about : 'Folk have a name for it, but this page waits until you have found one yourself.'}</p>
      <Facts
        facts={{
          Country: `${listOf(entry.lands.map((land) => LAND_NAMES[land]))}${entry.rare ? ' (rare)' : ''}`,
          'Lives on': listOf(routes),
          Dice: found && STATS.map((stat) => `${entry.stats[stat]} ${STAT_NAMES[stat]}`).join(', '),
          'Helps with': found && listOf(entry.tags.map((tag) => TAG_NAMES[tag])),
        }}
      />
      {found && <TraitNote almanac={almanac} species={id} />}
      {found && (
        <ul class="move-list" aria-label="First moves">
          {firstMoves(almanac, id).map((move) => (
            <MoveRow key={move} almanac={almanac} id={move} />
          ))}
        </ul>
      )}
    </div>
  );
}
