import type { Almanac, SpeciesId } from '@monster-trainer/engine/ichi';
import { Picture } from '../../../../ui/Picture.tsx';
import { LegamonPicture } from '../../art/LegamonPicture.tsx';
import { type Scenery, type Sky, scenerySvg } from '../../art/scenery.ts';

const MOST_FIGURES = 4;

/** A landscape with legamon standing in it. */
export const Plate = ({
  almanac,
  scenery,
  sky,
  figures,
}: {
  almanac: Almanac;
  scenery: Scenery;
  sky: Sky;
  figures: SpeciesId[];
}) => (
  <div class="story-plate">
    <Picture class="story-land" svg={scenerySvg(scenery, sky)} />
    <div>
      {[...new Set(figures)]
        .filter((species) => Object.hasOwn(almanac.species, species))
        .slice(0, MOST_FIGURES)
        .map((species) => (
          <LegamonPicture key={species} almanac={almanac} species={species} />
        ))}
    </div>
  </div>
);
