// Painting a drawing onto a canvas. It reads only the SVG that svg.ts writes: paths, groups, clips and fades. A browser
// reads SVG only on its main thread, as a whole document each time, and this can run in a worker.
import { boundsOf, NO_BOUNDS } from './creature/bounds.ts';
import { takeEasel } from './easel.ts';

type Context = OffscreenCanvasRenderingContext2D;
type Attributes = Partial<Record<string, string>>;

const attributesOf = (tag: string): Attributes =>
  Object.fromEntries(Array.from(tag.matchAll(/([\w-]+)="([^"]*)"/g), ([, name, value]) => [name, value]));

const idIn = (reference: string): string => reference.slice('url(#'.length, -1);

function applyTransform(context: Context, transform = ''): void {
  for (const [, name, operands = ''] of transform.matchAll(/(\w+)\(([^)]*)\)/g)) {
    const [first = 0, second] = operands.split(/[ ,]+/).map(Number);
    if (name === 'translate') context.translate(first, second ?? 0);
    else if (name === 'scale') context.scale(first, second ?? first);
    else if (name === 'rotate') context.rotate((first * Math.PI) / 180);
    else throw new Error(`A drawing cannot have the transform ${name}`);
  }
}

function fadeOver(context: Context, d: string, colours: string[] = []): CanvasGradient {
  const { top, bottom } = boundsOf(`<path d="${d}" fill="" stroke-width="0"/>`, NO_BOUNDS);
  const fade = context.createLinearGradient(0, top, 0, bottom);
  for (const [offset, colour] of colours.entries()) fade.addColorStop(offset, colour);
  return fade;
}

function paintPath(context: Context, path: Attributes, fades: Map<string, string[]>): void {
  const { d = '', fill = 'none', stroke = 'none', opacity = 1 } = path;
  const outline = new Path2D(d);
  context.save();
  applyTransform(context, path.transform);
  context.globalAlpha = Number(opacity);
  if (fill !== 'none') {
    context.fillStyle = fill.startsWith('url') ? fadeOver(context, d, fades.get(idIn(fill))) : fill;
    context.fill(outline, path['fill-rule'] === 'evenodd' ? 'evenodd' : 'nonzero');
  }
  const lineWidth = Number(path['stroke-width']);
  if (stroke !== 'none' && lineWidth > 0) Object.assign(context, { strokeStyle: stroke, lineWidth }).stroke(outline);
  context.restore();
}

/** The drawing, `pixels` wide. */
export function rasterise(svg: string, pixels: number): Promise<ImageBitmap> {
  const [, root = '', ...tags] = svg.split('<');
  const { width, height, stroke, 'stroke-width': outline } = attributesOf(root);
  const tall = Math.max(1, Math.round((pixels * Number(height)) / Number(width)));
  const { context, finish } = takeEasel(pixels, tall);
  context.scale(pixels / Number(width), tall / Number(height));
  Object.assign(context, { lineJoin: 'round', lineCap: 'round' });

  const outlines = [outline];
  const clips = new Map<string, Path2D>();
  const fades = new Map<string, string[]>();
  /** The id of the clip or the fade that is being defined. */
  let defining: string | undefined;
  for (const tag of tags) {
    const name = tag.slice(0, tag.search(/[ >]/));
    const own = attributesOf(tag);
    if (name === 'path' && defining) clips.set(defining, new Path2D(own.d));
    else if (name === 'path') paintPath(context, { stroke, 'stroke-width': outlines.at(-1), ...own }, fades);
    else if (name === 'g') {
      outlines.push(own['stroke-width'] ?? outlines.at(-1));
      context.save();
      applyTransform(context, own.transform);
      const clip = clips.get(idIn(own['clip-path'] ?? ''));
      if (clip) context.clip(clip);
    } else if (name === '/g') {
      outlines.pop();
      context.restore();
    } else if (name === 'clipPath' || name === 'linearGradient') {
      defining = own.id;
      fades.set(own.id ?? '', []);
    } else if (name === 'stop') fades.get(defining ?? '')?.push(own['stop-color'] ?? '');
    else if (name.startsWith('/')) defining = undefined;
    else throw new Error(`A drawing cannot have the element ${name}`);
  }
  return finish();
}
