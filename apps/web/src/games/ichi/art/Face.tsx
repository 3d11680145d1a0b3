import { useMemo } from 'preact/hooks';
import { useUpload } from '../../../art/use-upload.ts';
import { svgUrl } from '../../../ui/Picture.tsx';
import { faceSvg } from './folk.ts';
import './art.css';

/** A character's portrait: their uploaded picture, if they have one. */
export function Face({ look, picture, class: name = '' }: { look: number; picture?: string; class?: string }) {
  const drawn = useMemo(() => svgUrl(faceSvg(look)), [look]);
  const upload = useUpload(picture);
  return <img class={`face ${name}${upload ? ' uploaded' : ''}`} src={drawn} {...upload} alt="" draggable={false} />;
}
