// The stage gives Pixi only sprites, but Pixi's entry and its renderers install much else, which no bundler can drop.
import type { Plugin } from 'vite';

/** The loader of sprite sheets, and the extensions for input and screen readers. */
const UNUSED_FILES = /pixi\.js\/lib\/(spritesheet\/init|environment-\w+\/\w+All)\.mjs$/;

/** Each line of the canvas renderer that imports or lists the drawing of shapes. */
const SHAPES = /^.*\b(CanvasGraphicsAdaptor|CanvasStencilMaskPipe)\b.*$/gm;

export const spritesOnly: Plugin = {
  name: 'sprites-only',
  apply: 'build',
  load: { filter: { id: UNUSED_FILES }, handler: () => '' },
  transform: { filter: { id: /pixi\.js\/.*\/CanvasRenderer\.mjs$/ }, handler: (code) => code.replace(SHAPES, '') },
};
