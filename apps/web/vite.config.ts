import { icons } from '@iconify-json/game-icons';
import { defineConfig, type Plugin } from 'vite';
import { ICONS } from './src/ui/icon-names.ts';

/** `virtual:icons` holds the outlines of the few icons that the app names, out of the set's thousands. */
function iconOutlines(): Plugin {
  const outline = (name: string) => {
    const path = / d="([^"]+)"/.exec(icons.icons[name]?.body ?? '')?.[1];
    if (!path) throw new Error(`There is no icon called ${name}`);
    return path;
  };
  const outlines = () => Object.fromEntries(Object.entries(ICONS).map(([use, name]) => [use, outline(name)]));
  return {
    name: 'icon-outlines',
    resolveId: (id) => (id === 'virtual:icons' ? '\0icons' : null),
    load: (id) => (id === '\0icons' ? `export default ${JSON.stringify(outlines())}` : null),
  };
}

export default defineConfig({
  // Relative, so that the <base> element that the server writes decides where the site lives.
  base: './',
  // The usual build tries `new Function` as it loads, which the content security policy reports as a violation.
  resolve: { alias: [{ find: /^@colyseus\/msgpackr$/, replacement: '@colyseus/msgpackr/index-no-eval' }] },
  plugins: [iconOutlines()],
  build: { target: 'es2022', assetsInlineLimit: 0 },
});
