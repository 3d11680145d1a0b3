import outlines from 'virtual:glyphs';
import type { GlyphName } from '../glyph-names.ts';

export const Glyph = ({ name }: { name: GlyphName }) => (
  <svg class="icon" viewBox="0 0 512 512" aria-hidden="true">
    <path d={outlines[name]} />
  </svg>
);
