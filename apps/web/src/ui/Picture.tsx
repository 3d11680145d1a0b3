export const svgUrl = (svg: string): string => `data:image/svg+xml,${encodeURIComponent(svg)}`;

/** A drawing. Without `alt` it is decoration. */
export const Picture = ({ svg, alt = '', class: name }: { svg: string; alt?: string; class?: string }) => (
  <img class={name} src={svgUrl(svg)} alt={alt} draggable={false} />
);
