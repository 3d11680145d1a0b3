import { useDrawing } from './use-drawing.ts';

export { svgUrl } from './use-drawing.ts';

interface PictureProps {
  svg: string;
  alt?: string;
  class?: string;
  /** One of many, which may come a moment late. */
  lazy?: boolean;
}

/** A drawing. Without `alt` it is decoration. */
export const Picture = ({ svg, alt = '', class: name, lazy }: PictureProps) => (
  <img class={name} {...useDrawing(svg, () => svg, lazy)} alt={alt} />
);
