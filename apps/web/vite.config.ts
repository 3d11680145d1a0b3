import { existsSync, readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { icons } from '@iconify-json/game-icons';
import svgpath from 'svgpath';
import { defineConfig, type Plugin, runnerImport } from 'vite';
import { compression } from 'vite-plugin-compression2';
import { fewChunks } from './bundling/chunks.ts';
import { offersOnly } from './bundling/offers-only.ts';
import { spritesOnly } from './bundling/sprites-only.ts';
import { ICONS } from './src/ui/icon-names.ts';

function outlineOf(name: string): string {
  const path = / d="([^"]+)"/.exec(icons.icons[name]?.body ?? '')?.[1];
  if (!path) throw new Error(`There is no icon called ${name}`);
  // Whole units of a 256-unit square are finer than any screen shows an icon, and under half the bytes.
  return svgpath(path).scale(0.5).abs().round(0).rel().toString();
}

function outlinesModule(names: Record<string, string>): string {
  const outlines = Object.entries(names).map(([use, name]) => [use, outlineOf(name)]);
  return `export default ${JSON.stringify(Object.fromEntries(outlines))}`;
}

/** `virtual:icons` holds the outlines of the few icons that the shared screens name, out of the set's thousands. */
const sharedIcons: Plugin = {
  name: 'icon-outlines',
  resolveId: (id) => (id === 'virtual:icons' ? '\0icons' : null),
  load: (id) => (id === '\0icons' ? outlinesModule(ICONS) : null),
};

const GLYPHS_OF = '\0glyphs:';

/** Imported from a game's folder, `virtual:glyphs` holds the outlines of the icons in that game's glyph-names.ts. */
const gameGlyphs: Plugin = {
  name: 'glyph-outlines',
  resolveId(id, importer) {
    const game = id === 'virtual:glyphs' && importer?.match(/.*\/src\/games\/([^/]+)\//)?.[1];
    return game ? GLYPHS_OF + game : null;
  },
  async load(id) {
    if (!id.startsWith(GLYPHS_OF)) return null;
    const file = fileURLToPath(new URL(`src/games/${id.slice(GLYPHS_OF.length)}/glyph-names.ts`, import.meta.url));
    const { module, dependencies } = await runnerImport<{ GLYPHS: Record<string, string> }>(file);
    for (const watched of [file, ...dependencies]) this.addWatchFile(watched);
    return outlinesModule(module.GLYPHS);
  },
};

/** Colyseus offers browsers CommonJS and UMD builds, from which nothing unused can be dropped. Its ES modules are the same code. */
const colyseusModules: Plugin = {
  name: 'colyseus-modules',
  apply: 'build',
  enforce: 'pre',
  async resolveId(id, importer) {
    if (id !== 'colyseus.js' && id !== '@colyseus/schema') return null;
    const found = await this.resolve(id, importer);
    return found?.id.replace(/build\/(cjs|umd)\/index\.js$/, 'build/esm/index.mjs');
  },
};

const GAMES = new URL('src/games/', import.meta.url);

const ENGINE = new URL('../../packages/engine/src/', import.meta.url);

/** Only a guided game is played out in the page. Rules can be left out only where `apply` has a file of its own. */
const playedOnlyOnTheServer = readdirSync(GAMES).filter(
  (game) => !existsSync(new URL(`${game}/screens/learn`, GAMES)) && existsSync(new URL(`${game}/apply.ts`, ENGINE)),
);

/** Before it is put into files and compressed. */
export const app = defineConfig({
  // Relative, so that the <base> element that the server writes decides where the site lives.
  base: './',
  // The usual build tries `new Function` as it loads, which the content security policy reports as a violation.
  resolve: { alias: [{ find: /^@colyseus\/msgpackr$/, replacement: '@colyseus/msgpackr/index-no-eval' }] },
  plugins: [sharedIcons, gameGlyphs, colyseusModules, playedOnlyOnTheServer.map(offersOnly)],
  // Each is one file. WebKit runs a worker's first module a second time if another imports it.
  worker: { format: 'es', plugins: () => [spritesOnly], rolldownOptions: { output: { codeSplitting: false } } },
  // The oldest browsers that index.html names, and that public/browser-check.js lets in.
  build: {
    target: ['chrome111', 'edge111', 'firefox125', 'safari16.4', 'ios16.4'],
    assetsInlineLimit: 0,
    // The browser tests hold the budget, which is of what a page fetches and not of one file.
    chunkSizeWarningLimit: 1000,
    // Compression is most of the build, and `npm start` should not warn of that.
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
});

export default defineConfig({
  ...app,
  plugins: [
    app.plugins,
    fewChunks(app),
    // Brotli at its best is too slow to run for each request, and an eighth smaller than what is.
    compression({ include: /assets\/.*\.(js|css)$/, algorithms: ['brotliCompress'], logLevel: 'silent' }),
  ],
});
