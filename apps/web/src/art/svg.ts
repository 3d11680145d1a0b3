// The pen. A document's root sets the ink outline, so a shape is outlined unless it is drawn `flat`.

export const INK = '#33241c';
export const CREAM = '#fbf3df';
export const GOLD = '#e8b23a';
export const BERRY = '#b8372f';
export const WHITE = '#fffdf6';

export type Coordinates = readonly [x: number, y: number];

/** Wraps a drawing as a standalone document, with its numbers cut to three decimals to keep data URLs short. */
export function svg(width: number, height: number, outline: number, ...parts: string[]): string {
  const drawing = parts.join('').replace(/(\.\d{3})\d+(?![\de])/g, '$1');
  const size = `viewBox="0 0 ${width} ${height}" width="${width}" height="${height}"`;
  const pen = `stroke="${INK}" stroke-width="${outline}" stroke-linejoin="round" stroke-linecap="round"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} ${pen}>${drawing}</svg>`;
}

export const shape = (d: string, fill: string): string => `<path d="${d}" fill="${fill}"/>`;

export const flat = (d: string, fill: string, opacity = 1): string =>
  `<path d="${d}" fill="${fill}" stroke="none"${opacity < 1 ? ` opacity="${opacity}"` : ''}/>`;

export const line = (d: string, width: number, colour = INK, opacity = 1): string =>
  `<path d="${d}" fill="none" stroke="${colour}" stroke-width="${width}"${opacity < 1 ? ` opacity="${opacity}"` : ''}/>`;

/** A thick line with an outline: a stalk, a pole, a thin limb. */
export const tube = (d: string, width: number, colour: string, outline = 3): string =>
  line(d, width + outline * 2) + line(d, width, colour);

export const group = (attributes: string, ...parts: string[]): string => `<g ${attributes}>${parts.join('')}</g>`;

export const pen = (width: number, ...parts: string[]): string => group(`stroke-width="${width}"`, ...parts);

export const at = (x: number, y: number, drawing: string, scale = 1, turn = 0): string =>
  group(`transform="translate(${x} ${y}) rotate(${turn}) scale(${scale})"`, drawing);

export const mirrored = (drawing: string): string => group('transform="scale(-1 1)"', drawing);

/** The drawing beside its reflection in x = 0. */
export const paired = (drawing: string): string => mirrored(drawing) + drawing;

export const times = (count: number, draw: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => draw(index)).join('');

/** Names a definition after its content, so that equal ids mean the same thing even if pictures share a page. */
function idOf(content: string): string {
  let hash = 0;
  for (let index = 0; index < content.length; index++) hash = (Math.imul(hash, 31) + content.charCodeAt(index)) | 0;
  return `a${(hash >>> 0).toString(36)}`;
}

export function clipped(d: string, ...parts: string[]): string {
  const id = idOf(d);
  return `<clipPath id="${id}"><path d="${d}"/></clipPath>${group(`clip-path="url(#${id})"`, ...parts)}`;
}

/** Fills a path with a fade from top to bottom. */
export function faded(d: string, top: string, bottom: string): string {
  const id = idOf(top + bottom);
  const stops = `<stop stop-color="${top}"/><stop offset="1" stop-color="${bottom}"/>`;
  return `<linearGradient id="${id}" x2="0" y2="1">${stops}</linearGradient>${flat(d, `url(#${id})`)}`;
}

/** Cel shading, lit from the top right: a crescent of shadow, with any markings kept inside the outline. */
export function shaded(d: string, fill: string, depth = 5, markings = ''): string {
  const shadow = `<path d="M-999-999H999V999H-999Z${d}" transform="translate(${depth * 0.6} ${-depth})" fill-rule="evenodd" fill="#4a1942" opacity=".2" stroke="none"/>`;
  return flat(d, fill) + clipped(d, markings, shadow) + shape(d, 'none');
}
