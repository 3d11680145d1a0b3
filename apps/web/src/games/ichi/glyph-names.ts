// The icons that only Ichi Plains uses, kept apart so that no other page fetches them.

import { SCREEN_GLYPHS } from './screens/glyph-names.ts';
import { PAPER_GLYPHS } from './screens/papers/glyph-names.ts';
import { STORY_GLYPHS } from './screens/story/glyph-names.ts';
import { STAGE_GLYPHS } from './stage/glyph-names.ts';

export const GLYPHS = { ...SCREEN_GLYPHS, ...PAPER_GLYPHS, ...STAGE_GLYPHS, ...STORY_GLYPHS };

export type GlyphName = keyof typeof GLYPHS;
