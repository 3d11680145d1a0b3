import type { Almanac, SpeciesId } from '@monster-trainer/engine/ichi';
import { useUpload } from '../../../art/use-upload.ts';
import { useDrawing } from '../../../ui/use-drawing.ts';
import { legamonKey, legamonSvg, type Mood } from './legamon/index.ts';
import './art.css';

interface Props {
  almanac: Pick<Almanac, 'species'>;
  species: SpeciesId;
  mood?: Mood;
  /** Its shape alone, for a species not yet found. */
  silhouette?: boolean;
  bracelet?: boolean;
  class?: string;
  /** One of many, which may come a moment late. */
  lazy?: boolean;
}

/** A square picture that only decorates: its name is for the caller to give. */
export function LegamonPicture({ almanac, species, silhouette, class: name, lazy, ...options }: Props) {
  const drawing = useDrawing(legamonKey(almanac, species, options), () => legamonSvg(almanac, species, options), lazy);
  const upload = useUpload(almanac.species[species]?.picture);
  const classes = ['portrait legamon-picture', silhouette && 'legamon-silhouette', upload && 'uploaded', name]
    .filter(Boolean)
    .join(' ');
  return <img class={classes} {...drawing} {...upload} alt="" />;
}
