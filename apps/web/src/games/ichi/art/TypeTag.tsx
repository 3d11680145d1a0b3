import type { Type } from '@monster-trainer/engine/ichi';
import { lighter } from '../../../art/colour.ts';
import { TYPE_COLOURS } from './elements.ts';
import { Glyph } from './Glyph.tsx';
import './art.css';

export const typeTint = (type: Type): string => lighter(TYPE_COLOURS[type], 0.42);

export const TypeTag = ({ type }: { type: Type }) => (
  <span class="tag type-tag" style={{ background: typeTint(type) }}>
    <Glyph name={`type:${type}`} />
    {type}
  </span>
);
