import outlines from 'virtual:glyphs';
import type { GlyphName } from '../glyph-names.ts';

export const Glyph = ({ name }: { name: GlyphName }) => (
  <svg class="icon" viewBox="0 0 256 256" aria-hidden="true">
    <path d={outlines[name]} />
  </svg>
);
