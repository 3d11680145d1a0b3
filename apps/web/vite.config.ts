import { icons } from '@iconify-json/game-icons';
import svgpath from 'svgpath';
import { defineConfig, type Plugin } from 'vite';
import { GLYPHS } from './src/games/ichi/glyph-names.ts';
import { ICONS } from './src/ui/icon-names.ts';

/** `virtual:MODULE` holds the outlines of the few icons that are named, out of the set's thousands. */
function iconOutlines(module: string, names: Record<string, string>): Plugin {
  const outline = (name: string) => {
    const path = / d="([^"]+)"/.exec(icons.icons[name]?.body ?? '')?.[1];
    if (!path) throw new Error(`There is no icon called ${name}`);
    // Whole units of a 512-unit square are finer than any screen shows an icon, and half the bytes.
    return svgpath(path).abs().round(0).rel().toString();
  };
  const outlines = () => Object.fromEntries(Object.entries(names).map(([use, name]) => [use, outline(name)]));
  return {
    name: `${module}-outlines`,
    resolveId: (id) => (id === `virtual:${module}` ? `\0${module}` : null),
    load: (id) => (id === `\0${module}` ? `export default ${JSON.stringify(outlines())}` : null),
  };
}

export default defineConfig({
  // Relative, so that the <base> element that the server writes decides where the site lives.
  base: './',
  // The usual build tries `new Function` as it loads, which the content security policy reports as a violation.
  resolve: { alias: [{ find: /^@colyseus\/msgpackr$/, replacement: '@colyseus/msgpackr/index-no-eval' }] },
  plugins: [iconOutlines('icons', ICONS), iconOutlines('glyphs', GLYPHS)],
  // The oldest browsers that index.html names, and that public/browser-check.js lets in.
  build: { target: ['chrome111', 'edge111', 'firefox125', 'safari16.4', 'ios16.4'], assetsInlineLimit: 0 },
});
