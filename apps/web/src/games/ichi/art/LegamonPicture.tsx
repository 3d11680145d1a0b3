import type { Almanac, SpeciesId } from '@monster-trainer/engine/ichi';
import { useMemo } from 'preact/hooks';
import { useUpload } from '../../../art/use-upload.ts';
import { svgUrl } from '../../../ui/Picture.tsx';
import { legamonSvg, type Mood } from './legamon/index.ts';
import './art.css';

interface Props {
  almanac: Pick<Almanac, 'species'>;
  species: SpeciesId;
  mood?: Mood;
  /** Its shape alone, for a species not yet found. */
  silhouette?: boolean;
  bracelet?: boolean;
  class?: string;
}

/** A square picture that only decorates: its name is for the caller to give. */
export function LegamonPicture({ almanac, species, mood = 'idle', silhouette, bracelet = false, class: name }: Props) {
  const drawing = legamonSvg(almanac, species, { mood, bracelet });
  const src = useMemo(() => svgUrl(drawing), [drawing]);
  const upload = useUpload(almanac.species[species]?.picture);
  const classes = ['portrait legamon-picture', silhouette && 'legamon-silhouette', upload && 'uploaded', name]
    .filter(Boolean)
    .join(' ');
  return <img class={classes} src={src} {...upload} alt="" draggable={false} />;
}
