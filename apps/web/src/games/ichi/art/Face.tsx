import { useMemo } from 'preact/hooks';
import { svgUrl } from '../../../ui/Picture.tsx';
import { faceSvg } from './folk.ts';
import './art.css';

/** A character's portrait. */
export function Face({ look, class: name = '' }: { look: number; class?: string }) {
  return <img class={`face ${name}`} src={useMemo(() => svgUrl(faceSvg(look)), [look])} alt="" draggable={false} />;
}
